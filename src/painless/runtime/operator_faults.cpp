#include "painless/runtime/operator_faults.hpp"

#include "painless/runtime/casts.hpp"
#include "processors/fields/class_cast.hpp"

namespace sluice::painless {
namespace {

bool is_primitive(Value value) { return value.is_boolean() || is_number(value.kind()); }

/// The primitive type whose version of an operator serves these; null for the version that takes objects.
Kind linked_kind(Value left, Value right) {
  if (!is_primitive(left) || !is_primitive(right)) return Kind::null;
  return left.is_boolean() && right.is_boolean() ? Kind::boolean : promoted(left.kind(), right.kind());
}

Status null_operand(Context& context, std::string_view name) {
  return context.fail(errors::null_pointer, R"x(Cannot invoke "Object.getClass()" because "{}" is null)x",
                      name);
}

Status not_integral(Context& context, Value operand) {
  if (operand.is_null()) return null_operand(context, "o");
  return context.fail(errors::class_cast, "Cannot convert [{}] to an integral value.",
                      class_name_of(operand));
}

Status not_for_type(Context& context, Operator op, Kind kind) {
  return context.fail(errors::class_cast, "Cannot apply [{}] operation to type [{}]", symbol_of(op),
                      primitive_name(kind));
}

/// How the JVM fails to unbox an operand as a number of this kind.
Status not_unboxed(Context& context, Value operand, Kind wanted) {
  if (operand.is_null()) {
    return context.fail(errors::null_pointer,
                        R"x(Cannot invoke "java.lang.Number.longValue()" because the return value of )x"
                        R"x("sun.invoke.util.ValueConversions.primitiveConversion(sun.invoke.util.Wrapper, )x"
                        R"x(Object, boolean)" is null)x");
  }
  if (!is_primitive(operand)) return cannot_cast(context.arena(), operand, "java.lang.Number");
  return context.fail(errors::class_cast, "Cannot cast {} to {}", class_name_of(operand),
                      class_name_of(convert_number(0, wanted)));
}

Status inapplicable_shift(Context& context, Operator op, Value left, Value right) {
  if (left.is_null()) return null_operand(context, "args[0]");
  if (!right.is_integral()) return not_unboxed(context, right, Kind::int64);
  return is_primitive(left) ? not_for_type(context, op, left.kind()) : not_integral(context, left);
}

}  // namespace

Status inapplicable(Context& context, Operator op, Value left, Value right) {
  if (shifts(op)) return inapplicable_shift(context, op, left, right);
  if (const Kind kind = linked_kind(left, right); kind != Kind::null) {
    if (left.is_boolean() != right.is_boolean()) return not_unboxed(context, true, kind);
    return not_for_type(context, op, kind == Kind::boolean ? kind : Kind::float32);  // even for a double
  }
  if (op >= Operator::bit_and) return not_integral(context, left.is_integral() ? right : left);
  if (left.is_null() || right.is_null()) return null_operand(context, left.is_null() ? "left" : "right");
  const Operator named = op == Operator::greater_or_equal ? Operator::greater : op;  // as in Elasticsearch
  return context.fail(errors::class_cast, "Cannot apply [{}] operation to types [{}] and [{}].",
                      symbol_of(named), class_name_of(left), class_name_of(right));
}

Status inapplicable(Context& context, char symbol, Value operand) {
  if (operand.is_null()) return null_operand(context, "args[0]");
  const auto sign = static_cast<char16_t>(symbol);
  if (!is_primitive(operand)) {
    return context.fail(errors::class_cast, "Cannot apply [{}] operation to type [{}].", sign,
                        class_name_of(operand));
  }
  return context.fail(
      errors::class_cast,
      symbol == '~' ? "Cannot apply not [{}] to type [{}]" : "Cannot apply [{}] operation to type [{}]", sign,
      primitive_name(operand.kind()));
}

Result<Value> Narrowing::check(Context& context, Operator op, Value left, Value right,
                               Result<Value> result) const {
  const Kind wanted = to_left_kind ? left.kind() : to;
  const bool is_linked = !left.is_null() && (shifts(op) || !right.is_null());
  const Kind given = compares(op) ? Kind::boolean : linked_kind(left, shifts(op) ? left : right);
  if (is_linked && (wanted == Kind::boolean) != (given == Kind::boolean)) {
    return context.fail(errors::class_cast, "Cannot cast {} to {}",
                        given == Kind::null ? "class java.lang.Object" : primitive_name(given),
                        primitive_name(wanted));
  }
  if (!result || !result->is_string() || !is_number(wanted)) return result;
  return is_linked ? not_unboxed(context, *result, wanted)
                   : context.fail(errors::class_cast, "Cannot convert [class java.lang.String] to a Number");
}

}  // namespace sluice::painless
