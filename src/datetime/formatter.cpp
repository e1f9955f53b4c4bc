#include "datetime/formatter.hpp"

#include "document/utf8.hpp"
#include "painless/binding/errors.hpp"

namespace sluice::datetime {
namespace {

/// Java's messages show 64 characters of a text.
std::string_view abbreviated(Arena& arena, std::string_view text) {
  std::size_t size = 0;
  for (int units = 0; size < text.size() && units < 64;) units += utf8::next(text, size) > 0xFFFF ? 2 : 1;
  return size == text.size() ? text : arena.copy(std::string(text.substr(0, size)) + "...");
}

}  // namespace

void blame_text(Checks& checks, std::string_view text) {
  Arena& arena = checks.arena();
  checks.wrap(errors::date_time_parse, "Text '{}' could not be parsed: {}", abbreviated(arena, text),
              checks.status().get()->message(arena));
}

void Formatter::parse(Checks& checks, std::string_view text, Parsed& parsed) const {
  if (!checks) return;
  const Stop stop = read_fields(elements, *locale.names, text, parsed);
  if (stop.reason == Stop::Reason::offset_out_of_range) {
    checks.fail(errors::date_time, "Value out of range: Hour[0-23], Minute[0-59], Second[0-59]");
  } else if (stop.reason == Stop::Reason::past_end) {
    const std::size_t length = utf8::utf16_length(text.substr(0, stop.position));
    checks.fail(errors::string_index_out_of_bounds, "Index {} out of bounds for length {}", length, length);
  } else if (!stop || stop.position < text.size()) {
    const std::size_t index =
        stop.position > text.size() ? stop.position : utf8::utf16_length(text.substr(0, stop.position));
    return checks.fail(errors::date_time_parse, "Text '{}' could not be parsed{} at index {}",
                       abbreviated(checks.arena(), text), stop ? ", unparsed text found" : "", index);
  }
  parsed.weeks = locale.weeks;
  if (!parsed.zone) parsed.zone = zone;
  parsed.resolve(checks, style);
  if (!checks) blame_text(checks, text);
}

Temporal Formatter::parse(Checks& checks, std::string_view text, Shape wanted) const {
  Parsed parsed;
  parse(checks, text, parsed);
  if (!checks) return {wanted};
  const Temporal result = parsed.as(checks, wanted);
  if (!checks) blame_text(checks, text);
  return result;
}

}  // namespace sluice::datetime
