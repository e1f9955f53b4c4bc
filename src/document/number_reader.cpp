#include <algorithm>
#include <charconv>
#include <cmath>

#include "document/bytes.hpp"
#include "document/digits.hpp"
#include "document/foreign_digits.hpp"
#include "document/numbers.hpp"

namespace sluice {
namespace {

constexpr std::int64_t not_digits = -1;

/// One to sixteen digits and nothing else, as most numbers are.
[[gnu::always_inline]] inline std::int64_t read_digits(std::string_view text) {
  const auto of_word = [](std::uint64_t word, std::size_t count) {
    return digits::count(word) >= count ? static_cast<std::int64_t>(digits::value(word, count)) : not_digits;
  };
  const std::size_t size = text.size();
  if (size == 0 || size > 16) return not_digits;
  if (size <= 8) return of_word(bytes::load_short(text.data(), size), size);
  const std::int64_t high = of_word(bytes::load<std::uint64_t>(text.data()), size - 8);
  const std::int64_t low = of_word(bytes::load<std::uint64_t>(text.data() + size - 8), 8);
  return (high | low) >= 0 ? high * std::int64_t{digits::nine_digits} + low : not_digits;
}

/// Digits around a point, where both they and the power of ten are exact, so that one division rounds
/// rightly.
template <class Floating>
std::optional<Floating> read_few_decimals(std::string_view text) {
  const std::size_t point =
      digits::count(bytes::load_short(text.data(), std::min<std::size_t>(text.size(), 8)));
  const std::size_t decimals = text.size() - point - 1;
  if (decimals > 10 || text[point] != '.') return std::nullopt;
  const std::int64_t whole = read_digits({text.data(), point});
  const std::int64_t fraction = read_digits({text.data() + point + 1, decimals});
  if ((whole | fraction) < 0) return std::nullopt;
  const auto scale = static_cast<std::int64_t>(digits::powers_of_ten[decimals]);
  const std::int64_t scaled = whole * scale + fraction;
  if (scaled >> std::numeric_limits<Floating>::digits != 0) return std::nullopt;
  return static_cast<Floating>(scaled) / static_cast<Floating>(scale);
}

/// Removes one leading sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

[[gnu::noinline]] std::optional<std::int64_t> read_any_long(std::string_view text, int radix) {
  if (radix < 2 || radix > 36) return std::nullopt;
  const bool negative = take_sign(text);
  std::uint64_t magnitude = 0;
  const char* end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, magnitude, radix);
  if (read.ptr != end || read.ec != std::errc{}) {
    if (read.ptr == end || static_cast<unsigned char>(*read.ptr) < 0x80) return std::nullopt;
    magnitude = read_foreign_digits(text, radix).value_or(UINT64_MAX);
  }
  if (magnitude > (std::uint64_t{1} << 63U) - (negative ? 0 : 1)) return std::nullopt;
  return static_cast<std::int64_t>(negative ? -magnitude : magnitude);
}

/// Whether a well-formed number that is out of range is too large rather than too small.
bool overflows(std::string_view text, bool hexadecimal) {
  const std::size_t marker = text.find_first_of(hexadecimal ? "pP" : "eE");
  const std::string_view digits = text.substr(0, marker);
  const auto point = static_cast<std::int64_t>(std::min(digits.find('.'), digits.size()));
  const std::int64_t scale =
      (point - static_cast<std::int64_t>(digits.find_first_not_of("0."))) * (hexadecimal ? 4 : 1);
  if (marker == std::string_view::npos) return scale > 0;
  const std::optional<std::int64_t> exponent = read_long(text.substr(marker + 1));
  return exponent ? *exponent > -scale : text[marker + 1] != '-';
}

template <class Floating>
std::optional<Floating> read_magnitude(std::string_view text) {
  using limits = std::numeric_limits<Floating>;
  if (text.empty() || (text[0] != '.' && (text[0] < '0' || text[0] > '9'))) {
    if (text == "NaN") return limits::quiet_NaN();
    return text == "Infinity" ? std::optional(limits::infinity()) : std::nullopt;
  }
  if (text.back() > '9' && std::string_view("fFdD").contains(text.back())) text.remove_suffix(1);
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  if (hexadecimal) {
    text.remove_prefix(2);
    if (text.find_first_of("pP") == std::string_view::npos || text.starts_with('-')) return std::nullopt;
  }
  Floating number = 0;
  const char* end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(
      text.data(), end, number, hexadecimal ? std::chars_format::hex : std::chars_format::general);
  if (read.ptr != end || read.ec == std::errc::invalid_argument) return std::nullopt;
  if (read.ec == std::errc::result_out_of_range) return overflows(text, hexadecimal) ? limits::infinity() : 0;
  return number;
}

template <class Floating>
std::optional<Floating> read_floating(std::string_view text) {
  if (const std::optional<Floating> plain = read_few_decimals<Floating>(text)) return plain;
  text = java_trim(text);
  const bool negative = take_sign(text);
  const std::optional<Floating> magnitude = read_magnitude<Floating>(text);
  return magnitude && negative ? -*magnitude : magnitude;
}

[[gnu::noinline]] Status not_a_number(Arena& arena, std::string_view text, int radix = 10) {
  if (radix < 2) return fail(arena, errors::number_format, "radix {} less than Character.MIN_RADIX", radix);
  if (radix > 36)
    return fail(arena, errors::number_format, "radix {} greater than Character.MAX_RADIX", radix);
  return fail(arena, errors::number_format,
              radix == 10 ? R"(For input string: "{}")" : R"(For input string: "{}" under radix {})", text,
              radix);
}

template <class Whole>
[[gnu::always_inline]] inline Result<Whole> parse_whole(Arena& arena, std::string_view text, int radix) {
  std::int64_t number = radix == 10 ? read_digits(text) : not_digits;
  if (number == not_digits) {
    const std::optional<std::int64_t> any = read_any_long(text, radix);
    if (!any) return not_a_number(arena, text, radix);
    number = *any;
  }
  return std::in_range<Whole>(number) ? Result<Whole>(static_cast<Whole>(number))
                                      : not_a_number(arena, text, radix);
}

template <class Floating>
Result<Floating> parse_floating(Arena& arena, std::string_view text) {
  if (const std::optional<Floating> number = read_floating<Floating>(text)) return *number;
  std::string_view digits = java_trim(text);
  if (digits.empty()) return fail(arena, errors::number_format, "empty String");
  take_sign(digits);
  if (std::ranges::count(digits.substr(0, digits.find_first_not_of("0123456789.")), '.') > 1) {
    return fail(arena, errors::number_format, "multiple points");
  }
  return not_a_number(arena, text);
}

}  // namespace

std::optional<std::int64_t> read_long(std::string_view text, int radix) {
  if (const std::int64_t plain = radix == 10 ? read_digits(text) : not_digits; plain != not_digits)
    return plain;
  return read_any_long(text, radix);
}

std::optional<double> read_double(std::string_view text) { return read_floating<double>(text); }

std::optional<float> read_float(std::string_view text) { return read_floating<float>(text); }

Result<std::int32_t> parse_int(Arena& arena, std::string_view text, int radix) {
  return parse_whole<std::int32_t>(arena, text, radix);
}

Result<std::int64_t> parse_long(Arena& arena, std::string_view text, int radix) {
  return parse_whole<std::int64_t>(arena, text, radix);
}

Result<double> parse_double(Arena& arena, std::string_view text) {
  return parse_floating<double>(arena, text);
}

Result<float> parse_float(Arena& arena, std::string_view text) { return parse_floating<float>(arena, text); }

}  // namespace sluice
