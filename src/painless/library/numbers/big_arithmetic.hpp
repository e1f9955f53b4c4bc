#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "painless/binding/context.hpp"

// Whole numbers of any size, held as Java writes them in decimal. Results lie in the arena. Work counts
// against the script's steps, and a number with too many digits ends the script.
namespace sluice::painless::big {

using Digits = std::string_view;

void check_size(std::uint64_t digits);

/// Negative, zero or positive: -1, 0 or 1.
[[nodiscard]] std::int32_t compare(Digits a, Digits b);

enum class Operation : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,     ///< toward zero; `b` is not zero
  remainder,  ///< with the sign of `a`
  gcd,
  bit_and,
  bit_or,
  bit_xor,
  inverse,  ///< of `a`, modulo a positive `b`; -1 if there is none
};
[[nodiscard]] Digits calculate(Context& context, Operation operation, Digits a, Digits b);

[[nodiscard]] Digits power(Context& context, Digits base, std::uint32_t exponent);
/// None of the three is negative.
[[nodiscard]] Digits modular_power(Context& context, Digits base, Digits exponent, Digits modulus);
/// To the left, or to the right and rounded down.
[[nodiscard]] Digits shift(Context& context, Digits number, std::int64_t distance);

/// Big-endian two's complement, in as few bytes as hold the sign.
[[nodiscard]] std::string_view to_bytes(Context& context, Digits number);
[[nodiscard]] std::string_view to_radix(Context& context, Digits number, int radix);
/// Every character is a digit of that radix.
[[nodiscard]] Digits from_radix(Context& context, bool negative, std::string_view digits, int radix);

}  // namespace sluice::painless::big
