#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// What <cctype> offers, without its dependence on the process's locale.
namespace sluice::ascii {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

/// Negative if it is no hexadecimal digit.
constexpr int hex_value(char c) {
  if (is_digit(c)) return c - '0';
  return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : -1;
}

/// The byte that the first two characters spell; negative unless both are hexadecimal digits.
constexpr int hex_byte(std::string_view text) {
  if (text.size() < 2 || hex_value(text[1]) < 0) return -1;
  return hex_value(text[0]) * 16 + hex_value(text[1]);
}

/// A set of bytes, tested with one load.
class Set {
 public:
  [[nodiscard]] constexpr Set with(std::string_view members) const {
    Set wider = *this;
    for (const char member : members) wider.members_[static_cast<unsigned char>(member)] = true;
    return wider;
  }
  [[nodiscard]] constexpr bool contains(char c) const { return members_[static_cast<unsigned char>(c)]; }

  /// The first place, from `at` on, that holds no member: at the latest, the end of the text.
  [[nodiscard]] constexpr std::size_t skip(std::string_view text, std::size_t at = 0) const {
    while (at < text.size() && contains(text[at])) ++at;
    return at;
  }
  [[nodiscard]] constexpr bool contains_all(std::string_view text) const { return skip(text) == text.size(); }

 private:
  std::array<bool, 256> members_{};
};

inline constexpr Set digits = Set().with("0123456789");
inline constexpr Set alphanumerics = digits.with("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

}  // namespace sluice::ascii
