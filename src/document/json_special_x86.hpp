#pragma once

#include "document/json_special.hpp"

#ifdef __x86_64__
#include <immintrin.h>

// Specials for the wider instruction sets. The portable one says what each function does.
namespace sluice::json {

/// The backslashes that start an escape. The subtraction carries through each run of them, and leaves every
/// other one from its start.
constexpr simd::Mask escapers_among(simd::Mask backslashes) {
  constexpr simd::Mask odd = 0xAAAAAAAAAAAAAAAAU;
  return (((backslashes << 1U | odd) - backslashes) ^ odd) & backslashes;
}

template <>
struct Specials<simd::Avx2> : simd::Avx2 {
  /// A masked load takes whole words of four bytes. The last four bytes fill the words that it leaves.
  [[SLUICE_AVX2]] static simd::Mask copy(const char* text, std::size_t size, char* out) {
    if (size < 4) return Specials<simd::Portable>::copy(text, size, out);
    const auto tail = bytes::load<std::int32_t>(text + size - 4);
    const __m256i taken = load(&ones_then_zeros[8 - size / 4]);
    const __m256i block = _mm256_maskload_epi32(reinterpret_cast<const int*>(text), taken) |
                          _mm256_andnot_si256(taken, _mm256_set1_epi32(tail));
    std::memcpy(out, &block, sizeof block);
    std::memcpy(out + size - 4, &tail, sizeof tail);
    const simd::Mask found = in(block);
    return found == 0 ? 0 : _bzhi_u64(found, size / 4 * 4) | found >> 28U << (size - 4);
  }

  [[SLUICE_AVX2]] static std::uint32_t* list(const char* text, std::uint32_t offset, std::uint32_t* places,
                                             simd::Mask& wide) {
    const __m256i block = load(text + offset);
    wide |= mask_of(block);
    simd::Mask left = in(block);
    __m256i start = _mm256_set1_epi32(static_cast<int>(offset));
#pragma GCC unroll 4
    for (unsigned part = 0; part < 4; ++part, left >>= 8U) {
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(places),
                          _mm256_add_epi32(start, _mm256_cvtepu8_epi32(places_in(left))));
      start = _mm256_add_epi32(start, _mm256_cvtepu8_epi32(_mm256_castsi256_si128(all(8))));
      places += std::popcount(left & 0xFFU);
    }
    return places;
  }

  [[SLUICE_AVX2, gnu::flatten]] static void unescape(Unescaped* progress, const char* end) {
    auto [at, out] = *progress;
    simd::Mask carried = 0;  // an escape that the last block cut in two
    for (; at < end; at += width) {
      const __m256i block = load(at);
      const simd::Mask backslashes = mask_of(_mm256_cmpeq_epi8(block, all('\\')));
      const simd::Mask escapers = escapers_among(backslashes & ~carried);
      const simd::Mask escaped = static_cast<std::uint32_t>(escapers << 1U | carried);
      const __m256i slots = (block ^ _mm256_srli_epi16(block, 4)) & all(15);
      const simd::Mask unknown =
          escaped & ~mask_of(_mm256_cmpeq_epi8(block, look_up(escapes.letters, slots)));
      const simd::Mask stops = (in(block) & ~backslashes & ~escaped) | unknown;
      const __m256i meant = _mm256_blendv_epi8(block, look_up(escapes.meanings, slots), spread(escaped));
      if (stops != 0) {
        const auto size = static_cast<unsigned>(std::countr_zero(stops));
        *progress = {at + size - (unknown >> size & 1U), compress(meant, _bzhi_u64(~escapers, size), out)};
        return;
      }
      out = compress(meant, ~escapers, out);
      carried = escapers >> 31U;
    }
    *progress = {at - carried, out};
  }

 private:
  using Table = std::array<char, 16>;
  struct Escapes {
    Table letters;
    Table meanings;
  };

  /// By the exclusive or of a letter's two halves. The rare `\f` loses its slot, and goes the long way.
  static constexpr Escapes escapes = [] {
    Escapes table{};
    for (std::size_t letter = escaped_bytes.size(); letter-- > 0;) {
      if (escaped_bytes[letter] == '\0') continue;
      table.letters[(letter ^ letter >> 4U) & 15U] = static_cast<char>(letter);
      table.meanings[(letter ^ letter >> 4U) & 15U] = escaped_bytes[letter];
    }
    return table;
  }();

