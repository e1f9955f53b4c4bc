#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "document/bytes.hpp"

namespace sluice {

class Arena;

namespace utf8 {

inline constexpr std::size_t longest_sequence = 4;

[[nodiscard]] constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

[[nodiscard]] inline bool is_ascii(std::string_view text) {
  const std::size_t size = text.size();
  std::uint64_t seen =
      size <= 8 ? bytes::pack(text.data(), size) : bytes::load<std::uint64_t>(text.data() + size - 8);
  for (std::size_t at = 0; at + 8 < size; at += 8) seen |= bytes::load<std::uint64_t>(text.data() + at);
  return (seen & 0x8080808080808080U) == 0;
}

[[nodiscard]] bool is_valid(std::string_view text);
/// The number of bytes before the first that is not UTF-8.
[[nodiscard]] std::size_t valid_prefix(std::string_view text);

/// Decodes any bytes as Java does: what is not UTF-8 becomes U+FFFD. Valid text is returned as it is.
[[nodiscard]] std::string_view repair(Arena& arena, std::string_view text);

/// The code point at `position` of valid text, which it moves past.
constexpr char32_t next(std::string_view text, std::size_t& position) {
  const auto lead = static_cast<unsigned char>(text[position++]);
  if (lead < 0x80U) return lead;
  const int length = std::countl_one(lead);
  char32_t code_point = lead & (0x7FU >> length);
  for (int index = 1; index < length; ++index)
    code_point = code_point << 6U | (static_cast<unsigned char>(text[position++]) & 0x3FU);
  return code_point;
}

/// Writes up to longest_sequence bytes and returns their end. A lone surrogate becomes '?'.
char* encode(char32_t code_point, char* out);

/// The length that Java's String gives valid text.
[[nodiscard]] std::size_t utf16_length(std::string_view text);

}  // namespace utf8
}  // namespace sluice
