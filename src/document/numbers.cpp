#include "document/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "document/foreign_digits.hpp"

namespace sluice {
namespace {

char* write(std::string_view text, char* out) { return out + text.copy(out, text.size()); }

template <class Floating>
char* write_scientific(Floating number, char* out) {
  std::array<char, longest_number> buffer{};
  char* end = std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::scientific).ptr;
  if (std::find(buffer.data(), end, '.') == end) {  // Java shows two digits, and the nearest two
    end = std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::scientific, 1).ptr;
  }
  char* exponent = std::find(buffer.data(), end, 'e');
  out = std::copy(buffer.data(), exponent, out);
  out = write(exponent[1] == '-' ? "E-" : "E", out);
  return std::copy(exponent + (exponent[2] == '0' ? 3 : 2), end, out);
}

/// Most doubles in logs have few decimals. Up to 15 digits that read back as the number are its shortest
/// form.
char* write_few_decimals(double number, char* out) {
  constexpr std::uint64_t scale = 1'000'000;
  const auto scaled = (static_cast<std::uint64_t>(std::abs(number) * (2 * scale)) + 1) / 2;  // to the nearest
  if (static_cast<double>(scaled) / scale != std::abs(number)) return nullptr;
  if (std::signbit(number)) *out++ = '-';
  out = std::to_chars(out, out + longest_number / 2, scaled / scale).ptr;
  char* end = std::to_chars(out, out + longest_number / 2, scaled % scale + scale).ptr;
  *out = '.';  // over the 1 that kept the leading zeros
  while (end > out + 2 && end[-1] == '0') --end;
  return end;
}

template <class Floating>
char* write_floating(Floating number, char* out) {
  if (std::isnan(number)) return write("NaN", out);
  if (std::isinf(number)) return write(number < 0 ? "-Infinity" : "Infinity", out);
  const Floating size = std::abs(number);
  if (size != 0 && (size < static_cast<Floating>(1e-3) || size >= static_cast<Floating>(1e7)))
    return write_scientific(number, out);
  if constexpr (std::same_as<Floating, double>) {
    if (char* end = write_few_decimals(number, out)) return end;
  }
  char* end = std::to_chars(out, out + longest_number, number, std::chars_format::fixed).ptr;
  return number == static_cast<Floating>(static_cast<std::int32_t>(number)) ? write(".0", end) : end;
}

/// Removes one leading sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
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
  if (text.back() > '9' && std::string_view("fFdD").find(text.back()) != std::string_view::npos)
    text.remove_suffix(1);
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
  text = java_trim(text);
  const bool negative = take_sign(text);
  const std::optional<Floating> magnitude = read_magnitude<Floating>(text);
  return magnitude && negative ? -*magnitude : magnitude;
}

Status not_a_number(Arena& arena, std::string_view text, int radix = 10) {
  if (radix < 2) return fail(arena, errors::number_format, "radix {} less than Character.MIN_RADIX", radix);
  if (radix > 36)
    return fail(arena, errors::number_format, "radix {} greater than Character.MAX_RADIX", radix);
  return fail(arena, errors::number_format,
              radix == 10 ? R"(For input string: "{}")" : R"(For input string: "{}" under radix {})", text,
              radix);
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

char* write_number(Value number, char* out) {
  if (number.kind() == Kind::float64) return write_floating(number.as_double(), out);
  if (number.kind() == Kind::float32) return write_floating(static_cast<float>(number.as_double()), out);
  return std::to_chars(out, out + longest_number, number.as_integer()).ptr;
}

[[gnu::flatten]] std::optional<std::int64_t> read_long(std::string_view text, int radix) {
  if (radix < 2 || radix > 36) return std::nullopt;
  const bool negative = take_sign(text);
  std::uint64_t magnitude = 0;
  const char* end = text.data() + text.size();
  // A constant radix compiles to a much shorter loop.
  const std::from_chars_result read = radix == 10 ? std::from_chars(text.data(), end, magnitude)
                                                  : std::from_chars(text.data(), end, magnitude, radix);
  if (read.ptr != end || read.ec != std::errc{}) [[unlikely]] {
    if (read.ptr == end || static_cast<unsigned char>(*read.ptr) < 0x80) return std::nullopt;
    magnitude = read_foreign_digits(text, radix).value_or(UINT64_MAX);
  }
  if (magnitude > (std::uint64_t{1} << 63U) - (negative ? 0 : 1)) return std::nullopt;
  return static_cast<std::int64_t>(negative ? -magnitude : magnitude);
}

std::optional<double> read_double(std::string_view text) { return read_floating<double>(text); }

std::optional<float> read_float(std::string_view text) { return read_floating<float>(text); }

Result<std::int32_t> parse_int(Arena& arena, std::string_view text, int radix) {
  const std::optional<std::int64_t> number = read_long(text, radix);
  if (!number || !std::in_range<std::int32_t>(*number)) return not_a_number(arena, text, radix);
  return static_cast<std::int32_t>(*number);
}

Result<std::int64_t> parse_long(Arena& arena, std::string_view text, int radix) {
  if (const std::optional<std::int64_t> number = read_long(text, radix)) return *number;
  return not_a_number(arena, text, radix);
}

Result<double> parse_double(Arena& arena, std::string_view text) {
  return parse_floating<double>(arena, text);
}

Result<float> parse_float(Arena& arena, std::string_view text) { return parse_floating<float>(arena, text); }

}  // namespace sluice
