#include "processors/patterns/trimmer.hpp"

#include <format>

#include "document/ascii.hpp"
#include "processors/patterns/java_regex.hpp"
#include "regex/parser.hpp"

namespace sluice {
namespace {

std::optional<regex::CharSet::Ascii> ascii_members(std::string_view members) {
  const regex::Node set = regex::parse(std::format("[{}]", members), {}).root;
  if (set.kind != regex::Node::Kind::set || set.set->wide() != regex::CharSet::Wide::none)
    return std::nullopt;
  return set.set->ascii();
}

bool holds(const regex::CharSet::Ascii& set, char byte) {
  return ascii::is_ascii(byte) && set[static_cast<unsigned char>(byte)];
}

/// Java's `$` also matches before a final line terminator.
bool may_end_a_line(std::string_view text) {
  return !text.empty() && (text.back() == '\n' || text.back() == '\r' || !ascii::is_ascii(text.back()));
}

}  // namespace

Trimmer::Trimmer(std::string_view leading, std::string_view trailing, bool repeats)
    : edges_(std::format("^[{0}]{2}|[{1}]{2}$", leading, trailing, repeats ? "+" : "")),
      leading_(ascii_members(leading)),
      trailing_(ascii_members(trailing)),
      repeats_(repeats) {}

Result<std::string_view> Trimmer::trim(const IngestDocument& doc, std::string_view text,
                                       regex::Budget& budget) const {
  if (!leading_ || !trailing_ || may_end_a_line(text)) return replace_all(doc, edges_, text, "", budget);
  for (bool more = true; more && !text.empty() && holds(*leading_, text.front()); more = repeats_)
    text.remove_prefix(1);
  for (bool more = true; more && !text.empty() && holds(*trailing_, text.back()); more = repeats_)
    text.remove_suffix(1);
  return text;
}

}  // namespace sluice
