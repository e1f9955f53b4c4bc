#pragma once

#include <cstdint>
#include <string_view>

#include "document/arena.hpp"
#include "document/ascii.hpp"

// The Unicode character database. Without ICU, what is not answered inline here ends the script.
namespace sluice::painless::unicode {

enum class Property : std::uint8_t {
  category,   ///< as Character.getType numbers it
  direction,  ///< as Character.getDirectionality numbers it
  alphabetic,
  ideographic,
  lowercase,
  uppercase,
  mirrored,
  identifier_start,
  identifier_part,
  digit,          ///< in radix 36, or -1
  numeric_value,  ///< as Character.getNumericValue gives it
  to_lower,
  to_upper,
  to_title,
};

[[nodiscard]] std::int32_t look_up(Property property, std::int32_t code_point);

constexpr bool is_ascii(std::int32_t code_point) { return code_point >= 0 && code_point < 0x80; }

inline std::int32_t to_lower(std::int32_t code_point) {
  return is_ascii(code_point) ? ascii::to_lower(static_cast<char>(code_point))
                              : look_up(Property::to_lower, code_point);
}
inline std::int32_t to_upper(std::int32_t code_point) {
  return is_ascii(code_point) ? ascii::to_upper(static_cast<char>(code_point))
                              : look_up(Property::to_upper, code_point);
}
/// In radix 36, or -1.
inline std::int32_t digit(std::int32_t code_point) {
  if (!is_ascii(code_point)) return look_up(Property::digit, code_point);
  const char byte = ascii::to_lower(static_cast<char>(code_point));
  if (ascii::is_digit(byte)) return byte - '0';
  return ascii::is_lower(byte) ? byte - 'a' + 10 : -1;
}

/// Character.getName. Empty for a code point that is unassigned.
[[nodiscard]] std::string_view name_of(Arena& arena, std::int32_t code_point);

enum class Form : std::uint8_t { nfd, nfc, nfkd, nfkc };
[[nodiscard]] std::string_view normalize(Arena& arena, std::string_view text, Form form);

[[noreturn]] void lack_icu();

}  // namespace sluice::painless::unicode
