#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>

#include "document/simd.hpp"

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

template <class Simd>
struct Blocks;

/// A set of bytes, laid out for testing one byte or a block of them.
class ByteClass {
 public:
  explicit ByteClass(const ByteSet& members);

  [[nodiscard]] const ByteSet& members() const { return set_; }
  [[nodiscard]] bool contains(unsigned char byte) const { return members_[byte]; }
  /// So few, such as the blanks, that a run of them is short.
  [[nodiscard]] bool has_few() const { return has_few_; }

 private:
  template <class Simd>
  friend struct Blocks;

  /// Adding `shift` moves the range to the lowest signed bytes, which end at `top`.
  struct Range {
    simd::Portable::Block shift;
    simd::Portable::Flags top;
  };

  std::array<bool, 256> members_{};
  ByteSet set_;
  /// For the bytes below 128 and for the others: by a byte's lower half, a bit for each upper half.
  std::array<simd::Portable::Block, 2> columns_{};
  bool has_few_;
  /// Even. Zero if the members form no range, or too many.
  std::size_t range_count_ = 0;
  std::array<Range, 8> ranges_{};
};

}  // namespace sluice::regex
