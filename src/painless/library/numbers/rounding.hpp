#pragma once

#include "painless/library/numbers/decimal_arithmetic.hpp"
#include "painless/library/time/enums.hpp"

// How RoundingMode and MathContext appear to scripts.
namespace sluice::painless::java_time {

template <>
struct Constants<Rounding> : InJavaOrder<Rounding> {
  static constexpr std::array<std::string_view, 8> names{"UP",      "DOWN",      "CEILING",   "FLOOR",
                                                         "HALF_UP", "HALF_DOWN", "HALF_EVEN", "UNNECESSARY"};
};
template <>
struct Java<Rounding> : NamedEnum<Rounding> {
  static constexpr ObjectType type{"java.math.RoundingMode"};
};

template <>
struct Java<MathContext> {
  static constexpr ObjectType type{"java.math.MathContext"};
  static void append(Text& text, MathContext math) {
    text.append("precision=");
    java::append(text, math.precision);
    text.append(" roundingMode=");
    text.append(enum_name(math.rounding));
  }
};

}  // namespace sluice::painless::java_time
