#include "document/foreign_digits.hpp"

#include <array>

#include "document/utf8.hpp"

namespace sluice {
namespace {

/// Each script's zero, which its other digits follow. Java reads none beyond U+FFFF.
constexpr auto zeros = std::to_array<char32_t>(
    {'0',    0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6, 0x0D66,
     0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50,
     0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10});
constexpr auto first_letters = std::to_array<char32_t>({'A', 'a', 0xFF21, 0xFF41});

/// Character.digit, or a value that no radix allows.
std::uint32_t value_of(char32_t digit) {
  for (const char32_t zero : zeros) {
    if (digit - zero < 10) return digit - zero;
  }
  for (const char32_t first : first_letters) {
    if (digit - first < 26) return digit - first + 10;
  }
  return UINT32_MAX;
}

}  // namespace

std::optional<std::uint64_t> read_foreign_digits(std::string_view text, int radix) {
  const auto base = static_cast<std::uint64_t>(radix);
  std::uint64_t number = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::uint32_t digit = value_of(utf8::next(text, at));
    if (digit >= base || number > (UINT64_MAX - digit) / base) return std::nullopt;
    number = number * base + digit;
  }
  return number;
}

}  // namespace sluice
