#include "regex/byte_class.hpp"

namespace sluice::regex {

ByteClass::ByteClass(const ByteSet& members) : set_(members), has_few_(members.count() <= 8) {
  for_each_byte(members, [&](std::size_t byte) {
    members_[byte] = true;
    columns_[byte / 128][byte % 16] |= 1U << (byte / 16 % 8);
  });

  // A range may wrap around from the last byte to the first, so that "all but one" is a single range.
  const ByteSet firsts = members.all() ? only(0) : members & ~(members << 1 | members >> 255);
  if (firsts.count() > ranges_.size()) return;
  for_each_byte(firsts, [&](std::size_t first) {
    std::size_t length = 1;
    while (length < members_.size() && contains(first + length)) ++length;
    Range& range = ranges_[range_count_++];
    range.shift += static_cast<unsigned char>(0x80 - first);
    range.top += static_cast<signed char>(0x80 + length - 1);
  });
  if (range_count_ % 2 != 0) ranges_[range_count_++] = ranges_[0];
}

}  // namespace sluice::regex
