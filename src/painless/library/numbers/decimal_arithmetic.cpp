#include "painless/library/numbers/decimal_arithmetic.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "painless/library/numbers/big_arithmetic.hpp"

namespace sluice::painless::decimals {
namespace {

using big::Operation;

Decimal calculate(Context& context, Operation operation, Decimal a, Decimal b, std::int64_t scale) {
  return Decimal::of(
      big::calculate(context, operation, a.unscaled(context.arena()), b.unscaled(context.arena())), scale);
}

/// Raises the scale, if it is lower.
Decimal padded(Context& context, Decimal number, std::int64_t scale) {
  return *rescale(context, number, std::max(scale, number.scale), Rounding::down);
}

struct Quotient {
  Decimal truncated;
  bool is_exact;
};

Quotient divide_to_scale(Context& context, Decimal a, Decimal b, std::int64_t scale) {
  a = padded(context, a, scale + b.scale);
  b = padded(context, b, a.scale - scale);
  return {calculate(context, Operation::divide, a, b, scale),
          calculate(context, Operation::remainder, a, b, 0).is_zero()};
}

/// The same number, as near to the scale as it can be written in that many digits.
Decimal toward_scale(Context& context, Decimal number, std::int64_t preferred, std::int64_t precision) {
  if (number.is_zero()) return Decimal::of("0", preferred);
  number = number.stripped(preferred);
  return padded(
      context, number,
      precision == 0 ? preferred : std::min(preferred, number.scale + precision - number.precision()));
}

Status check_divisor(Context& context, Decimal a, Decimal b) {
  if (!b.is_zero()) return {};
  return context.fail(errors::arithmetic, a.is_zero() ? "Division undefined" : "Division by zero");
}

}  // namespace

std::int32_t compare(Decimal a, Decimal b) {
  if (signum(a) != signum(b)) return signum(a) > signum(b) ? 1 : -1;
  const auto order = std::pair(a.exponent(), a.stripped(INT64_MIN).digits) <=>
                     std::pair(b.exponent(), b.stripped(INT64_MIN).digits);
  return std::is_eq(order) ? 0 : std::is_gt(order) ? signum(a) : -signum(a);
}

Result<Decimal> rescale(Context& context, Decimal number, std::int64_t scale, Rounding rounding) {
  if (scale > number.scale && !number.is_zero())
    big::check_size(static_cast<std::uint64_t>(number.precision() + scale - number.scale));
  return number.with_scale(context.arena(), scale, rounding);
}

Result<Decimal> round(Context& context, Decimal number, MathContext math) {
  return math.precision == 0 ? number : number.with_precision(context.arena(), math.precision, math.rounding);
}

Result<Decimal> add(Context& context, Decimal a, Decimal b, MathContext math) {
  const std::int64_t scale = std::max(a.scale, b.scale);
  return round(
      context,
      calculate(context, Operation::add, padded(context, a, scale), padded(context, b, scale), scale), math);
}

Result<Decimal> multiply(Context& context, Decimal a, Decimal b, MathContext math) {
  return round(context, calculate(context, Operation::multiply, a, b, a.scale + b.scale), math);
}

Result<Decimal> divide(Context& context, Decimal a, Decimal b, MathContext math) {
  if (const Status defined = check_divisor(context, a, b); !defined) return defined;
  const std::int64_t preferred = a.scale - b.scale;
  if (a.is_zero()) return Decimal::of("0", preferred);
  // A quotient that ends has fewer than four digits more for each digit of the divisor.
  const std::int64_t digits = math.precision == 0 ? a.precision() + 4 * b.precision() : math.precision;
  auto [quotient, is_exact] =
      divide_to_scale(context, a, b, preferred + digits + 1 + b.precision() - a.precision());
  if (is_exact) return round(context, quotient.stripped(preferred), math);
  if (math.precision == 0)
    return context.fail(errors::arithmetic,
                        "Non-terminating decimal expansion; no exact representable decimal result.");
  quotient.digits = context.arena().copy(std::string(quotient.digits) + '1');  // stands for all that follows
  ++quotient.scale;
  return round(context, quotient, math);
}

Result<Decimal> divide_to_integral(Context& context, Decimal a, Decimal b, MathContext math) {
  if (const Status defined = check_divisor(context, a, b); !defined) return defined;
  const Decimal whole = divide_to_scale(context, a, b, 0).truncated;
  if (math.precision != 0 && whole.stripped(INT64_MIN).precision() > math.precision)
    return context.fail(errors::arithmetic, "Division impossible");
  const Decimal shortest = math.precision == 0 ? whole : *round(context, whole, math);
  return toward_scale(context, shortest, a.scale - b.scale, math.precision);
}

Result<Decimal> power(Context& context, Decimal base, std::int32_t exponent, MathContext math) {
  constexpr std::int32_t largest = 999'999'999;
  if (exponent > largest || exponent < (math.precision == 0 ? 0 : -largest))
    return context.fail(errors::arithmetic, "Invalid operation");
  const auto count = static_cast<std::uint32_t>(std::abs(exponent));
  if (math.precision == 0)
    return Decimal::of(big::power(context, base.unscaled(context.arena()), count), base.scale * count);

  // As in ANSI X3.274: square and multiply, with a few digits to spare.
  const auto count_digits = static_cast<std::int32_t>(std::to_string(count).size());
  if (count_digits > math.precision) return context.fail(errors::arithmetic, "Invalid operation");
  big::check_size(static_cast<std::uint64_t>(math.precision));
  const MathContext working{math.precision + count_digits + 1, math.rounding};
  Result<Decimal> product = Decimal::of("1");
  for (std::uint32_t bit = std::bit_floor(count); bit != 0 && product; bit >>= 1U) {
    product = multiply(context, *product, *product, working);
    if (product && (count & bit) != 0) product = multiply(context, *product, base, working);
  }
  if (product && exponent < 0) product = divide(context, Decimal::of("1"), *product, working);
  return product ? round(context, *product, math) : product;
}

}  // namespace sluice::painless::decimals
