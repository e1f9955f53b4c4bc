#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/library/collections/elements.hpp"
#include "painless/library/collections/optional.hpp"
#include "painless/library/streams/collector.hpp"
#include "painless/library/streams/statistics.hpp"

namespace sluice::painless::collections {
namespace {

/// A function whose first argument is a collector's state. It checks the type, since a script can call it
/// too.
template <class State, class Body>
const Function* on_state(Context& context, Body body) {
  return make_function(context, [body](Context& run, std::span<const Value> arguments) -> Result<Value> {
    constexpr bool takes_item =
        std::is_invocable_v<Body, Context&, decltype(Binding<State>::from({})), Value>;
    if (arguments.size() != (takes_item ? 2 : 1)) return wrong_argument_count(run);
    if (const Result<Value> state = admit(run, Binding<State>::type, arguments[0]); !state) return state;
    if constexpr (takes_item) {
      return then_give(body(run, Binding<State>::from(arguments[0]), arguments[1]), Value());
    } else {
      return body(run, Binding<State>::from(arguments[0]));
    }
  });
}

Collector* make(Context& context, const Function* supplier, const Function* accumulator,
                const Function* finisher = nullptr) {
  return context.arena().make<Collector>(supplier, accumulator, finisher);
}

const Function& new_list(Context& context) {
  return *make_function(context, [](Context& run) { return Value(List::make(run.arena())); });
}

const Function& new_map(Context& context) {
  return *make_function(context, [](Context& run) { return Value(Map::make(run.arena())); });
}

Collector* to_collection(Context& context, const Function& supplier) {
  return make(context, &supplier, on_state<Elements>(context, [](Context& run, Elements target, Value item) {
                return add(run, target, item).error();
              }));
}

Collector* to_list(Context& context) { return to_collection(context, new_list(context)); }

Collector* to_set(Context& context) {
  Collector* collector = to_collection(context, *make_function(context, [](Context& run) {
                                         return Value(make_set(run.arena(), *Map::make(run.arena())));
                                       }));
  collector->unordered = true;
  return collector;
}

Collector* joining_within(Context& context, std::string_view separator, std::string_view prefix,
                          std::string_view suffix) {
  const auto add_text = [](Context& run, List& parts, Value item) {
    if (!item.is_string() && !item.is_null() && !is_instance(item, "CharSequence")) {
      return cannot_cast(run, item, "java.lang.CharSequence");
    }
    return append(run, parts, java::to_string(run.arena(), item));
  };
  const auto join = [=](Context& run, const List& parts) {
    Text text(run.arena());
    text.append(prefix);
    append_joined(text, parts.items(), separator);
    text.append(suffix);
    return Value(text.finish());
  };
  return make(context, &new_list(context), on_state<List>(context, add_text), on_state<List>(context, join));
}

Collector* joining_with(Context& context, std::string_view separator) {
  return joining_within(context, separator, "", "");
}
Collector* joining(Context& context) { return joining_with(context, ""); }

Collector* mapping(Context& context, const Function& function, const Collector& downstream) {
  auto* collector = context.arena().make<Collector>(downstream);
  collector->accumulator =
      make_function(context, [&function, &downstream](Context& run, Value state, Value item) {
        return then(function(run, item),
                    [&](Value mapped) { return (*downstream.accumulator)(run, state, mapped); });
      });
  return collector;
}

Collector* collecting_and_then(Context& context, const Collector& downstream, const Function& function) {
  auto* collector = context.arena().make<Collector>(downstream);
  collector->finisher = make_function(context, [&function, &downstream](Context& run, Value state) {
    return then(downstream.finish(run, state), [&](Value result) { return function(run, result); });
  });
  return collector;
}

/// Its state is a list of the result so far, or an empty one.
Collector* reducing_from(Context& context, const Function& start, const Function& operation, bool optional) {
  const auto combine = [&operation](Context& run, List& state, Value item) {
    if (state.empty()) return append(run, state, item);
    return then(operation(run, state[0], item),
                [&](Value result) { return set_item(run, state, 0, result).error(); });
  };
  const auto finish = [optional](Context& run, const List& state) {
    const Value result = state.empty() ? Value() : state[0];
    return optional ? make_optional(run, Kind::null, result) : result;
  };
  return make(context, &start, on_state<List>(context, combine), on_state<List>(context, finish));
}

Collector* reducing(Context& context, const Function& operation) {
  return reducing_from(context, new_list(context), operation, true);
}

Collector* reducing_onto(Context& context, Value initial, const Function& operation) {
  const Function* start =
      make_function(context, [initial](Context& run) { return Value(List::of(run.arena(), {&initial, 1})); });
  return reducing_from(context, *start, operation, false);
}

Collector* mapping_and_reducing(Context& context, Value initial, const Function& function,
                                const Function& operation) {
  return mapping(context, function, *reducing_onto(context, initial, operation));
}

template <int sign>
Collector* extreme_by(Context& context, const Function& comparator) {
  return reducing(context, *choose_by<sign>(context, comparator));
}

template <Kind element>
Collector* summarizing(Context& context, const Function& function) {
  const Function* start = make_function(
      context, [](Context& run) { return Value(run.arena().make<Statistics>(Summary(element))); });
  const Function* count = on_state<Function>(
      context, [](Context& run, const Function& state, Value number) { return state(run, number).error(); });
  return mapping(context, function, *make(context, start, count));
}

template <Kind element, auto part>
Collector* summing_up(Context& context, const Function& function) {
  Collector* collector = summarizing<element>(context, function);
  collector->finisher = on_state<Statistics>(
      context, [](Context&, const Statistics& state) { return Value((state.summary.*part)()); });
  return collector;
}

Collector* counting(Context& context) {
  return summing_up<Kind::int64, &Summary::count>(
      context, *make_function(context, [](Context&, Value) { return Value(1); }));
}

/// Finishes each group of a map.
const Function* finishing_groups(Context& context, const Collector& downstream) {
  if (downstream.finisher == nullptr) return nullptr;
  const Function* finish = make_function(
      context, [&downstream](Context& run, Value, Value group) { return downstream.finish(run, group); });
  return on_state<Map>(context, [finish](Context& run, Map& groups) {
    return then_give(replace_values(run, groups, *finish), Value(&groups));
  });
}

Collector* grouping_into(Context& context, const Function& classifier, const Function& supplier,
                         const Collector& downstream) {
  const Function* start =
      make_function(context, [&downstream](Context& run, Value) { return (*downstream.supplier)(run); });
  const auto add_to_group = [&classifier, &downstream, start](Context& run, Map& groups, Value item) {
    const Result<Value> group = then(classifier(run, item), [&](Value key) -> Result<Value> {
      if (key.is_null()) return run.fail(errors::null_pointer, "element cannot be mapped to a null key");
      return compute_if_absent(run, groups, key, *start);
    });
    return then(group, [&](Value state) { return (*downstream.accumulator)(run, state, item).error(); });
  };
  return make(context, &supplier, on_state<Map>(context, add_to_group),
              finishing_groups(context, downstream));
}

Collector* grouping_with(Context& context, const Function& classifier, const Collector& downstream) {
  return grouping_into(context, classifier, new_map(context), downstream);
}

Collector* grouping(Context& context, const Function& classifier) {
  return grouping_with(context, classifier, *to_list(context));
}

Collector* partitioning_with(Context& context, const Function& predicate, const Collector& downstream) {
  const Function* classifier = make_function(
      context, [&predicate](Context& run, Value item) { return as_value(predicate.test(run, item)); });
  const Function* start = make_function(context, [&downstream](Context& run) -> Result<Value> {
    Map* parts = make_map(run.arena(), linked_hash_map);
    for (const bool key : {false, true}) {
      const Result<Value> state = (*downstream.supplier)(run);
      if (!state) return state;
      parts->add(Key(Value(key)), *state);
    }
    return parts;
  });
  return grouping_into(context, *classifier, *start, downstream);
}

Collector* partitioning(Context& context, const Function& predicate) {
  return partitioning_with(context, predicate, *to_list(context));
}

Status put_unique(Context& context, Map& map, Value key, Value value) {
  if (value.is_null()) return context.fail(errors::null_pointer);
  return then(put(context, map, key, value), [&](Value earlier) {
    if (earlier.is_null()) return Status{};
    return context.fail(errors::illegal_state, "Duplicate key {} (attempted merging values {} and {})", key,
                        earlier, value);
  });
}

/// Without a `merger`, keys must be unique.
Collector* mapping_pairs(Context& context, const Function& key_of, const Function& value_of,
                         const Function* merger, const Function& supplier) {
  const auto add_pair = [&key_of, &value_of, merger](Context& run, Map& map, Value item) {
    return then(key_of(run, item), [&](Value key) {
      return then(value_of(run, item), [&](Value value) {
        return merger != nullptr ? merge(run, map, key, value, *merger).error()
                                 : put_unique(run, map, key, value);
      });
    });
  };
  return make(context, &supplier, on_state<Map>(context, add_pair));
}

Collector* to_map(Context& context, const Function& key_of, const Function& value_of) {
  return mapping_pairs(context, key_of, value_of, nullptr, new_map(context));
}

Collector* to_map_into(Context& context, const Function& key_of, const Function& value_of,
                       const Function& merger, const Function& supplier) {
  return mapping_pairs(context, key_of, value_of, &merger, supplier);
}

Collector* to_map_merging(Context& context, const Function& key_of, const Function& value_of,
                          const Function& merger) {
  return to_map_into(context, key_of, value_of, merger, new_map(context));
}

// The start of each example.
#define COLLECT "[1, 2, 3, 4].stream().collect(Collectors."

constexpr Member members[] = {
    static_method<summing_up<Kind::float64, &Summary::average>>(
        "averagingDouble", {COLLECT "averagingDouble(x -> x / 4.0))", "0.625"}),
    static_method<summing_up<Kind::int32, &Summary::average>>("averagingInt",
                                                              {COLLECT "averagingInt(x -> x))", "2.5"}),
    static_method<summing_up<Kind::int64, &Summary::average>>("averagingLong",
                                                              {COLLECT "averagingLong(x -> x))", "2.5"}),
    static_method<collecting_and_then>(
        "collectingAndThen",
        {COLLECT "collectingAndThen(Collectors.toList(), l -> l.join('+')))", "1+2+3+4"}),
    static_method<counting>("counting", {COLLECT "counting())", "4"}),
    static_method<grouping>("groupingBy", {COLLECT "groupingBy(x -> x % 2))", "{0=[2, 4], 1=[1, 3]}"}),
    static_method<grouping_with>(
        "groupingBy", {COLLECT "groupingBy(x -> x % 3, Collectors.counting()))", "{0=1, 1=2, 2=1}"}),
    static_method<grouping_into>(
        "groupingBy",
        {COLLECT "groupingBy(x -> -x % 2, TreeMap::new, Collectors.toSet()))", "{-1=[1, 3], 0=[2, 4]}"}),
    static_method<joining>("joining", {"['a', 'b'].stream().collect(Collectors.joining())", "ab"}),
    static_method<joining_with>("joining",
                                {"['a', null].stream().collect(Collectors.joining('-'))", "a-null"}),
    static_method<joining_within>(
        "joining", {"['a', 'b'].stream().collect(Collectors.joining('-', '<', '>'))", "<a-b>"}),
    static_method<mapping>("mapping", {COLLECT "mapping(x -> -x, Collectors.toList()))", "[-1, -2, -3, -4]"}),
    static_method<extreme_by<1>>("maxBy", {COLLECT "maxBy((a, b) -> a % 2 - b % 2))", "Optional[1]"}),
    static_method<extreme_by<-1>>("minBy", {COLLECT "minBy((a, b) -> a % 2 - b % 2))", "Optional[2]"}),
    static_method<partitioning>("partitioningBy",
                                {COLLECT "partitioningBy(x -> x > 0))", "{false=[], true=[1, 2, 3, 4]}"}),
    static_method<partitioning_with>(
        "partitioningBy",
        {COLLECT "partitioningBy(x -> x > 1, Collectors.counting()))", "{false=1, true=3}"}),
    static_method<reducing>("reducing", {COLLECT "reducing((a, b) -> a * b))", "Optional[24]"}),
    static_method<reducing_onto>("reducing", {COLLECT "reducing(10, (a, b) -> a + b))", "20"}),
    static_method<mapping_and_reducing>("reducing",
                                        {COLLECT "reducing('n', x -> -x, (a, b) -> a + b))", "n-1-2-3-4"}),
    static_method<summarizing<Kind::float64>>(
        "summarizingDouble",
        {COLLECT "summarizingDouble(x -> x))",
         "DoubleSummaryStatistics{count=4, sum=10.000000, min=1.000000, average=2.500000, max=4.000000}"}),
    static_method<summarizing<Kind::int32>>(
        "summarizingInt", {COLLECT "summarizingInt(x -> x))",
                           "IntSummaryStatistics{count=4, sum=10, min=1, average=2.500000, max=4}"}),
    static_method<summarizing<Kind::int64>>(
        "summarizingLong", {COLLECT "summarizingLong(x -> x))",
                            "LongSummaryStatistics{count=4, sum=10, min=1, average=2.500000, max=4}"}),
    static_method<summing_up<Kind::float64, &Summary::narrow_sum>>(
        "summingDouble", {COLLECT "summingDouble(x -> x / 10.0))", "1.0"}),
    static_method<summing_up<Kind::int32, &Summary::narrow_sum>>("summingInt",
                                                                 {COLLECT "summingInt(x -> 1 << 30))", "0"}),
    static_method<summing_up<Kind::int64, &Summary::narrow_sum>>(
        "summingLong", {COLLECT "summingLong(x -> 1 << 30))", "4294967296"}),
    static_method<to_collection>(
        "toCollection",
        {COLLECT "toCollection(() -> new TreeSet(Comparator.reverseOrder())))", "[4, 3, 2, 1]"}),
    static_method<to_list>("toList", {COLLECT "toList())", "[1, 2, 3, 4]"}),
    static_method<to_map>("toMap",
                          {COLLECT "toMap(x -> 'n' + x, Function.identity()))", "{n1=1, n2=2, n3=3, n4=4}"}),
    static_method<to_map_merging>("toMap",
                                  {COLLECT "toMap(x -> x % 2, x -> x, (a, b) -> a + b))", "{0=6, 1=4}"}),
    static_method<to_map_into>(
        "toMap", {COLLECT "toMap(x -> x % 2, x -> x, (a, b) -> b, LinkedHashMap::new))", "{1=3, 0=4}"}),
    static_method<to_set>("toSet",
                          {"['weir', 'dam', 'weir'].stream().collect(Collectors.toSet())", "[weir, dam]"}),
};

}  // namespace

extern constexpr Class collectors_class{.name = "java.util.stream.Collectors", .members = members};

}  // namespace sluice::painless::collections
