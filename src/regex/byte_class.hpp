#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace sluice::regex {

using ByteSet = std::bitset<256>;

inline ByteSet only(unsigned char byte) { return ByteSet().set(byte); }

/// Calls `visit` on each member, in order.
template <class Visit>
void for_each_byte(ByteSet bytes, const Visit& visit) {
  for (std::size_t base = 0; base < bytes.size(); base += 64, bytes >>= 64) {
    for (auto word = (bytes & ByteSet(UINT64_MAX)).to_ullong(); word != 0; word &= word - 1) {
      visit(base + std::countr_zero(word));
    }
  }
}

/// A set of bytes, laid out for scanning text sixteen bytes at a time.
class ByteClass {
 public:
  explicit ByteClass(const ByteSet& members);

  [[nodiscard]] const ByteSet& members() const { return set_; }
  [[nodiscard]] bool contains(unsigned char byte) const { return members_[byte]; }

  /// The first place from `at` that holds no member, or `end`. It may read as far as the end of `text`.
  [[nodiscard]] std::size_t skip(std::string_view text, std::size_t at, std::size_t end) const {
#ifdef __SSE2__
    if (range_count_ != 0 && text.size() >= block) [[likely]] {
      const std::size_t last_block = text.size() - block;
      for (; at < last_block; at += block) {
        if (const unsigned strangers = strangers_at(text.data() + at)) {
          return std::min(at + std::countr_zero(strangers), end);
        }
        if (at + block >= end) return end;
      }
      const unsigned strangers = strangers_at(text.data() + last_block) | 1U << block;
      return std::min(at + std::countr_zero(strangers >> (at - last_block)), end);
    }
#endif
    while (at < end && contains(text[at])) ++at;
    return std::min(at, end);
  }

  /// The start of the run of members that ends at `at`, or `begin`.
  [[nodiscard]] std::size_t skip_back(std::string_view text, std::size_t at, std::size_t begin) const {
#ifdef __SSE2__
    for (; range_count_ != 0 && at >= begin + block; at -= block) {
      if (const unsigned strangers = strangers_at(text.data() + at - block)) {
        return at - block + std::bit_width(strangers);
      }
    }
#endif
    while (at > begin && contains(text[at - 1])) --at;
    return at;
  }

 private:
  static constexpr std::size_t block = 16;

  /// Adding `shift` moves the range to the lowest signed bytes, which end at `top`.
  struct alignas(block) Range {
    std::array<std::uint8_t, block> shift;
    std::array<std::uint8_t, block> top;
  };

#ifdef __SSE2__
  static __m128i load(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }

  /// A bit for each byte of the block that is no member.
  [[nodiscard]] unsigned strangers_at(const char* bytes) const {
    const __m128i text = load(bytes);
    const auto outside = [&](const Range& range) {
      return _mm_cmpgt_epi8(_mm_add_epi8(text, load(&range.shift)), load(&range.top));
    };
    __m128i strangers = _mm_and_si128(outside(ranges_[0]), outside(ranges_[1]));
    for (std::size_t index = 2; index < range_count_; index += 2) {
      strangers =
          _mm_and_si128(strangers, _mm_and_si128(outside(ranges_[index]), outside(ranges_[index + 1])));
    }
    return static_cast<unsigned>(_mm_movemask_epi8(strangers));
  }
#endif

  /// Even. Zero if the members form no range, or too many.
  std::size_t range_count_ = 0;
  std::array<Range, 8> ranges_{};
  std::array<bool, 256> members_{};
  ByteSet set_;
};

/// std::string_view::find, but quick where the needle's first byte is common, and linear.
std::size_t find_literal(std::string_view text, std::string_view needle, std::size_t from);

}  // namespace sluice::regex
