#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "document/bytes.hpp"
#include "document/simd.hpp"

#ifdef SLUICE_WIDE
#include <immintrin.h>
#endif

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
  std::size_t specials = 0;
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
  /// of `escaped_bytes`. It is only a short cut, and without AVX-512 no quicker than the long way.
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

#ifdef SLUICE_WIDE
template <>
struct Specials<simd::Wide> : simd::Wide {
  [[SLUICE_WIDE]] static simd::Mask copy(const char* text, std::size_t size, char* out) {
    if (size <= width / 2) [[likely]] {  // half a block is less likely to straddle two cache lines
      const __m256i half = _mm256_mask_loadu_epi8(half_of('x'), _bzhi_u32(UINT32_MAX, size), text);
      std::memcpy(out, &half, sizeof half);
      return _kor_mask32(_mm256_cmple_epu8_mask(half ^ half_of(2), half_of(' ')),
                         _mm256_cmpeq_epi8_mask(half, half_of('\\')));
    }
    const __m512i block = _mm512_mask_loadu_epi8(all('x'), _bzhi_u64(UINT64_MAX, size), text);
    std::memcpy(out, &block, sizeof block);
    return in(block);
  }

  [[SLUICE_WIDE]] static std::uint32_t* list(const char* text, std::uint32_t offset, std::uint32_t* places,
                                             simd::Mask& wide) {
    const __m512i block = _mm512_loadu_si512(text + offset);
    wide |= _mm512_movepi8_mask(block);
    const simd::Mask found = in(block);
    std::uint32_t* const end = places + std::popcount(found);
    const __m512i numbers = _mm512_loadu_si512(counting.data());
    __m512i listed = _mm512_mask_compress_epi8(numbers, found, numbers);
    do {
      const __m512i sixteen =
          _mm512_maskz_cvtepu8_epi32(0xFFFF, _mm512_maskz_extracti32x4_epi32(0xF, listed, 0));
      _mm512_storeu_si512(places, _mm512_add_epi32(sixteen, _mm512_set1_epi32(static_cast<int>(offset))));
      listed = _mm512_maskz_alignr_epi32(0xFFFF, listed, listed, 4);
      places += 16;
    } while (places < end);
    return end;
  }

  [[SLUICE_WIDE]] static void unescape(Unescaped* progress, const char* end) {
    constexpr simd::Mask odd = 0xAAAAAAAAAAAAAAAAU;
    auto [at, out, specials] = *progress;
    for (simd::Mask stops = 0; stops == 0 && at < end;) {
      const __m512i block = _mm512_loadu_si512(at);
      const simd::Mask special = in(block);
      const simd::Mask backslashes = _mm512_cmpeq_epi8_mask(block, all('\\'));
      // The subtraction carries through each run of backslashes, and leaves every other one from its start.
      const simd::Mask escapers = (((backslashes << 1U | odd) - backslashes) ^ odd) & backslashes;
      const simd::Mask escaped = escapers << 1U;
      const __m512i meant =
          _mm512_maskz_permutex2var_epi8(~_mm512_movepi8_mask(block), _mm512_load_si512(&escaped_bytes[0]),
                                         block, _mm512_load_si512(&escaped_bytes[width]));
      stops = (special & ~backslashes & ~escaped) | _mm512_mask_testn_epi8_mask(escaped, meant, meant) >> 1U;
      // An escape that the block cuts in two is left to the next.
      const auto size = static_cast<unsigned>(std::countr_zero(stops | (escapers & 1ULL << 63U)));
      const simd::Mask kept = _bzhi_u64(~escapers, size);
      _mm512_storeu_si512(
          out, _mm512_mask_compress_epi8(block, kept, _mm512_mask_mov_epi8(block, escaped, meant)));
      out += std::popcount(kept);
      specials += static_cast<std::size_t>(std::popcount(_bzhi_u64(special, size)));
      at += size;
    }
    *progress = {at, out, specials};
  }

 private:
  [[SLUICE_WIDE]] static __m512i all(unsigned char byte) { return _mm512_load_si512(&repeated[byte]); }

  [[SLUICE_WIDE]] static __m256i half_of(unsigned char byte) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(&repeated[byte]));
  }

  [[SLUICE_WIDE]] static simd::Mask in(__m512i block) {
    return _kor_mask64(_mm512_cmple_epu8_mask(block ^ all(2), all(' ')),
                       _mm512_cmpeq_epi8_mask(block, all('\\')));
  }
};
#endif

}  // namespace sluice::json
