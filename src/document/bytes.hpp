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

inline bool equal(const char* a, const char* b, std::size_t size) {
  if (size <= 8) return pack(a, size) == pack(b, size);
  if (size > 16) return std::memcmp(a, b, size) == 0;
  return ((load<std::uint64_t>(a) ^ load<std::uint64_t>(b)) |
          (load<std::uint64_t>(a + size - 8) ^ load<std::uint64_t>(b + size - 8))) == 0;
}

inline bool equal(std::string_view a, std::string_view b) {
  return a.size() == b.size() && equal(a.data(), b.data(), a.size());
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
