#pragma once

#include <cstdint>
#include <string_view>

#include "document/text.hpp"
#include "painless/binding/context.hpp"

namespace sluice::painless {

/// java.math.RoundingMode, in its order.
enum class Rounding : std::uint8_t { up, down, ceiling, floor, half_up, half_down, half_even, unnecessary };

/// The number `digits` × 10^-scale, as BigDecimal and the formats see it.
struct Decimal {
  bool negative = false;
  std::string_view digits = "0";  ///< without leading zeros
  std::int64_t scale = 0;

  /// From a whole number's text, as Java writes it.
  static Decimal of(std::string_view integer, std::int64_t scale = 0) {
    return {integer.starts_with('-'), integer.substr(integer.starts_with('-') ? 1 : 0), scale};
  }
  /// The digits and scale of Double.toString, for a finite number.
  static Decimal of(Arena& arena, double number);

  [[nodiscard]] bool is_zero() const { return digits == "0"; }
  [[nodiscard]] std::int64_t precision() const { return static_cast<std::int64_t>(digits.size()); }
  /// The power of ten of the first digit.
  [[nodiscard]] std::int64_t exponent() const { return precision() - 1 - scale; }
  /// The digits with their sign.
  [[nodiscard]] std::string_view unscaled(Arena& arena) const;

  /// These keep the sign of what rounds to zero. They fail only for Rounding::unnecessary.
  Result<Decimal> with_scale(Arena& arena, std::int64_t wanted, Rounding rounding) const;
  /// At most that many digits.
  Result<Decimal> with_precision(Arena& arena, std::int64_t wanted, Rounding rounding) const;
  /// Drops trailing zeros while the scale is above `lowest_scale`.
  [[nodiscard]] Decimal stripped(std::int64_t lowest_scale) const;

  /// Without a sign or an exponent.
  void append_magnitude(Text& text) const;
};

}  // namespace sluice::painless
