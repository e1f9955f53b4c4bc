#include "datetime/epoch.hpp"

#include <algorithm>
#include <cmath>

#include "datetime/digits.hpp"
#include "document/utf8.hpp"

namespace sluice::datetime {
namespace {

std::optional<std::int64_t> read_digits(std::string_view text) {
  return !text.empty() && is_digit(text[0]) && utf8::is_ascii(text) ? read_long(text) : std::nullopt;
}

}  // namespace

std::optional<Wide> read_epoch(std::string_view text, int decimals) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view after_point = text.substr(std::min(point + 1, text.size()));
  if (point > 19 || after_point.size() > static_cast<std::size_t>(decimals)) return std::nullopt;
  const std::optional<std::int64_t> whole = read_digits(text.substr(0, point));
  const std::optional<std::int64_t> fraction = after_point.empty() ? 0 : read_digits(after_point);
  if (!whole || !fraction) return std::nullopt;
  const Wide nanos = Wide{*whole} * power_of_ten(decimals) +
                     *fraction * power_of_ten(decimals - static_cast<int>(after_point.size()));
  return negative ? -nanos : nanos;
}

std::optional<std::int64_t> read_unix_seconds(std::string_view text) {
  // Up to twelve digits stay exact as a double, even as milliseconds.
  if (const std::optional<std::int64_t> whole = text.size() <= 12 ? read_digits(text) : std::nullopt)
    return *whole * 1000;
  const std::optional<double> seconds = read_double(text);
  if (!seconds) return std::nullopt;
  const double millis = *seconds * 1000.0;
  if (std::abs(millis) >= 0x1p63) return millis < 0 ? INT64_MIN : INT64_MAX;
  return std::isnan(millis) ? 0 : static_cast<std::int64_t>(millis);
}

Result<std::int64_t> read_tai64n(Arena& arena, std::string_view text) {
  static constexpr ErrorType string_index{"java.lang.StringIndexOutOfBoundsException",
                                          &errors::index_out_of_bounds};
  text.remove_prefix(text.starts_with('@') ? 1 : 0);
  const auto hexadecimal = [&](std::size_t begin, std::size_t end) -> Result<std::int64_t> {
    if (text.size() < end)
      return fail(arena, string_index, "Range [{}, {}) out of bounds for length {}", begin, end, text.size());
    return parse_long(arena, utf8::repair(arena, text.substr(begin, end - begin)), 16);
  };
  const Result<std::int64_t> seconds = hexadecimal(1, 16);
  if (!seconds) return seconds;
  const Result<std::int64_t> nanos = hexadecimal(16, 24);
  if (!nanos) return nanos;
  constexpr std::int64_t seconds_ahead_of_utc = 10;
  return static_cast<std::int64_t>((Wide{*seconds} - seconds_ahead_of_utc) * 1000 + *nanos / nanos_per_milli);
}

}  // namespace sluice::datetime
