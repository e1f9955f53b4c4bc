#pragma once

#include <cstdint>

#include "painless/library/collections/functions.hpp"

namespace sluice::painless {
namespace collections {

/// A Comparator. Null stands for the natural order.
struct Order {
  const Function* function = nullptr;

  Result<std::int32_t> operator()(Context& context, Value a, Value b) const;
  [[nodiscard]] Value value() const { return function != nullptr ? Value(function) : Value(); }
};

const Function* as_function(Context& context, Order order);
const Function* reversed(Context& context, Order order);

/// A stable sort, which is safe with a comparator that fails, contradicts itself or changes the list.
Status sort(Context& context, List& list, Order order);

/// The greater of the two if `sign` is 1, the lesser if it is -1, and the first if they are equal.
Result<Value> extreme(Context& context, Order order, int sign, Value first, Value second);

/// A BinaryOperator that gives the `extreme`.
template <int sign>
const Function* choose_by(Context& context, const Function& comparator) {
  return make_function(context, [&comparator](Context& run, Value a, Value b) {
    return extreme(run, {&comparator}, sign, a, b);
  });
}

}  // namespace collections

template <>
struct Binding<collections::Order> {
  static constexpr JavaType type{Binding<Function>::type.name, kinds_of(Kind::null),
                                 Binding<Function>::accepts};
  static collections::Order from(Value value) {
    return {value.is_null() ? nullptr : &Binding<Function>::from(value)};
  }
};

}  // namespace sluice::painless
