#include <numbers>

#include "painless/library/numbers/entropy.hpp"
#include "painless/library/numbers/primitive.hpp"
#include "painless/runtime/casts.hpp"

// Painless has only the overloads for doubles: Math.max(1, 2) is 2.0.
namespace sluice::painless {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// For functions whose double form, in the C library, can miss an exact result.
template <long double (*function)(long double)>
double precisely(double value) {
  return static_cast<double>(function(value));
}

double power(double base, double exponent) {
  const bool is_undefined = std::abs(base) == 1 && !std::isfinite(exponent);
  return is_undefined ? std::numeric_limits<double>::quiet_NaN() : std::pow(base, exponent);
}

std::int64_t round_half_up(double value) {
  const double below = std::floor(value);
  return convert_number(value - below >= 0.5 ? below + 1 : below, Kind::int64).as_integer();
}

double next_down(double value) { return std::nextafter(value, -infinity); }
double next_up(double value) { return std::nextafter(value, infinity); }
double random_fraction() { return static_cast<double>(random_bits() >> 11U) * 0x1p-53; }
double scale(double value, std::int32_t exponent) { return std::scalbn(value, exponent); }
double signum(double value) { return value == 0 || std::isnan(value) ? value : std::copysign(1.0, value); }
double to_degrees(double radians) { return radians * (180 / std::numbers::pi); }
double to_radians(double degrees) { return degrees * (std::numbers::pi / 180); }

double ulp(double value) {
  if (!std::isfinite(value)) return std::abs(value);
  return std::scalbn(1.0, std::max(std::ilogb(value), -1022) - 52);
}

template <double (*function)(double)>
constexpr Member unary(std::string_view name, Example example) {
  return static_method<function>(name, example).folded();
}

template <double (*function)(double, double)>
constexpr Member binary(std::string_view name, Example example) {
  return static_method<function>(name, example).folded();
}

constexpr Member members[] = {
    constant("E", std::numbers::e, {"Math.E", "2.718281828459045"}),
    constant("PI", std::numbers::pi, {"StrictMath.PI", "3.141592653589793"}),
    static_method<random_fraction>("random", {"double r = Math.random(); r >= 0 && r < 1", "true"}),
    binary<std::remainder>("IEEEremainder", {"Math.IEEEremainder(11, 3)", "-1.0"}),
    unary<std::fabs>("abs", {"Math.abs(-3)", "3.0"}),
    unary<std::acos>("acos", {"Math.acos(-1)", "3.141592653589793"}),
    unary<std::asin>("asin", {"Math.asin(1)", "1.5707963267948966"}),
    unary<std::atan>("atan", {"Math.atan(1)", "0.7853981633974483"}),
    binary<std::atan2>("atan2", {"Math.atan2(1, -1)", "2.356194490192345"}),
    unary<precisely<std::cbrt>>("cbrt", {"Math.cbrt(27)", "3.0"}),
    unary<std::ceil>("ceil", {"Math.ceil(-0.5)", "-0.0"}),
    binary<std::copysign>("copySign", {"Math.copySign(3, -1)", "-3.0"}),
    unary<std::cos>("cos", {"Math.cos(1)", "0.5403023058681398"}),
    unary<std::cosh>("cosh", {"Math.cosh(2)", "3.7621956910836314"}),
    unary<std::exp>("exp", {"Math.exp(2)", "7.38905609893065"}),
    unary<std::expm1>("expm1", {"Math.expm1(1e-5)", "1.0000050000166668E-5"}),
    unary<std::floor>("floor", {"Math.floor(-2.5)", "-3.0"}),
    binary<std::hypot>("hypot", {"Math.hypot(3, 4)", "5.0"}),
    unary<std::log>("log", {"Math.log(10)", "2.302585092994046"}),
    unary<precisely<std::log10>>("log10", {"Math.log10(1000)", "3.0"}),
    unary<std::log1p>("log1p", {"Math.log1p(0.5)", "0.4054651081081644"}),
    binary<Primitive<double>::max>("max", {"Math.max(1, 2)", "2.0"}),
    binary<Primitive<double>::min>("min", {"Math.min(1, 2)", "1.0"}),
    binary<std::nextafter>("nextAfter", {"Math.nextAfter(1, 0)", "0.9999999999999999"}),
    unary<next_down>("nextDown", {"Math.nextDown(1)", "0.9999999999999999"}),
    unary<next_up>("nextUp", {"Math.nextUp(1)", "1.0000000000000002"}),
    binary<power>("pow", {"Math.pow(2, 10)", "1024.0"}),
    unary<std::rint>("rint", {"Math.rint(2.5)", "2.0"}),
    static_method<round_half_up>("round", {"Math.round(-2.5)", "-2"}),
    static_method<scale>("scalb", {"Math.scalb(3, 4)", "48.0"}),
    unary<signum>("signum", {"Math.signum(-7)", "-1.0"}),
    unary<std::sin>("sin", {"Math.sin(1)", "0.8414709848078965"}),
    unary<std::sinh>("sinh", {"Math.sinh(1)", "1.1752011936438014"}),
    unary<std::sqrt>("sqrt", {"Math.sqrt(2)", "1.4142135623730951"}),
    unary<std::tan>("tan", {"Math.tan(1)", "1.5574077246549023"}),
    unary<std::tanh>("tanh", {"Math.tanh(1)", "0.7615941559557649"}),
    unary<to_degrees>("toDegrees", {"Math.toDegrees(1)", "57.29577951308232"}),
    unary<to_radians>("toRadians", {"Math.toRadians(90)", "1.5707963267948966"}),
    unary<ulp>("ulp", {"Math.ulp(1)", "2.220446049250313E-16"}),
};

}  // namespace

extern constexpr Class math_class{.name = "java.lang.Math", .members = members};
extern constexpr Class strict_math_class{.name = "java.lang.StrictMath", .extends = "Math"};

}  // namespace sluice::painless
