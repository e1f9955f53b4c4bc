#include "painless/library/collections/functions.hpp"

#include "document/java.hpp"
#include "painless/library/collections/classes.hpp"
#include "painless/library/collections/ordering.hpp"

// java.util.function. Every Function is of the class Lambda, which implements all the interfaces.
namespace sluice::painless::collections {
namespace {

/// `first.andThen(second)`
class Chain final : public Function {
 public:
  static constexpr ObjectType chain_type{object_type.java_name};

  Chain(const Function& first, const Function& second, const Function& consumer)
      : Function(chain_type), for_consumers(consumer), first_(first), second_(second) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    const Context::Call call(context);
    return then(first_.invoke(context, arguments), [&](Value result) { return second_(context, result); });
  }

  const Function& for_consumers;

 private:
  const Function& first_;
  const Function& second_;
};

const Function* and_then(Context& context, const Function& self, const Function& next) {
  const Function* both =
      make_function(context, [&self, &next](Context& run, std::span<const Value> arguments) {
        return then(as_consumer(self).invoke(run, arguments),
                    [&](Value) { return as_consumer(next).invoke(run, arguments); });
      });
  return context.arena().make<Chain>(self, next, *both);
}

const Function* compose(Context& context, const Function& self, const Function& earlier) {
  return and_then(context, earlier, self);
}

template <class Returned, class... Arguments>
Result<Returned> call(Context& context, const Function& self, Arguments... arguments) {
  return convert<Returned>(context, self(context, arguments...));
}

template <class... Arguments>
Status accept(Context& context, const Function& self, Arguments... arguments) {
  return as_consumer(self)(context, arguments...).error();
}

/// `or` if `decisive` is true, and otherwise `and`.
template <bool decisive>
const Function* connect(Context& context, const Function& self, const Function& other) {
  return make_function(context, [&self, &other](Context& run, std::span<const Value> arguments) {
    const Result<bool> first = convert<bool>(run, self.invoke(run, arguments));
    return as_value(!first || *first == decisive ? first : convert<bool>(run, other.invoke(run, arguments)));
  });
}

const Function* negate(Context& context, const Function& self) {
  return make_function(context, [&self](Context& run, std::span<const Value> arguments) {
    return then(convert<bool>(run, self.invoke(run, arguments)), [](bool holds) { return Value(!holds); });
  });
}

const Function* is_equal(Context& context, Value target) {
  return make_function(
      context, [target](Context& run, Value other) { return Value(counted_equals(run, target, other)); });
}

using Int = std::int32_t;
using Long = std::int64_t;

constexpr Member apply_row =
    method<call<Value, Value>>("apply", {"def run(Function f) { f.apply(2) } run(x -> x + 1)", "3"});
constexpr Member apply_two_row = method<call<Value, Value, Value>>(
    "apply", {"def run(BiFunction f) { f.apply(2, 3) } run((a, b) -> a * b)", "6"});
constexpr Member and_then_row = method<and_then>(
    "andThen", {"Function.identity().andThen(x -> x + 1).andThen(x -> 2 * x).apply(3)", "8"});
constexpr Member compose_row =
    method<compose>("compose", {"Function.identity().compose(x -> x + 1).compose(x -> 2 * x).apply(3)", "7"});
constexpr Member identity_row = static_method<identity>("identity", {"Function.identity().apply(3)", "3"});
constexpr Member accept_two_row = method<accept<Value, Value>>(
    "accept", {"void run(BiConsumer f) { f.accept('a', 1); } def map = [:]; run(map::put); map", "{a=1}"});
constexpr Member and_row =
    method<connect<false>>("and", {"Predicate.isEqual(1).and(x -> x > 1).test(1)", "false"});
constexpr Member or_row =
    method<connect<true>>("or", {"Predicate.isEqual(1).or(x -> x > 1).test(2)", "true"});
constexpr Member negate_row = method<negate>("negate", {"Predicate.isEqual(1).negate().test(1)", "false"});
constexpr Member test_row =
    method<call<bool, Value>>("test", {"def run(Predicate p) { p.test(1) } run(x -> x > 0)", "true"});
constexpr Member to_int_row = method<call<Int, Value>>(
    "applyAsInt", {"def run(ToIntFunction f) { f.applyAsInt('ab') } run(x -> x.length())", "2"});
constexpr Member to_long_row = method<call<Long, Value>>(
    "applyAsLong", {"def run(ToLongFunction f) { f.applyAsLong(1) } run(x -> x) << 40", "1099511627776"});
constexpr Member to_double_row = method<call<double, Value>>(
    "applyAsDouble", {"def run(ToDoubleFunction f) { f.applyAsDouble(1) } run(x -> x)", "1.0"});

constexpr Member function[] = {apply_row, and_then_row, compose_row, identity_row};
constexpr Member from_primitive[] = {apply_row};
constexpr Member bi_function[] = {apply_two_row, and_then_row};
constexpr Member binary_operator[] = {
    static_method<choose_by<1>>("maxBy",
                                {"BinaryOperator.maxBy(Comparator.naturalOrder()).apply(1, 2)", "2"}),
    static_method<choose_by<-1>>("minBy",
                                 {"BinaryOperator.minBy(Comparator.naturalOrder()).apply(1, 2)", "1"}),
};
constexpr Member consumer[] = {
    method<accept<Value>>(
        "accept",
        {"void run(Consumer f) { f.andThen(f).accept(1); } def seen = []; run(seen::add); seen", "[1, 1]"}),
    and_then_row,
};
constexpr Member bi_consumer[] = {accept_two_row, and_then_row};
constexpr Member mixed_consumer[] = {accept_two_row};
constexpr Member predicate[] = {
    test_row, and_row, or_row, negate_row,
    static_method<is_equal>("isEqual", {"Predicate.isEqual([1]).test([1])", "true"})};
constexpr Member primitive_predicate[] = {test_row, and_row, or_row, negate_row};
constexpr Member bi_predicate[] = {
    method<call<bool, Value, Value>>(
        "test", {"def run(BiPredicate p) { p.test(1, 2) } run((a, b) -> a > b)", "false"}),
    and_row, or_row, negate_row};
constexpr Member supplier[] = {
    method<call<Value>>("get", {"def run(Supplier s) { s.get() } run(() -> 'weir')", "weir"})};
constexpr Member boolean_supplier[] = {method<call<bool>>(
    "getAsBoolean", {"def run(BooleanSupplier s) { s.getAsBoolean() } run(() -> true)", "true"})};
constexpr Member int_supplier[] = {
    method<call<Int>>("getAsInt", {"def run(IntSupplier s) { s.getAsInt() } run(() -> 1)", "1"})};
constexpr Member long_supplier[] = {method<call<Long>>(
    "getAsLong", {"def run(LongSupplier s) { s.getAsLong() } run(() -> 1) << 40", "1099511627776"})};
constexpr Member double_supplier[] = {method<call<double>>(
    "getAsDouble", {"def run(DoubleSupplier s) { s.getAsDouble() } run(() -> 1)", "1.0"})};
constexpr Member giving_int[] = {to_int_row};
constexpr Member giving_long[] = {to_long_row};
constexpr Member giving_double[] = {to_double_row};
constexpr Member int_operator[] = {to_int_row, and_then_row, compose_row, identity_row};
constexpr Member long_operator[] = {to_long_row, and_then_row, compose_row, identity_row};
constexpr Member double_operator[] = {to_double_row, and_then_row, compose_row, identity_row};
constexpr Member two_giving_int[] = {method<call<Int, Value, Value>>(
    "applyAsInt", {"def run(IntBinaryOperator f) { f.applyAsInt(1, 2) } run(Integer::max)", "2"})};
constexpr Member two_giving_long[] = {method<call<Long, Value, Value>>(
    "applyAsLong", {"def run(LongBinaryOperator f) { f.applyAsLong(1, 2) } run((a, b) -> a + b)", "3"})};
constexpr Member two_giving_double[] = {method<call<double, Value, Value>>(
    "applyAsDouble",
    {"def run(ToDoubleBiFunction f) { f.applyAsDouble(1, 2) } run((a, b) -> a + b)", "3.0"})};

constexpr Class classes[] = {
    {"java.util.function.BiConsumer", {}, bi_consumer},
    {"java.util.function.BiFunction", {}, bi_function},
    {"java.util.function.BinaryOperator", "BiFunction", binary_operator},
    {"java.util.function.BiPredicate", {}, bi_predicate},
    {"java.util.function.BooleanSupplier", {}, boolean_supplier},
    {"java.util.function.Consumer", {}, consumer},
    {"java.util.function.Function", {}, function},
    {"java.util.function.Predicate", {}, predicate},
    {"java.util.function.Supplier", {}, supplier},
    {"java.util.function.UnaryOperator", "Function"},
    {"java.util.function.IntBinaryOperator", {}, two_giving_int},
    {"java.util.function.IntConsumer", {}, consumer},
    {"java.util.function.IntFunction", {}, from_primitive},
    {"java.util.function.IntPredicate", {}, primitive_predicate},
    {"java.util.function.IntSupplier", {}, int_supplier},
    {"java.util.function.IntUnaryOperator", {}, int_operator},
    {"java.util.function.ObjIntConsumer", {}, mixed_consumer},
    {"java.util.function.ToIntFunction", {}, giving_int},
    {"java.util.function.ToIntBiFunction", {}, two_giving_int},
    {"java.util.function.LongToIntFunction", {}, giving_int},
    {"java.util.function.DoubleToIntFunction", {}, giving_int},
    {"java.util.function.LongBinaryOperator", {}, two_giving_long},
    {"java.util.function.LongConsumer", {}, consumer},
    {"java.util.function.LongFunction", {}, from_primitive},
    {"java.util.function.LongPredicate", {}, primitive_predicate},
    {"java.util.function.LongSupplier", {}, long_supplier},
    {"java.util.function.LongUnaryOperator", {}, long_operator},
    {"java.util.function.ObjLongConsumer", {}, mixed_consumer},
    {"java.util.function.ToLongFunction", {}, giving_long},
    {"java.util.function.ToLongBiFunction", {}, two_giving_long},
    {"java.util.function.IntToLongFunction", {}, giving_long},
    {"java.util.function.DoubleToLongFunction", {}, giving_long},
    {"java.util.function.DoubleBinaryOperator", {}, two_giving_double},
    {"java.util.function.DoubleConsumer", {}, consumer},
    {"java.util.function.DoubleFunction", {}, from_primitive},
    {"java.util.function.DoublePredicate", {}, primitive_predicate},
    {"java.util.function.DoubleSupplier", {}, double_supplier},
    {"java.util.function.DoubleUnaryOperator", {}, double_operator},
    {"java.util.function.ObjDoubleConsumer", {}, mixed_consumer},
    {"java.util.function.ToDoubleFunction", {}, giving_double},
    {"java.util.function.ToDoubleBiFunction", {}, two_giving_double},
    {"java.util.function.IntToDoubleFunction", {}, giving_double},
    {"java.util.function.LongToDoubleFunction", {}, giving_double},
    {.name = Function::object_type.java_name,
     .extends =
         "Comparator BiConsumer BinaryOperator BiPredicate BooleanSupplier Consumer Predicate Supplier "
         "UnaryOperator "
         "IntBinaryOperator IntConsumer IntFunction IntPredicate IntSupplier IntUnaryOperator ObjIntConsumer "
         "ToIntFunction ToIntBiFunction LongToIntFunction DoubleToIntFunction LongBinaryOperator "
         "LongConsumer LongFunction LongPredicate LongSupplier LongUnaryOperator ObjLongConsumer "
         "ToLongFunction ToLongBiFunction IntToLongFunction DoubleToLongFunction DoubleBinaryOperator "
         "DoubleConsumer DoubleFunction DoublePredicate DoubleSupplier DoubleUnaryOperator ObjDoubleConsumer "
         "ToDoubleFunction ToDoubleBiFunction IntToDoubleFunction LongToDoubleFunction",
     .hidden = true},
};

}  // namespace

std::span<const Class> function_classes() { return classes; }

Status wrong_argument_count(Context& context) {
  return context.fail(errors::class_cast, "the function takes another number of arguments");
}

const Function* identity(Context& context) {
  return make_function(context, [](Context&, Value argument) { return argument; });
}

const Function& as_consumer(const Function& function) {
  return &function.type() == &Chain::chain_type ? static_cast<const Chain&>(function).for_consumers
                                                : function;
}

}  // namespace sluice::painless::collections
