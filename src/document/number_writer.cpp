#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include "document/digits.hpp"
#include "document/numbers.hpp"

namespace sluice {
namespace {

char* write(std::string_view text, char* out) { return out + text.copy(out, text.size()); }

using digits::nine_digits;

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

}  // namespace sluice
