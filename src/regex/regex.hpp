#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "regex/match.hpp"
#include "regex/syntax.hpp"

namespace sluice::regex {

/// A checked pattern, compiled when it is first used. It is immutable and cheap to copy; any number of
/// threads may search with it. Texts are UTF-8 and offsets count bytes. For one of Java's regions, search
/// that part of the text alone.
class Regex {
 public:
  /// Throws SyntaxError, with the dialect's own description of the fault and its offset.
  explicit Regex(std::string_view pattern, const Syntax& syntax = {});

  [[nodiscard]] std::string_view pattern() const;
  [[nodiscard]] const Syntax& syntax() const;
  /// Not counting the whole match.
  [[nodiscard]] std::size_t group_count() const;
  [[nodiscard]] std::span<const NamedGroup> named_groups() const;
  [[nodiscard]] std::optional<std::size_t> group_number(std::string_view name) const;

  /// The leftmost match within the window.
  Match search(std::string_view text, const Window& window, Budget& budget) const;

  Match find(std::string_view text, std::size_t from, Budget& budget) const {
    return search(text, {.first_start = from}, budget);
  }
  /// The match after `previous`, as in a loop over Java's find(); the first one if `previous` is unset.
  Match find_next(std::string_view text, Span previous, Budget& budget) const;
  Match looking_at(std::string_view text, Budget& budget) const {
    return search(text, {.last_start = 0}, budget);
  }
  Match matches(std::string_view text, Budget& budget) const {
    return search(text, {.last_start = 0, .must_reach_end = true}, budget);
  }

  /// Whether a match can start only where a line does.
  [[nodiscard]] bool starts_lines() const;
  /// The one text that it matches, if it is no more than that; otherwise empty.
  [[nodiscard]] std::string_view literal() const;

  /// A pattern for RE2, in its Latin-1 mode, that accepts at least the texts that this one does.
  [[nodiscard]] std::string re2_form() const;

 private:
  class State;
  std::shared_ptr<const State> state_;
};

/// Where the search for the next match starts: at the end of this one, or a character later if it is empty.
/// That may be past the end of the text, where nothing is found.
std::size_t resume_after(Span match, std::string_view text);

}  // namespace sluice::regex
