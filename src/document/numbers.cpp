#include "document/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "document/bytes.hpp"
#include "document/digits.hpp"
#include "document/foreign_digits.hpp"

namespace sluice {
namespace {

char* write(std::string_view text, char* out) { return out + text.copy(out, text.size()); }

constexpr std::uint64_t nine_digits = 100'000'000;

/// Writes a word, and returns the end of those of its digits that follow `skipped`.
char* write_digits(std::uint64_t spread, std::size_t skipped, char* out) {
  const std::uint64_t word = (spread | digits::zeros) >> (8 * skipped);
  std::memcpy(out, &word, sizeof word);
  return out + sizeof word - skipped;
}

[[gnu::always_inline]] inline char* write_short(std::uint64_t number, char* out) {
  const std::uint64_t spread = digits::spread(number);
  return write_digits(spread,
                      static_cast<std::size_t>(std::countr_zero(spread | std::uint64_t{1} << 56U)) / 8, out);
}

char* write_long(std::uint64_t number, char* out) {
  if (number < nine_digits) return write_short(number, out);
  return write_digits(digits::spread(number % nine_digits), 0, write_long(number / nine_digits, out));
}

/// One to sixteen digits and nothing else, as most numbers are.
[[gnu::always_inline]] inline std::optional<std::uint64_t> read_digits(std::string_view text) {
  const auto of_word = [](std::uint64_t word, std::size_t count) {
    return digits::count(word) >= count ? std::optional(digits::value(word, count)) : std::nullopt;
  };
  const std::size_t size = text.size();
  if (size == 0 || size > 16) return std::nullopt;
  if (size <= 8) return of_word(bytes::load_short(text.data(), size), size);
  const auto high = of_word(bytes::load<std::uint64_t>(text.data()), size - 8);
  const auto low = of_word(bytes::load<std::uint64_t>(text.data() + size - 8), 8);
  return high && low ? std::optional(*high * nine_digits + *low) : std::nullopt;
}

/// Digits around a point, where both they and the power of ten are exact, so that one division rounds
/// rightly.
template <class Floating>
std::optional<Floating> read_few_decimals(std::string_view text) {
  const std::size_t point =
      digits::count(bytes::load_short(text.data(), std::min<std::size_t>(text.size(), 8)));
  const std::size_t decimals = text.size() - point - 1;
  if (decimals > 10 || text[point] != '.') return std::nullopt;
  const std::optional<std::uint64_t> whole = read_digits({text.data(), point});
  const std::optional<std::uint64_t> fraction = read_digits({text.data() + point + 1, decimals});
  if (!whole || !fraction) return std::nullopt;
  const auto scale = static_cast<std::int64_t>(digits::powers_of_ten[decimals]);
  const auto scaled = static_cast<std::int64_t>(*whole * scale + *fraction);
  if (scaled >> std::numeric_limits<Floating>::digits != 0) return std::nullopt;
  return static_cast<Floating>(scaled) / static_cast<Floating>(scale);
}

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

/// Most numbers in logs have few decimals. Where no more than digits10 digits read back as the number, they
/// are its shortest form.
template <class Floating>
char* write_few_decimals(Floating number, char* out) {
  constexpr std::int64_t scale = 1'000'000;
  const double size = std::abs(number);
  const std::int64_t scaled = (static_cast<std::int64_t>(size * (2 * scale)) + 1) / 2;  // to the nearest
  if (static_cast<Floating>(static_cast<double>(scaled) / scale) != std::abs(number)) return nullptr;
  const std::uint64_t decimals = digits::spread(static_cast<std::uint64_t>(scaled % scale));
  const auto needless = static_cast<std::size_t>(std::countl_zero(decimals | 1U << 16U)) / 8;
  if (static_cast<std::uint64_t>(scaled) >=
      digits::powers_of_ten[std::min<std::size_t>(std::numeric_limits<Floating>::digits10 + needless, 19)])
    return nullptr;
  if (std::signbit(number)) *out++ = '-';
  char* const point = write_short(static_cast<std::uint64_t>(scaled / scale), out);
  *point = '.';
  return write_digits(decimals, 2, point + 1) - needless;
}

template <class Floating>
[[gnu::noinline]] char* write_floating(Floating number, char* out) {
  if (std::isnan(number)) return write("NaN", out);
  if (std::isinf(number)) return write(number < 0 ? "-Infinity" : "Infinity", out);
  const Floating size = std::abs(number);
  if (size != 0 && (size < static_cast<Floating>(1e-3) || size >= static_cast<Floating>(1e7)))
    return write_scientific(number, out);
  if (char* end = write_few_decimals(number, out)) return end;
  char* end = std::to_chars(out, out + longest_number, number, std::chars_format::fixed).ptr;
  return number == static_cast<Floating>(static_cast<std::int32_t>(number)) ? write(".0", end) : end;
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
  const auto bits = static_cast<std::uint64_t>(number.as_integer());
  if (bits < 10) {
    *out = static_cast<char>('0' + bits);
    return out + 1;
  }
  if (bits < nine_digits) return write_short(bits, out);
  *out = '-';
  return number.as_integer() < 0 ? write_long(-bits, out + 1) : write_long(bits, out);
}

std::optional<std::int64_t> read_long(std::string_view text, int radix) {
  const std::optional<std::uint64_t> plain = radix == 10 ? read_digits(text) : std::nullopt;
  return plain ? static_cast<std::int64_t>(*plain) : read_any_long(text, radix);
}

std::optional<double> read_double(std::string_view text) { return read_floating<double>(text); }

std::optional<float> read_float(std::string_view text) { return read_floating<float>(text); }

[[gnu::flatten]] Result<std::int32_t> parse_int(Arena& arena, std::string_view text, int radix) {
  const std::optional<std::int64_t> number = read_long(text, radix);
  if (!number || !std::in_range<std::int32_t>(*number)) return not_a_number(arena, text, radix);
  return static_cast<std::int32_t>(*number);
}

[[gnu::flatten]] Result<std::int64_t> parse_long(Arena& arena, std::string_view text, int radix) {
  if (const std::optional<std::int64_t> number = read_long(text, radix)) return *number;
  return not_a_number(arena, text, radix);
}

Result<double> parse_double(Arena& arena, std::string_view text) {
  return parse_floating<double>(arena, text);
}

Result<float> parse_float(Arena& arena, std::string_view text) { return parse_floating<float>(arena, text); }

}  // namespace sluice
