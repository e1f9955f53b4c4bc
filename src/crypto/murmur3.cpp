#include "crypto/murmur3.hpp"

#include <algorithm>
#include <bit>

namespace sluice::crypto {
namespace {

constexpr std::uint64_t first_multiplier = 0x87c37b91114253d5;
constexpr std::uint64_t second_multiplier = 0x4cf5ad432745937f;

/// Takes up to eight bytes from the front, as a little-endian number.
std::uint64_t take_word(std::string_view& bytes) {
  const std::size_t count = std::min<std::size_t>(bytes.size(), 8);
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < count; ++i)
    word |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
  bytes.remove_prefix(count);
  return word;
}

std::uint64_t scramble_first(std::uint64_t word) {
  return std::rotl(word * first_multiplier, 31) * second_multiplier;
}
std::uint64_t scramble_second(std::uint64_t word) {
  return std::rotl(word * second_multiplier, 33) * first_multiplier;
}

std::uint64_t avalanche(std::uint64_t hash) {
  hash = (hash ^ (hash >> 33U)) * 0xff51afd7ed558ccd;
  hash = (hash ^ (hash >> 33U)) * 0xc4ceb9fe1a85ec53;
  return hash ^ (hash >> 33U);
}

}  // namespace

std::array<std::uint64_t, 2> murmur3_128(std::string_view bytes) {
  const std::uint64_t length = bytes.size();
  std::uint64_t first = 0;
  std::uint64_t second = 0;
  while (bytes.size() >= 16) {
    first = (std::rotl(first ^ scramble_first(take_word(bytes)), 27) + second) * 5 + 0x52dce729;
    second = (std::rotl(second ^ scramble_second(take_word(bytes)), 31) + first) * 5 + 0x38495ab5;
  }
  first ^= scramble_first(take_word(bytes)) ^ length;
  second ^= scramble_second(take_word(bytes)) ^ length;

  first += second;
  second = avalanche(second + first);
  first = avalanche(first) + second;
  return {first, second + first};
}

}  // namespace sluice::crypto
