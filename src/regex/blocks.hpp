#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

#include "document/bytes.hpp"
#include "regex/byte_class.hpp"

#ifdef SLUICE_WIDE
#include <immintrin.h>
#endif

// Questions about the block of a text that starts at some place. None reads past the text's end, and the
// answer's bits for what would lie there mean nothing.
namespace sluice::regex {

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

  [[gnu::noinline]] static Block load_short(const char* text, std::size_t size) {
    if (size <= 8) return std::bit_cast<Block>(Words{bytes::load_short(text, size), 0});
    return std::bit_cast<Block>(
        Words{bytes::load<std::uint64_t>(text), bytes::load_short(text + 8, size - 8)});
  }

  [[gnu::noinline]] static simd::Mask strangers_one_by_one(const ByteClass& set, std::string_view block) {
    simd::Mask found = 0;
    for (std::size_t at = 0; at < block.size(); ++at) found |= simd::Mask{!set.contains(block[at])} << at;
    return found;
  }
};

#ifdef SLUICE_WIDE
template <>
struct Blocks<simd::Wide> : simd::Wide {
  /// A byte's upper five bits pick a byte of the set, and its lower three a bit of that.
  [[SLUICE_WIDE]] static simd::Mask strangers(const ByteClass& set, std::string_view text, std::size_t at) {
    const __m512i block = load(text, at);
    const __m512i bitmap =
        _mm512_maskz_broadcast_i64x4(0xFF, _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&set.set_)));
    const __m512i rows = _mm512_maskz_permutexvar_epi8(UINT64_MAX, _mm512_srli_epi16(block, 3), bitmap);
    return _mm512_testn_epi8_mask(
        rows, _mm512_maskz_permutexvar_epi8(
                  UINT64_MAX, block, _mm512_set1_epi64(static_cast<std::int64_t>(0x8040201008040201U))));
  }

  [[SLUICE_WIDE]] static simd::Mask places_of(char byte, std::string_view text, std::size_t at) {
    return _mm512_cmpeq_epi8_mask(load(text, at), _mm512_set1_epi8(byte));
  }

 private:
  [[SLUICE_WIDE]] static __m512i load(std::string_view text, std::size_t at) {
    return _mm512_maskz_loadu_epi8(_bzhi_u64(UINT64_MAX, std::min(text.size() - at, width)),
                                   text.data() + at);
  }
};
#endif

}  // namespace sluice::regex
