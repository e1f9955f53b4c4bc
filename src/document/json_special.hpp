#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "document/bytes.hpp"
#include "document/simd.hpp"

// Finds the special bytes, which cannot stand for themselves in a JSON string: quotes, backslashes and
// control characters. Flipping bit 1 puts the quote right after the controls, so that one comparison finds
// both.
namespace sluice::json {

/// What each byte stands for after a backslash, where the writer spells that byte in the same way; otherwise
/// zero.
alignas(64) inline constexpr auto escaped_bytes = [] {
  constexpr std::string_view pairs = "\"\"\\\\b\bf\fn\nr\rt\t";
  std::array<char, 256> table{};
  for (std::size_t at = 0; at < pairs.size(); at += 2)
    table[static_cast<unsigned char>(pairs[at])] = pairs[at + 1];
  return table;
}();

/// How far the inside of a string has been unescaped.
struct Unescaped {
  const char* at;
  char* out;
};

template <class Simd>
struct Specials;

template <>
struct Specials<simd::Portable> : simd::Portable {
  /// Copies up to a block, of which `out` has room for a whole one, and flags its special bytes.
  [[gnu::always_inline]] static simd::Mask copy(const char* text, std::size_t size, char* out) {
    if (size >= 8) return copy_ends<std::uint64_t>(text, size, out);
    if (size >= 4) return copy_ends<std::uint32_t>(text, size, out);
    if (size >= 2) return copy_ends<std::uint16_t>(text, size, out);
    return size == 0 ? 0 : copy_ends<std::uint8_t>(text, size, out);
  }

  /// Lists where the special bytes are in the whole block at `text + offset`, and returns the list's end. It
  /// may write a block's worth of places. Notes any byte that is not ASCII.
  static std::uint32_t* list(const char* text, std::uint32_t offset, std::uint32_t* places,
                             simd::Mask& wide) {
    const auto block = bytes::load<Block>(text + offset);
    wide |= mask_of(block);
    for (simd::Mask left = in(block); left != 0; left &= left - 1)
      *places++ = offset + std::countr_zero(left);
    return places;
  }

  /// Copies whole blocks of text that start before `end`, for as long as their special bytes are the escapes
  /// of `escaped_bytes`. It is only a short cut, and without byte shuffles no quicker than the long way.
  static void unescape(Unescaped* /*progress*/, const char* /*end*/) {}

 private:
  static simd::Mask in(Block block) { return mask_of(((block ^ 2) <= ' ') | (block == '\\')); }

  /// Two words that may overlap cover the text.
  template <class Word>
  [[gnu::always_inline]] static simd::Mask copy_ends(const char* text, std::size_t size, char* out) {
    const std::size_t second = size - sizeof(Word);
    const auto head = bytes::load<Word>(text);
    const auto tail = bytes::load<Word>(text + second);
    std::memcpy(out, &head, sizeof head);
    std::memcpy(out + second, &tail, sizeof tail);
    constexpr simd::Mask word = (1U << sizeof(Word)) - 1;
    const simd::Mask found = in(std::bit_cast<Block>(Words{head, tail})) & (word | word << 8U);
    return found == 0 ? 0 : (found & word) | found >> 8U << second;
  }
};

}  // namespace sluice::json
