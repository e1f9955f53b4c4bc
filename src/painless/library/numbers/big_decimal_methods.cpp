#include <cmath>

#include "document/numbers.hpp"
#include "painless/library/numbers/big_arithmetic.hpp"
#include "painless/library/numbers/big_decimal.hpp"
#include "painless/library/numbers/big_integer.hpp"
#include "painless/library/numbers/decimal_arithmetic.hpp"
#include "painless/library/numbers/rounding.hpp"

namespace sluice::painless {
namespace {

using namespace decimals;

/// The overload of a method that takes no MathContext.
template <auto function>
struct Exact;
template <class Returned, Returned (*function)(Context&, Decimal, MathContext)>
struct Exact<function> {
  static Returned call(Context& context, Decimal self) { return function(context, self, {}); }
};
template <class Returned, class Other, Returned (*function)(Context&, Decimal, Other, MathContext)>
struct Exact<function> {
  static Returned call(Context& context, Decimal self, Other other) {
    return function(context, self, other, {});
  }
};
template <auto function>
constexpr auto exactly = &Exact<function>::call;

Result<Decimal> parse_rounded(Context& context, std::string_view text, MathContext math) {
  const Result<Decimal> number = parse_decimal(context, text);
  return number ? round(context, *number, math) : number;
}

Result<Decimal> of_double(Context& context, double number) {
  if (!std::isfinite(number)) return context.fail(errors::number_format, "Infinite or NaN");
  return Decimal::of(context.arena(), number);
}

template <int number>
Decimal small() {
  return Decimal::of(number == 0 ? "0" : number == 1 ? "1" : "10");
}

Result<Decimal> absolute(Context& context, Decimal self, MathContext math) {
  return round(context, {false, self.digits, self.scale}, math);
}

Result<Decimal> negate(Context& context, Decimal self, MathContext math) {
  return round(context, negated(self), math);
}

Result<Decimal> subtract(Context& context, Decimal self, Decimal other, MathContext math) {
  return add(context, self, negated(other), math);
}

Result<Decimal> remainder(Context& context, Decimal self, Decimal divisor, MathContext math) {
  const Result<Decimal> quotient = divide_to_integral(context, self, divisor, math);
  return quotient ? subtract(context, self, *multiply(context, *quotient, divisor, {}), {}) : quotient;
}

Result<ArrayOf<Kind::null>> divide_with_remainder(Context& context, Decimal self, Decimal divisor,
                                                  MathContext math) {
  List* both = List::make(context.arena(), 2);
  for (const auto part : {divide_to_integral, remainder}) {
    const Result<Value> number = Binding<Result<Decimal>>::to(context, part(context, self, divisor, math));
    if (!number) return number.error();
    both->push_back(*number);
  }
  return ArrayOf<Kind::null>{both};
}

template <std::int32_t side>
Decimal extreme(Decimal self, Decimal other) {
  return compare(other, self) == side ? other : self;
}

std::int32_t precision(Decimal self) { return static_cast<std::int32_t>(self.precision()); }
std::int32_t scale_of(Decimal self) { return static_cast<std::int32_t>(self.scale); }
Decimal ulp(Decimal self) { return Decimal::of("1", self.scale); }
Decimal strip_zeros(Decimal self) { return self.is_zero() ? Decimal{} : self.stripped(INT64_MIN); }
Decimal times_power_of_ten(Decimal self, std::int32_t power) {
  return {self.negative, self.digits, self.scale - power};
}

Result<Decimal> set_scale(Context& context, Decimal self, std::int32_t scale, Rounding rounding) {
  return rescale(context, self, scale, rounding);
}
Result<Decimal> set_exact_scale(Context& context, Decimal self, std::int32_t scale) {
  return rescale(context, self, scale, Rounding::unnecessary);
}

template <std::int64_t direction>
Result<Decimal> move_point(Context& context, Decimal self, std::int32_t places) {
  self.scale -= direction * places;
  return self.scale < 0 ? rescale(context, self, 0, Rounding::unnecessary) : self;
}

BigInteger to_integer(Context& context, Decimal self) {
  return {rescale(context, self, 0, Rounding::down)->unscaled(context.arena())};
}

Result<BigInteger> to_exact_integer(Context& context, Decimal self) {
  if (const Result<Decimal> whole = set_exact_scale(context, self, 0); !whole) return whole.error();
  return to_integer(context, self);
}

template <class T>
T wrapped(Context& context, Decimal self) {
  constexpr std::int64_t all_low_bits_zero = -64;
  return self.scale <= all_low_bits_zero ? T{0} : to_integer(context, self).wrapped<T>();
}

template <class T>
Result<T> exact(Context& context, Decimal self) {
  constexpr std::int64_t largest_exponent = 18;
  if (self.is_zero() || self.exponent() <= largest_exponent) {
    const Result<BigInteger> whole = to_exact_integer(context, self);
    if (!whole) return whole.error();
    if (read_long(whole->digits) == whole->wrapped<T>()) return whole->wrapped<T>();
  }
  return context.fail(errors::arithmetic, "Overflow");
}

double to_double(Context& context, Decimal self) {
  return read_double(scientific_text(context.arena(), self)).value_or(0);
}
float to_float(Context& context, Decimal self) {
  return read_float(scientific_text(context.arena(), self)).value_or(0);
}

std::string_view plain_text(Context& context, Decimal self) {
  Text text(context.arena());
  if (self.negative) text.append('-');
  self.append_magnitude(text);
  return text.finish();
}

std::string_view engineering_text(Context& context, Decimal self) {
  Text text(context.arena());
  append_scientific(text, self, 3);
  return text.finish();
}

constexpr Member members[] = {
    static_field<small<1>>("ONE", {"BigDecimal.ONE", "1"}),
    static_field<small<10>>("TEN", {"BigDecimal.TEN", "10"}),
    static_field<small<0>>("ZERO", {"BigDecimal.ZERO", "0"}),
    constructor<parse_decimal>({"new BigDecimal('-01.50e3')", "-1.50E+3"}),
    constructor<parse_rounded>({"new BigDecimal('1.235', new MathContext(3))", "1.24"}),
    static_method<of_double>("valueOf", {"BigDecimal.valueOf(1e7)", "1.0E+7"}),
    method<exactly<absolute>>("abs", {"new BigDecimal('-1.2345').abs()", "1.2345"}),
    method<absolute>("abs", {"new BigDecimal('-1.2345').abs(new MathContext(3))", "1.23"}),
    method<exactly<add>>("add", {"new BigDecimal('1.50').add(new BigDecimal('2.125'))", "3.625"}),
    method<add>("add", {"new BigDecimal('1.50').add(new BigDecimal('2.125'), new MathContext(3))", "3.63"}),
    method<wrapped<std::int8_t>>("byteValue", {"new BigDecimal('200.9').byteValue()", "-56"}),
    method<exact<std::int8_t>>("byteValueExact", {"new BigDecimal('12.0').byteValueExact()", "12"}),
    method<compare>("compareTo", {"new BigDecimal('2.0').compareTo(new BigDecimal('2.00'))", "0"}),
    method<exactly<divide>>("divide", {"new BigDecimal('1.00').divide(new BigDecimal('8'))", "0.125"}),
    method<divide>("divide",
                   {"new BigDecimal('1.00').divide(new BigDecimal('7'), new MathContext(3))", "0.143"}),
    method<exactly<divide_with_remainder>>(
        "divideAndRemainder", {"new BigDecimal('7.5').divideAndRemainder(new BigDecimal('2'))[1]", "1.5"}),
    method<divide_with_remainder>(
        "divideAndRemainder",
        {"new BigDecimal('7.5').divideAndRemainder(new BigDecimal('2'), new MathContext(3))[1]", "1.5"}),
    method<exactly<divide_to_integral>>(
        "divideToIntegralValue",
        {"new BigDecimal('7.50').divideToIntegralValue(new BigDecimal('2'))", "3.00"}),
    method<divide_to_integral>(
        "divideToIntegralValue",
        {"new BigDecimal('7.50').divideToIntegralValue(new BigDecimal('2'), new MathContext(3))", "3.00"}),
    method<to_double>("doubleValue", {"new BigDecimal('0.10').doubleValue()", "0.1"}),
    method<to_float>("floatValue", {"new BigDecimal('1e10').floatValue()", "1.0E10"}),
    method<wrapped<std::int32_t>>("intValue", {"new BigDecimal('-2.9').intValue()", "-2"}),
    method<exact<std::int32_t>>("intValueExact", {"new BigDecimal('2e3').intValueExact()", "2000"}),
    method<wrapped<std::int64_t>>("longValue",
                                  {"new BigDecimal('1e19').longValue()", "-8446744073709551616"}),
    method<exact<std::int64_t>>("longValueExact",
                                {"new BigDecimal('1e18').longValueExact()", "1000000000000000000"}),
    method<extreme<1>>("max", {"new BigDecimal('2.0').max(new BigDecimal('2.00'))", "2.0"}),
    method<extreme<-1>>("min", {"new BigDecimal('2.5').min(new BigDecimal('-3'))", "-3"}),
    method<move_point<-1>>("movePointLeft", {"new BigDecimal('12.5').movePointLeft(3)", "0.0125"}),
    method<move_point<1>>("movePointRight", {"new BigDecimal('12.5').movePointRight(3)", "12500"}),
    method<exactly<multiply>>("multiply",
                              {"new BigDecimal('1.50').multiply(new BigDecimal('2.25'))", "3.3750"}),
    method<multiply>("multiply",
                     {"new BigDecimal('1.50').multiply(new BigDecimal('2.25'), new MathContext(3))", "3.38"}),
    method<exactly<negate>>("negate", {"new BigDecimal('1.2345').negate()", "-1.2345"}),
    method<negate>("negate", {"new BigDecimal('1.2345').negate(new MathContext(3))", "-1.23"}),
    method<exactly<round>>("plus", {"new BigDecimal('1.2345').plus()", "1.2345"}),
    method<round>("plus", {"new BigDecimal('1.2345').plus(new MathContext(3))", "1.23"}),
    method<exactly<power>>("pow", {"new BigDecimal('1.15').pow(3)", "1.520875"}),
    method<power>("pow", {"new BigDecimal('1.15').pow(3, new MathContext(3))", "1.52"}),
    method<precision>("precision", {"new BigDecimal('0.0120').precision()", "3"}),
    method<exactly<remainder>>("remainder",
                               {"new BigDecimal('-7.5').remainder(new BigDecimal('2'))", "-1.5"}),
    method<remainder>("remainder",
                      {"new BigDecimal('-7.5').remainder(new BigDecimal('2'), new MathContext(3))", "-1.5"}),
    method<round>("round", {"new BigDecimal('99.96').round(new MathContext(3))", "100"}),
    method<scale_of>("scale", {"new BigDecimal('1.2e5').scale()", "-4"}),
    method<times_power_of_ten>("scaleByPowerOfTen",
                               {"new BigDecimal('12.5').scaleByPowerOfTen(3)", "1.25E+4"}),
    method<set_exact_scale>("setScale", {"new BigDecimal('1.5').setScale(3)", "1.500"}),
    method<set_scale>("setScale", {"new BigDecimal('2.345').setScale(2, RoundingMode.HALF_EVEN)", "2.34"}),
    method<wrapped<std::int16_t>>("shortValue", {"new BigDecimal('70000').shortValue()", "4464"}),
    method<exact<std::int16_t>>("shortValueExact", {"new BigDecimal('300').shortValueExact()", "300"}),
    method<signum>("signum", {"new BigDecimal('-0.1').signum()", "-1"}),
    method<strip_zeros>("stripTrailingZeros", {"new BigDecimal('1200.00').stripTrailingZeros()", "1.2E+3"}),
    method<exactly<subtract>>("subtract",
                              {"new BigDecimal('1.50').subtract(new BigDecimal('0.0125'))", "1.4875"}),
    method<subtract>(
        "subtract",
        {"new BigDecimal('1.50').subtract(new BigDecimal('0.0125'), new MathContext(3))", "1.49"}),
    method<to_integer>("toBigInteger", {"new BigDecimal('-12.9').toBigInteger()", "-12"}),
    method<to_exact_integer>("toBigIntegerExact", {"new BigDecimal('1.2e3').toBigIntegerExact()", "1200"}),
    method<engineering_text>("toEngineeringString",
                             {"new BigDecimal('1.2e5').toEngineeringString()", "120E+3"}),
    method<plain_text>("toPlainString", {"new BigDecimal('1.2e-8').toPlainString()", "0.000000012"}),
    method<ulp>("ulp", {"new BigDecimal('1.25').ulp()", "0.01"}),
};

}  // namespace

extern constexpr Class big_decimal_class{
    .name = "java.math.BigDecimal", .extends = "Number Comparable", .members = members};

}  // namespace sluice::painless
