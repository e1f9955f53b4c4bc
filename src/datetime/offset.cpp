#include "datetime/offset.hpp"

#include <algorithm>
#include <cstdlib>

#include "datetime/digits.hpp"

namespace sluice::datetime {

using Part = OffsetStyle::Part;

std::optional<OffsetStyle> OffsetStyle::of(std::string_view pattern) {
  const auto has = [&](std::string_view letters) { return pattern.contains(letters); };
  const auto part = [&](std::string_view always, std::string_view optional) {
    if (has(always)) return Part::always;
    return has(optional) ? Part::if_not_zero : Part::never;
  };
  const OffsetStyle style{has("HH"), has(":"), part("MM", "mm"), part("SS", "ss")};
  if (style.seconds > style.minutes || style.pattern() != pattern) return std::nullopt;
  return style;
}

std::string OffsetStyle::pattern() const {
  std::string text = padded_hour ? "+HH" : "+H";
  const auto add = [&](Part part, std::string_view always, std::string_view optional) {
    if (part != Part::never) text.append(colon ? ":" : "").append(part == Part::always ? always : optional);
  };
  add(minutes, "MM", "mm");
  add(seconds, "SS", "ss");
  return text;
}

OffsetMatch read_offset(std::string_view text, OffsetStyle style, bool lenient, int largest_part) {
  if (text.size() < 2 || (text[0] != '+' && text[0] != '-') || !is_digit(text[1])) return {};
  if (lenient) {
    style.colon = style.colon || (style.minutes == Part::never && text.substr(0, 4).contains(':'));
    style.minutes = style.seconds = Part::if_not_zero;
  }
  const auto pair_at = [&](std::size_t at) {
    const int value = at + 2 <= text.size() ? read_two_digits(&text[at]) : -1;
    return value > largest_part ? -1 : value;
  };

  bool one_digit_hour = false;
  if (!style.padded_hour) {
    // Where no colon ends the hour, the parts after it take their digits first.
    const std::size_t parts =
        style.colon ? 1 : 1 + (style.minutes != Part::never) + (style.seconds != Part::never);
    const std::string_view digits = text.substr(1, 2 * parts);
    one_digit_hour = (std::ranges::find_if_not(digits, is_digit) - digits.begin()) % 2 == 1;
  }
  const int hours = one_digit_hour ? text[1] - '0' : pair_at(1);
  if (hours < 0) return {};

  OffsetMatch match{hours * 3600, one_digit_hour ? 2U : 3U};
  for (const auto& [part, scale] : {std::pair{style.minutes, 60}, std::pair{style.seconds, 1}}) {
    if (part == Part::never) break;
    const bool separated = !style.colon || (match.size < text.size() && text[match.size] == ':');
    const std::uint32_t at = match.size + (style.colon ? 1 : 0);
    const int value = separated ? pair_at(at) : -1;
    if (value < 0 && part == Part::always) return {};
    if (value < 0) break;
    match = {match.seconds + value * scale, at + 2};
  }
  if (text[0] == '-') match.seconds = -match.seconds;
  return match;
}

void append_offset(Text& out, std::int32_t seconds, OffsetStyle style, std::string_view zero) {
  const std::int32_t total = std::abs(seconds);
  const auto shows = [](Part part, std::int32_t value) {
    return part == Part::always || (part == Part::if_not_zero && value != 0);
  };
  const bool with_seconds = shows(style.seconds, total % 60);
  const bool with_minutes = with_seconds || shows(style.minutes, total / 60 % 60);
  if (total < (with_seconds ? 1 : with_minutes ? 60 : 3600)) {
    out.append(zero);
    return;
  }
  out.append(seconds < 0 ? '-' : '+');
  append_digits(out, total / 3600, style.padded_hour ? 2 : 1);
  for (const auto& [shown, value] :
       {std::pair{with_minutes, total / 60 % 60}, std::pair{with_seconds, total % 60}}) {
    if (!shown) break;
    if (style.colon) out.append(':');
    append_digits(out, value, 2);
  }
}

}  // namespace sluice::datetime
