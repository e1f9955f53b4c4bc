#include "painless/library/collections/ordering.hpp"

namespace sluice::painless::collections {
namespace {

using Comparator = const Function*;

Result<std::int32_t> compare(Context& context, const Function& self, Value a, Value b) {
  return Order{&self}(context, a, b);
}

Comparator natural_order(Context& context) { return as_function(context, {}); }
Comparator reverse_order(Context& context) { return reversed(context, {}); }

template <class Compared>
Comparator comparing_with(Context& context, const Function& key, Order order) {
  return make_function(context, [&key, order](Context& run, Value a, Value b) {
    return then(convert<Compared>(run, key(run, a)), [&](Compared first) {
      return then(convert<Compared>(run, key(run, b)),
                  [&](Compared second) { return as_value(order(run, first, second)); });
    });
  });
}

template <class Compared>
Comparator comparing(Context& context, const Function& key) {
  return comparing_with<Compared>(context, key, {});
}

Comparator then_by(Context& context, const Function& self, const Function& next) {
  return make_function(context, [&self, &next](Context& run, Value a, Value b) {
    const Result<std::int32_t> sign = compare(run, self, a, b);
    return as_value(sign && *sign == 0 ? compare(run, next, a, b) : sign);
  });
}

Comparator then_comparing_with(Context& context, const Function& self, const Function& key, Order order) {
  return then_by(context, self, *comparing_with<Value>(context, key, order));
}

template <class Compared>
Comparator then_comparing(Context& context, const Function& self, const Function& key) {
  return then_by(context, self, *comparing<Compared>(context, key));
}

/// `sign` is what comparing null with anything else gives. Without a comparator, all else is equal.
template <int sign>
Comparator placing_nulls(Context& context, Order order) {
  return make_function(context, [order](Context& run, Value a, Value b) -> Result<Value> {
    if (a.is_null() != b.is_null()) return a.is_null() ? sign : -sign;
    return a.is_null() || order.function == nullptr ? 0 : as_value(order(run, a, b));
  });
}

constexpr Member members[] = {
    method<compare>("compare", {"Comparator.naturalOrder().compare('a', 'd')", "-3"}),
    static_method<comparing<Value>>("comparing",
                                    {"Comparator.comparing(x -> x.length()).compare('aa', 'b')", "1"}),
    static_method<comparing_with<Value>>(
        "comparing", {"Comparator.comparing(x -> x.length(), (a, b) -> b - a).compare('aaa', 'b')", "-2"}),
    static_method<comparing<double>>("comparingDouble",
                                     {"Comparator.comparingDouble(x -> x).compare(1, 1.5)", "-1"}),
    static_method<comparing<std::int32_t>>("comparingInt",
                                           {"Comparator.comparingInt(x -> x.size()).compare([1], [])", "1"}),
    static_method<comparing<std::int64_t>>("comparingLong",
                                           {"Comparator.comparingLong(x -> x).compare(1, 1L)", "0"}),
    static_method<natural_order>("naturalOrder", {"Comparator.naturalOrder().compare(1, 5)", "-1"}),
    static_method<placing_nulls<-1>>(
        "nullsFirst",
        {"def list = [2, null, 1]; list.sort(Comparator.nullsFirst(Comparator.naturalOrder())); list",
         "[null, 1, 2]"}),
    static_method<placing_nulls<1>>(
        "nullsLast",
        {"def list = [2, null, 1]; list.sort(Comparator.nullsLast(null)); list", "[2, 1, null]"}),
    static_method<reverse_order>("reverseOrder", {"Comparator.reverseOrder().compare(1, 5)", "1"}),
    method<reversed>("reversed",
                     {"Comparator.comparing(x -> x.length()).reversed().compare('aa', 'b')", "-1"}),
    method<then_by>(
        "thenComparing",
        {"Comparator.comparing(x -> 0).thenComparing(Comparator.naturalOrder()).compare(1, 2)", "-1"}),
    method<then_comparing_with>(
        "thenComparing",
        {"Comparator.comparing(x -> 0).thenComparing(x -> -x, Comparator.naturalOrder()).compare(1, 2)",
         "1"}),
    method<then_comparing<double>>(
        "thenComparingDouble",
        {"Comparator.comparing(x -> 0).thenComparingDouble(x -> x).compare(2, 1.5)", "1"}),
    method<then_comparing<std::int32_t>>(
        "thenComparingInt", {"Comparator.comparing(x -> 0).thenComparingInt(x -> -x).compare(1, 2)", "1"}),
    method<then_comparing<std::int64_t>>(
        "thenComparingLong", {"Comparator.comparing(x -> 0).thenComparingLong(x -> x).compare(1, 2L)", "-1"}),
};

}  // namespace

extern constexpr Class comparator_class{.name = comparator_type.name, .members = members};

}  // namespace sluice::painless::collections
