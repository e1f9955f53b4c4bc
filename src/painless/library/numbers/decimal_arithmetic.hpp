#pragma once

#include <cstdint>

#include "painless/library/numbers/decimal.hpp"

namespace sluice::painless {

struct MathContext {
  std::int32_t precision = 0;  ///< zero for exact results
  Rounding rounding = Rounding::half_up;

  bool operator==(const MathContext&) const = default;
};

/// BigDecimal's arithmetic, with the scale that it gives each result.
namespace decimals {

inline Decimal negated(Decimal number) { return {!number.negative, number.digits, number.scale}; }
inline std::int32_t signum(Decimal number) { return number.is_zero() ? 0 : number.negative ? -1 : 1; }
[[nodiscard]] std::int32_t compare(Decimal a, Decimal b);

/// Decimal::with_scale, within the limit on digits.
Result<Decimal> rescale(Context& context, Decimal number, std::int64_t scale, Rounding rounding);
Result<Decimal> round(Context& context, Decimal number, MathContext math);

Result<Decimal> add(Context& context, Decimal a, Decimal b, MathContext math);
Result<Decimal> multiply(Context& context, Decimal a, Decimal b, MathContext math);
Result<Decimal> divide(Context& context, Decimal a, Decimal b, MathContext math);
Result<Decimal> divide_to_integral(Context& context, Decimal a, Decimal b, MathContext math);
Result<Decimal> power(Context& context, Decimal base, std::int32_t exponent, MathContext math);

}  // namespace decimals
}  // namespace sluice::painless
