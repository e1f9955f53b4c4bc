#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

#include "document/bytes.hpp"
#include "regex/byte_class.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// Questions about the block of a text that starts at some place. None reads past the text's end, and the
// answer's bits for what would lie there mean nothing.
namespace sluice::regex {

/// Fewer than sixteen bytes, followed by zeros.
[[gnu::noinline]] inline simd::Portable::Block load_short(const char* text, std::size_t size) {
  using Block = simd::Portable::Block;
  using Words = simd::Portable::Words;
  if (size <= 8) return std::bit_cast<Block>(Words{bytes::load_short(text, size), 0});
  return std::bit_cast<Block>(Words{bytes::load<std::uint64_t>(text), bytes::load_short(text + 8, size - 8)});
}

template <>
struct Blocks<simd::Portable> : simd::Portable {
  /// The bytes that are no members.
  static simd::Mask strangers(const ByteClass& set, std::string_view text, std::size_t at) {
    if (set.range_count_ == 0) [[unlikely]] {
      return strangers_one_by_one(set, text.substr(at, width));
    }
    return flag(text, at, [&set](Block block) {
      const auto outside = [&](std::size_t index) {
        return std::bit_cast<Flags>(block + set.ranges_[index].shift) > set.ranges_[index].top;
      };
      auto strange = outside(0) & outside(1);
      for (std::size_t index = 2; index < set.range_count_; index += 2)
        strange &= outside(index) & outside(index + 1);
      return strange;
    });
  }

  static simd::Mask places_of(char byte, std::string_view text, std::size_t at) {
    return flag(text, at, [byte](Block block) { return block == static_cast<unsigned char>(byte); });
  }

 private:
  template <class Test>
  [[gnu::always_inline]] static simd::Mask flag(std::string_view text, std::size_t at, Test test) {
    if (text.size() < width) return mask_of(test(load_short(text.data() + at, text.size() - at)));
    const std::size_t from = std::min(at, text.size() - width);
    return mask_of(test(bytes::load<Block>(text.data() + from))) >> (at - from);
  }

  [[gnu::noinline]] static simd::Mask strangers_one_by_one(const ByteClass& set, std::string_view block) {
    simd::Mask found = 0;
    for (std::size_t at = 0; at < block.size(); ++at) found |= simd::Mask{!set.contains(block[at])} << at;
    return found;
  }
};

#ifdef __x86_64__
template <>
struct Blocks<simd::Avx2> : simd::Avx2 {
  /// A byte's top bit and lower half pick a byte of the columns, and the rest a bit of that.
  [[SLUICE_AVX2]] static simd::Mask strangers(const ByteClass& set, std::string_view text, std::size_t at) {
    const __m256i block = load(text, at);
    const __m256i columns = _mm256_shuffle_epi8(twice(set.columns_[0]), block) |
                            _mm256_shuffle_epi8(twice(set.columns_[1]), block ^ _mm256_set1_epi8(-128));
    const __m256i bits =
        _mm256_shuffle_epi8(_mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201U)),
                            _mm256_srli_epi16(block, 4) & _mm256_set1_epi8(7));
    return in_place(_mm256_cmpeq_epi8(columns & bits, _mm256_setzero_si256()), text, at);
  }

  [[SLUICE_AVX2]] static simd::Mask places_of(char byte, std::string_view text, std::size_t at) {
    return in_place(_mm256_cmpeq_epi8(load(text, at), _mm256_set1_epi8(byte)), text, at);
  }

 private:
  using Half = simd::Portable::Block;
  static constexpr std::size_t half = sizeof(Half);

  [[SLUICE_AVX2]] static __m256i twice(Half bytes) {
    return _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(bytes));
  }

  /// Near the end it is the last block, and of a short text its two ends, which may overlap.
  [[SLUICE_AVX2]] static __m256i load(std::string_view text, std::size_t at) {
    const char* const end = text.data() + text.size();
    if (at + width <= text.size()) [[likely]]
      return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text.data() + at));
    if (text.size() >= width) return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(end - width));
    if (text.size() < half) return twice(load_short(text.data(), text.size()));
    return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(end - half),
                               reinterpret_cast<const __m128i*>(text.data()));
  }

  /// The flags of what `load` gave, from `at` on.
  [[SLUICE_AVX2]] static simd::Mask in_place(__m256i flags, std::string_view text, std::size_t at) {
    const simd::Mask found = static_cast<std::uint32_t>(_mm256_movemask_epi8(flags));
    if (at + width <= text.size()) [[likely]]
      return found;
    if (text.size() >= width) return found >> (at + width - text.size());
    return ((found & 0xFFFFU) | found >> half << (std::max(text.size(), half) - half)) >> at;
  }
};

template <>
struct Blocks<simd::Avx512> : simd::Avx512 {
  /// A byte's upper five bits pick a byte of the set, and its lower three a bit of that.
  [[SLUICE_AVX512]] static simd::Mask strangers(const ByteClass& set, std::string_view text, std::size_t at) {
    const __m512i block = load(text, at);
    const __m512i bitmap =
        _mm512_maskz_broadcast_i64x4(0xFF, _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&set.set_)));
    const __m512i rows = _mm512_maskz_permutexvar_epi8(UINT64_MAX, _mm512_srli_epi16(block, 3), bitmap);
    return _mm512_testn_epi8_mask(
        rows, _mm512_maskz_permutexvar_epi8(
                  UINT64_MAX, block, _mm512_set1_epi64(static_cast<std::int64_t>(0x8040201008040201U))));
  }

  [[SLUICE_AVX512]] static simd::Mask places_of(char byte, std::string_view text, std::size_t at) {
    return _mm512_cmpeq_epi8_mask(load(text, at), _mm512_set1_epi8(byte));
  }

 private:
  [[SLUICE_AVX512]] static __m512i load(std::string_view text, std::size_t at) {
    return _mm512_maskz_loadu_epi8(_bzhi_u64(UINT64_MAX, std::min(text.size() - at, width)),
                                   text.data() + at);
  }
};
#endif

}  // namespace sluice::regex
