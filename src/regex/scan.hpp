#pragma once

#include <string_view>

#include "regex/blocks.hpp"

namespace sluice::regex {

/// The first place from `at` that holds no member, or `end`.
template <class Simd>
[[gnu::always_inline]] inline std::size_t skip(const ByteClass& set, std::string_view text, std::size_t at,
                                               std::size_t end) {
  if (set.has_few()) {
    while (at < end && set.contains(text[at])) ++at;
    return std::min(at, end);
  }
  for (; at < end; at += Simd::width) {
    if (const simd::Mask found = Blocks<Simd>::strangers(set, text, at))
      return std::min(at + std::countr_zero(found), end);
  }
  return end;
}

/// The start of the run of members that ends at `at`, or `begin`.
template <class Simd>
[[gnu::always_inline]] inline std::size_t skip_back(const ByteClass& set, std::string_view text,
                                                    std::size_t at, std::size_t begin) {
  while (at > begin) {
    const std::size_t size = std::min(at - begin, Simd::width);
    const simd::Mask found = Blocks<Simd>::strangers(set, text, at - size) << (64 - size);
    if (found != 0) return at - std::countl_zero(found);
    at -= size;
  }
  return at;
}

/// What find_literal does.
template <class Simd>
[[gnu::always_inline]] inline std::size_t scan_for(std::string_view text, std::string_view needle,
                                                   std::size_t from) {
  constexpr std::size_t longest_compared = 32;
  if (from + needle.size() > text.size()) return std::string_view::npos;
  if (needle.size() > longest_compared) {
    const void* found = memmem(text.data() + from, text.size() - from, needle.data(), needle.size());
    return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - text.data();
  }
  for (const std::size_t last = text.size() - needle.size(); from <= last; from += Simd::width) {
    simd::Mask places = Blocks<Simd>::places_of(needle.front(), text, from) &
                        Blocks<Simd>::places_of(needle.back(), text, from + needle.size() - 1);
    for (; places != 0; places &= places - 1) {
      const std::size_t place = from + std::countr_zero(places);
      if (place > last) return std::string_view::npos;
      if (needle.size() <= 2 || bytes::equal(text.data() + place, needle.data(), needle.size())) return place;
    }
  }
  return std::string_view::npos;
}

}  // namespace sluice::regex
