#include "painless/library/numbers/rounding.hpp"

namespace sluice::painless {
namespace {

using namespace java_time;

Result<MathContext> make(Context& context, std::int32_t precision, Rounding rounding) {
  if (precision < 0) return context.fail(errors::illegal_argument, "Digits < 0");
  return MathContext{precision, rounding};
}
Result<MathContext> make_half_up(Context& context, std::int32_t precision) {
  return make(context, precision, Rounding::half_up);
}

template <std::int32_t precision>
MathContext ieee() {
  return {precision, Rounding::half_even};
}
MathContext unlimited() { return {}; }

std::int32_t precision_of(MathContext self) { return self.precision; }
Rounding rounding_of(MathContext self) { return self.rounding; }

constexpr Member context_members[] = {
    static_field<ieee<34>>("DECIMAL128", {"MathContext.DECIMAL128.getPrecision()", "34"}),
    static_field<ieee<7>>("DECIMAL32", {"MathContext.DECIMAL32", "precision=7 roundingMode=HALF_EVEN"}),
    static_field<ieee<16>>("DECIMAL64", {"MathContext.DECIMAL64.getPrecision()", "16"}),
    static_field<unlimited>("UNLIMITED", {"MathContext.UNLIMITED", "precision=0 roundingMode=HALF_UP"}),
    constructor<make_half_up>({"new MathContext(5)", "precision=5 roundingMode=HALF_UP"}),
    constructor<make>({"new MathContext(5, RoundingMode.UP)", "precision=5 roundingMode=UP"}),
    method<precision_of>("getPrecision", {"new MathContext(5).getPrecision()", "5"}),
    method<rounding_of>("getRoundingMode", {"new MathContext(5).getRoundingMode()", "HALF_UP"}),
};

constexpr Member mode_members[] = {
    static_field<enum_constant<Rounding, 0>>("UP", {"RoundingMode.UP", "UP"}),
    static_field<enum_constant<Rounding, 1>>("DOWN", {"RoundingMode.DOWN", "DOWN"}),
    static_field<enum_constant<Rounding, 2>>("CEILING", {"RoundingMode.CEILING", "CEILING"}),
    static_field<enum_constant<Rounding, 3>>("FLOOR", {"RoundingMode.FLOOR", "FLOOR"}),
    static_field<enum_constant<Rounding, 4>>("HALF_UP", {"RoundingMode.HALF_UP", "HALF_UP"}),
    static_field<enum_constant<Rounding, 5>>("HALF_DOWN", {"RoundingMode.HALF_DOWN", "HALF_DOWN"}),
    static_field<enum_constant<Rounding, 6>>("HALF_EVEN", {"RoundingMode.HALF_EVEN", "HALF_EVEN"}),
    static_field<enum_constant<Rounding, 7>>("UNNECESSARY", {"RoundingMode.UNNECESSARY", "UNNECESSARY"}),
    static_method<enum_value_of<Rounding>>("valueOf", {"RoundingMode.valueOf('FLOOR')", "FLOOR"}),
    static_method<enum_values<Rounding>>("values", {"RoundingMode.values()[4]", "HALF_UP"}),
    method<enum_compare<Rounding>>("compareTo", {"RoundingMode.UP.compareTo(RoundingMode.FLOOR)", "-3"}),
    method<enum_name<Rounding>>("name", {"RoundingMode.HALF_UP.name()", "HALF_UP"}),
    method<enum_ordinal<Rounding>>("ordinal", {"RoundingMode.HALF_EVEN.ordinal()", "6"}),
};

}  // namespace

extern constexpr Class math_context_class{.name = "java.math.MathContext", .members = context_members};
extern constexpr Class rounding_mode_class{
    .name = "java.math.RoundingMode", .extends = "Comparable", .members = mode_members};

}  // namespace sluice::painless
