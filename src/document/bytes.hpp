#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

// Most keys and values are a few bytes long. Two overlapping loads cover them for less than a call costs.
namespace sluice::bytes {

template <class Word>
inline Word load(const char* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

/// A word that, with the size, tells apart all texts of up to eight bytes.
inline std::uint64_t pack(const char* text, std::size_t size) {
  if (size >= 4)
    return load<std::uint32_t>(text) | std::uint64_t{load<std::uint32_t>(text + size - 4)} << 32U;
  if (size == 0) return 0;
  const auto at = [text](std::size_t index) {
    return std::uint64_t{static_cast<unsigned char>(text[index])};
  };
  return at(0) | at(size / 2) << 8U | at(size - 1) << 16U;
}

/// Up to eight bytes in their order, followed by zeros.
inline std::uint64_t load_short(const char* text, std::size_t size) {
  const auto shifted = [text]<class Word>(Word, std::size_t at) {
    return std::uint64_t{load<Word>(text + at)} << (8 * at);
  };
  if (size >= 4) return shifted(std::uint32_t{}, 0) | shifted(std::uint32_t{}, size - 4);
  if (size == 0) return 0;
  return shifted(std::uint8_t{}, 0) | shifted(std::uint8_t{}, size / 2) | shifted(std::uint8_t{}, size - 1);
}

/// Zeroes a multiple of sixteen bytes. For a few, GCC would pick an instruction that is slow to start.
inline void clear(char* block, std::size_t size) {
  if (!__builtin_constant_p(size)) return static_cast<void>(std::memset(block, 0, size));
#pragma GCC unroll 8
  for (std::size_t at = 0; at < size; at += 16) std::memset(block + at, 0, 16);
}

inline bool equal(const char* a, const char* b, std::size_t size) {
  if (size <= 8) return pack(a, size) == pack(b, size);
  if (size > 32) return std::memcmp(a, b, size) == 0;
  const auto difference = [&](std::size_t at) {
    return load<std::uint64_t>(a + at) ^ load<std::uint64_t>(b + at);
  };
  return (difference(0) | difference(size - 8) | (size > 16 ? difference(8) | difference(size - 16) : 0)) ==
         0;
}

inline bool equal(std::string_view a, std::string_view b) {
  return a.size() == b.size() && equal(a.data(), b.data(), a.size());
}

inline bool starts_with(std::string_view text, std::string_view start) {
  return start.size() <= text.size() && equal(text.data(), start.data(), start.size());
}

inline bool ends_with(std::string_view text, std::string_view end) {
  return end.size() <= text.size() && equal(text.data() + (text.size() - end.size()), end.data(), end.size());
}

/// Its address seeds the hash, so that no input can be prepared to collide.
inline const char hash_seed = 0;

inline std::uint64_t mix(std::uint64_t state, std::uint64_t word) {
  __extension__ using Wide = unsigned __int128;
  const Wide product = Wide{state ^ word} * 0x9E3779B97F4A7C15U;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
}

inline std::uint64_t hash(std::string_view text) {
  const std::size_t size = text.size();
  std::uint64_t state = reinterpret_cast<std::uintptr_t>(&hash_seed) + size;
  if (size <= 8) return mix(state, pack(text.data(), size));
  for (std::size_t at = 0; at + 8 < size; at += 8) state = mix(state, load<std::uint64_t>(text.data() + at));
  return mix(state, load<std::uint64_t>(text.data() + size - 8));
}

}  // namespace sluice::bytes
