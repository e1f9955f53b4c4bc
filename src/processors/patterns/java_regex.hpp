#pragma once

#include <string_view>

#include "processors/support/options.hpp"
#include "regex/regex.hpp"

// What the processors that take Java's dialect share.
namespace sluice {

regex::Regex read_regex(const Option& option);

/// The failure of a search that ran out of budget.
Status too_much_work(const IngestDocument& doc, const regex::Regex& regex);

/// String.replaceAll. The result is `text` itself, or lies in the document's arena.
Result<std::string_view> replace_all(const IngestDocument& doc, const regex::Regex& regex,
                                     std::string_view text, std::string_view replacement,
                                     regex::Budget& budget);

}  // namespace sluice