  alignas(64) static constexpr std::array<std::int32_t, 16> ones_then_zeros{-1, -1, -1, -1, -1, -1, -1, -1};

  /// For each byte, the numbers of its set bits.
  static constexpr auto bit_places = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned bits = 1; bits < table.size(); ++bits)
      table[bits] = table[bits & (bits - 1)] << 8U | static_cast<unsigned>(std::countr_zero(bits));
    return table;
  }();

  [[SLUICE_AVX2]] static __m128i places_in(simd::Mask bits) {
    return _mm_loadu_si64(&bit_places[bits & 0xFFU]);
  }

  [[SLUICE_AVX2]] static __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
  }

  [[SLUICE_AVX2]] static __m256i all(unsigned char byte) { return load(&simd::Avx512::repeated[byte]); }

  [[SLUICE_AVX2]] static simd::Mask mask_of(__m256i flags) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(flags));
  }

  [[SLUICE_AVX2]] static __m256i look_up(const Table& table, __m256i slots) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(std::bit_cast<__m128i>(table)), slots);
  }

  /// The inverse of mask_of.
  [[SLUICE_AVX2]] static __m256i spread(simd::Mask bits) {
    constexpr long long each = 0x0101010101010101;
    const __m256i own_bit = _mm256_set1_epi64x(static_cast<long long>(0x8040201008040201U));
    const __m256i own_byte = _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)),
                                                 _mm256_setr_epi64x(0, each, 2 * each, 3 * each));
    return _mm256_cmpeq_epi8(own_byte & own_bit, own_bit);
  }

  /// Writes the bytes that are kept, and returns their end.
  [[SLUICE_AVX2]] static char* compress(__m256i block, simd::Mask kept, char* out) {
    const __m128i low = _mm256_castsi256_si128(block);
    const __m128i high = _mm256_extracti128_si256(block, 1);
#pragma GCC unroll 4
    for (unsigned part = 0; part < 4; ++part, kept >>= 8U) {
      const __m128i half = part < 2 ? low : high;
      _mm_storeu_si64(out, _mm_shuffle_epi8(part % 2 == 0 ? half : _mm_srli_si128(half, 8), places_in(kept)));
      out += std::popcount(kept & 0xFFU);
    }
    return out;
  }

  [[SLUICE_AVX2]] static simd::Mask in(__m256i block) {
    const __m256i flipped = block ^ all(2);
    return mask_of(_mm256_cmpeq_epi8(_mm256_min_epu8(flipped, all(' ')), flipped) |
                   _mm256_cmpeq_epi8(block, all('\\')));
  }
};

template <>
struct Specials<simd::Avx512> : simd::Avx512 {
  [[SLUICE_AVX512]] static simd::Mask copy(const char* text, std::size_t size, char* out) {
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

  [[SLUICE_AVX512]] static std::uint32_t* list(const char* text, std::uint32_t offset, std::uint32_t* places,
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

  [[SLUICE_AVX512]] static void unescape(Unescaped* progress, const char* end) {
    auto [at, out] = *progress;
    for (simd::Mask stops = 0; stops == 0 && at < end;) {
      const __m512i block = _mm512_loadu_si512(at);
      const simd::Mask special = in(block);
      const simd::Mask backslashes = _mm512_cmpeq_epi8_mask(block, all('\\'));
      const simd::Mask escapers = escapers_among(backslashes);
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
      at += size;
    }
    *progress = {at, out};
  }

 private:
  [[SLUICE_AVX512]] static __m512i all(unsigned char byte) { return _mm512_load_si512(&repeated[byte]); }

  [[SLUICE_AVX512]] static __m256i half_of(unsigned char byte) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(&repeated[byte]));
  }

  [[SLUICE_AVX512]] static simd::Mask in(__m512i block) {
    return _kor_mask64(_mm512_cmple_epu8_mask(block ^ all(2), all(' ')),
                       _mm512_cmpeq_epi8_mask(block, all('\\')));
  }
};

}  // namespace sluice::json
#endif
