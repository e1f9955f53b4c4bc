#include "painless/library/groups.hpp"

namespace sluice::painless {

extern const Class big_decimal_class, big_integer_class, boolean_class, byte_class, comparable_class,
    decimal_format_class, double_class, float_class, format_symbols_class, integer_class, long_class,
    math_class, math_context_class, number_class, number_format_class, random_class, rounding_mode_class,
    short_class, strict_math_class;

Classes number_classes() {
  static constexpr const Class* classes[] = {
      &big_decimal_class,    &big_integer_class,    &boolean_class,       &byte_class,
      &comparable_class,     &decimal_format_class, &double_class,        &float_class,
      &format_symbols_class, &integer_class,        &long_class,          &math_class,
      &math_context_class,   &number_class,         &number_format_class, &random_class,
      &rounding_mode_class,  &short_class,          &strict_math_class};
  return classes;
}

}  // namespace sluice::painless
