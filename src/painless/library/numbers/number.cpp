#include "document/ascii.hpp"
#include "painless/library/numbers/primitive.hpp"
#include "painless/library/text/checks.hpp"
#include "painless/runtime/casts.hpp"

namespace sluice::painless {
namespace {

/// BigInteger and BigDecimal have their own.
template <class T>
T value_as(Value self) {
  return Binding<T>::from(convert_number(self, Value(T{}).kind()));
}

constexpr Member number_members[] = {
    method<value_as<std::int8_t>>("byteValue", {"def n = 200; n.byteValue()", "-56"}),
    method<value_as<double>>("doubleValue", {"def n = 7L; n.doubleValue()", "7.0"}),
    method<value_as<float>>("floatValue", {"def n = 16777217; n.floatValue()", "1.6777216E7"}),
    method<value_as<std::int32_t>>("intValue", {"def n = 1e10; n.intValue()", "2147483647"}),
    method<value_as<std::int64_t>>("longValue", {"def n = -2.9f; n.longValue()", "-2"}),
    method<value_as<std::int16_t>>("shortValue", {"def n = 70000.5; n.shortValue()", "4464"}),
};

/// Reached only for a class that has no order of its own.
Result<std::int32_t> refuse_to_compare(Context& context, Value self, Value /*other*/) {
  return context.fail(errors::unsupported_operation, "[{}] does not support compareTo",
                      java::class_name(self));
}

constexpr Member comparable_members[] = {
    method<refuse_to_compare>("compareTo", {"Comparable c = 'b'; c.compareTo('a')", "1"}),
};

bool parse_boolean(NullableString text) { return text && ascii::equal_ignoring_case(*text, "true"); }
bool both(bool a, bool b) { return a && b; }
bool either(bool a, bool b) { return a || b; }
bool differ(bool a, bool b) { return a != b; }

constexpr Member boolean_members[] = {
    constant("FALSE", false, {"Boolean.FALSE", "false"}),
    constant("TRUE", true, {"Boolean.TRUE", "true"}),
    static_method<Primitive<bool>::compare>("compare", {"Boolean.compare(false, true)", "-1"}),
    static_method<Primitive<bool>::hash_code>("hashCode", {"Boolean.hashCode(true)", "1231"}),
    static_method<both>("logicalAnd", {"Boolean.logicalAnd(true, false)", "false"}),
    static_method<either>("logicalOr", {"Boolean.logicalOr(true, false)", "true"}),
    static_method<differ>("logicalXor", {"Boolean.logicalXor(true, true)", "false"}),
    static_method<parse_boolean>("parseBoolean", {"Boolean.parseBoolean('TRUE')", "true"}),
    static_method<Primitive<bool>::to_string>("toString", {"Boolean.toString(true)", "true"}),
    static_method<Primitive<bool>::same>("valueOf", {"Boolean.valueOf(true)", "true"}),
    method<Primitive<bool>::same>("booleanValue", {"def b = true; b.booleanValue()", "true"}),
    method<Primitive<bool>::compare>("compareTo", {"def b = true; b.compareTo(false)", "1"}),
};

}  // namespace

extern constexpr Class comparable_class{.name = "java.lang.Comparable", .members = comparable_members};
extern constexpr Class number_class{.name = "java.lang.Number", .members = number_members};
extern constexpr Class boolean_class{
    .name = "java.lang.Boolean", .extends = "Comparable", .members = boolean_members, .kind = Kind::boolean};

}  // namespace sluice::painless
