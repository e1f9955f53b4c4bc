#pragma once

#include <array>
#include <bit>
#include <cstdint>

// Up to eight decimal digits as the bytes of one word, the first one lowest. No branch depends on how many
// there are, since in logs that is seldom foreseeable.
namespace sluice::digits {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::uint64_t zeros = 0x3030303030303030U;

/// The least number that has more.
inline constexpr std::uint64_t nine_digits = 100'000'000;

inline constexpr auto powers_of_ten = [] {
  std::array<std::uint64_t, 20> powers{1};
  for (std::size_t exponent = 1; exponent < powers.size(); ++exponent)
    powers[exponent] = 10 * powers[exponent - 1];
  return powers;
}();

/// How many digits the word starts with.
constexpr unsigned count(std::uint64_t word) {
  const std::uint64_t values = word ^ zeros;
  return static_cast<unsigned>(
             std::countr_zero(((values + 0x7676767676767676U) | values) & 0x8080808080808080U)) /
         8;
}

/// The number that its first `count` digits spell; one to eight.
constexpr std::uint64_t value(std::uint64_t word, std::size_t count) {
  word = (word ^ zeros) << (64 - 8 * count);
  word = (word * (1 + (10U << 8U)) >> 8U) & 0x00FF00FF00FF00FFU;
  word = (word * (1 + (100U << 16U)) >> 16U) & 0x0000FFFF0000FFFFU;
  return word * (1 + (std::uint64_t{10'000} << 32U)) >> 32U;
}

/// The values of the eight digits of a number below 100,000,000. Adding `zeros` makes them text.
constexpr std::uint64_t spread(std::uint64_t number) {
  const std::uint64_t high = number * 109'951'163 >> 40U;
  const std::uint64_t fours = high | (number - high * 10'000) << 32U;
  const std::uint64_t hundreds = (fours * 10'486 >> 20U) & 0x0000007F0000007FU;
  const std::uint64_t pairs = hundreds | (fours - hundreds * 100) << 16U;
  const std::uint64_t tens = (pairs * 103 >> 10U) & 0x000F000F000F000FU;
  return tens | (pairs - tens * 10) << 8U;
}

}  // namespace sluice::digits
