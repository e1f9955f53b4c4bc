#pragma once

#include <string_view>

#include "processors/support/options.hpp"
#include "regex/regex.hpp"

// What the processors that take Java's dialect share.
namespace sluice {

/// The budget of one processor's searches. What they take counts against the document too.
class SearchBudget : public regex::Budget {
 public:
  explicit SearchBudget(IngestDocument& doc) : Budget{doc.limits().regex_work}, doc_(doc) {}
  SearchBudget(const SearchBudget&) = delete;
  SearchBudget& operator=(const SearchBudget&) = delete;
  ~SearchBudget() { doc_.spend((doc_.limits().regex_work - steps) / steps_in_a_run); }

 private:
  static constexpr std::size_t steps_in_a_run = 16;

  IngestDocument& doc_;
};

regex::Regex read_regex(const Option& option);

/// The failure of a search that ran out of budget.
Status too_much_work(const IngestDocument& doc, const regex::Regex& regex);

/// String.replaceAll. The result is `text` itself, or lies in the document's arena.
Result<std::string_view> replace_all(const IngestDocument& doc, const regex::Regex& regex,
                                     std::string_view text, std::string_view replacement,
                                     regex::Budget& budget);

}  // namespace sluice
