#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "datetime/calendar.hpp"
#include "document/ascii.hpp"
#include "document/text.hpp"

namespace sluice::datetime {

using ascii::is_digit;
using ascii::is_letter;

/// The number that two digits at `text` spell, or -1.
constexpr int read_two_digits(const char* text) {
  return is_digit(text[0]) && is_digit(text[1]) ? (text[0] - '0') * 10 + (text[1] - '0') : -1;
}

/// Whether `text` starts with `prefix`, in either case of ASCII letters if `ignore_case`.
constexpr bool has_prefix(std::string_view text, std::string_view prefix, bool ignore_case) {
  if (text.size() < prefix.size()) return false;
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    if (text[i] != prefix[i] && !(ignore_case && ascii::to_lower(text[i]) == ascii::to_lower(prefix[i])))
      return false;
  }
  return true;
}

inline constexpr auto digit_pairs = [] {
  std::array<char, 200> pairs{};
  for (std::size_t i = 0; i < 100; ++i) {
    pairs[2 * i] = static_cast<char>('0' + i / 10);
    pairs[2 * i + 1] = static_cast<char>('0' + i % 10);
  }
  return pairs;
}();

inline void write_two_digits(char* out, std::uint32_t value) { std::memcpy(out, &digit_pairs[2 * value], 2); }

/// Appends a value of at most 19 digits, with leading zeros up to `width`.
inline void append_digits(Text& out, std::uint64_t value, std::size_t width = 1) {
  if (width == 2 && value < 100) return out.append({&digit_pairs[2 * value], 2});
  while (width < 19 && value >= static_cast<std::uint64_t>(power_of_ten(static_cast<int>(width)))) ++width;
  char* first = out.reserve(width);
  out.commit(first + width);
  for (; width >= 2; width -= 2, value /= 100) write_two_digits(first + width - 2, value % 100);
  if (width == 1) *first = static_cast<char>('0' + value);
}

constexpr std::uint64_t magnitude(std::int64_t value) {
  return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

inline void append_signed(Text& out, std::int64_t value, std::size_t width = 1) {
  if (value < 0) out.append('-');
  append_digits(out, magnitude(value), width);
}

/// Appends the leading `min_width` to `max_width` decimals of a second, without needless zeros.
inline void append_fraction(Text& out, std::int64_t nanos, int min_width, int max_width, bool point) {
  if (point) out.append('.');
  char* const first = out.reserve(9);
  const auto value = static_cast<std::uint32_t>(nanos);
  first[0] = static_cast<char>('0' + value / 100'000'000);
  write_two_digits(first + 1, value / 1'000'000 % 100);
  write_two_digits(first + 3, value / 10'000 % 100);
  write_two_digits(first + 5, value / 100 % 100);
  write_two_digits(first + 7, value % 100);
  int width = max_width;
  while (width > min_width && first[width - 1] == '0') --width;
  out.commit(first + width - (width == 0 && point ? 1 : 0));
}

}  // namespace sluice::datetime
