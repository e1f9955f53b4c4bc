#include "regex/byte_class.hpp"

#include <cstring>

namespace sluice::regex {

ByteClass::ByteClass(const ByteSet& members) : set_(members) {
  for_each_byte(members, [&](std::size_t byte) { members_[byte] = true; });

  // A range may wrap around from the last byte to the first, so that "all but one" is a single range.
  const ByteSet firsts = members.all() ? only(0) : members & ~(members << 1 | members >> 255);
  if (firsts.count() > ranges_.size()) return;
  for_each_byte(firsts, [&](std::size_t first) {
    std::size_t length = 1;
    while (length < members_.size() && contains(first + length)) ++length;
    ranges_[range_count_].shift.fill(static_cast<std::uint8_t>(0x80 - first));
    ranges_[range_count_++].top.fill(static_cast<std::uint8_t>(0x80 + length - 1));
  });
  if (range_count_ % 2 != 0) ranges_[range_count_++] = ranges_[0];
}

std::size_t find_literal(std::string_view text, std::string_view needle, std::size_t from) {
  if (needle.size() == 1) return text.find(needle[0], from);
  if (needle.size() > 32 && from < text.size()) {
    const void* found = memmem(text.data() + from, text.size() - from, needle.data(), needle.size());
    return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - text.data();
  }
#ifdef __SSE2__
  const auto places_of = [&](std::size_t index) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data() + from + index));
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(needle[index]))));
  };
  for (; from + needle.size() + 15 <= text.size(); from += 16) {
    for (unsigned places = places_of(0) & places_of(needle.size() - 1); places != 0; places &= places - 1) {
      const std::size_t place = from + std::countr_zero(places);
      if (std::memcmp(text.data() + place, needle.data(), needle.size()) == 0) return place;
    }
  }
#endif
  return text.find(needle, from);
}

}  // namespace sluice::regex
