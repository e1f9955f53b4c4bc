#include "regex/byte_class.hpp"

#include <cstring>

#include "document/bytes.hpp"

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
  const auto places_of = [&](std::size_t at, char byte) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data() + at));
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(block, _mm_set1_epi8(byte))));
  };
  if (text.size() >= needle.size() + 15) {
    // The last block overlaps the one before it, so as not to read past the text.
    for (const std::size_t last = text.size() - needle.size() - 15; from < last + 16; from += 16) {
      const std::size_t block = std::min(from, last);
      unsigned places =
          (places_of(block, needle.front()) & places_of(block + needle.size() - 1, needle.back())) >>
          (from - block);
      for (; places != 0; places &= places - 1) {
        const std::size_t place = from + std::countr_zero(places);
        if (bytes::equal(text.data() + place, needle.data(), needle.size())) return place;
      }
    }
    return std::string_view::npos;
  }
#endif
  return text.find(needle, from);
}

}  // namespace sluice::regex
