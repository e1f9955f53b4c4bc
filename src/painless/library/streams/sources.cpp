#include <algorithm>
#include <limits>
#include <optional>

#include "painless/library/collections/cursor.hpp"
#include "painless/library/streams/classes.hpp"
#include "painless/library/streams/stream.hpp"

// Where streams come from.
namespace sluice::painless::collections {
namespace {

// The collection is first read when the stream runs, not when it is made.
Value stream_over(Context& context, Collection source, Kind element) {
  const Stream::Plan plan{element, to_int(source.size()), source, source.size()};
  return make_stream(context, plan, [source, cursor = std::optional<Cursor>()](Context& run) mutable {
    if (!cursor) {
      count_scan(run, source.size());
      cursor = Cursor(run, source);
    }
    return cursor->has_next() ? cursor->next(run) : then_give(cursor->check_unchanged(run), Stream::end());
  });
}

template <Kind element>
Value of_array(Context& context, ArrayOf<element> array) {
  return stream_of(context, array.items, element);
}

template <Kind element>
Value empty(Context& context) {
  return stream_of(context, List::make(context.arena(), 0), element);
}

template <class Number, bool closed>
Value range(Context& context, Number from, Number to) {
  const bool is_empty = closed ? from > to : from >= to;
  const Number last = closed || is_empty ? to : to - 1;
  const std::uint64_t distance = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(from);
  Stream::Plan plan{.element = Value(from).kind(), .size = is_empty ? 0 : Stream::unknown};
  if (!is_empty && distance < std::numeric_limits<std::int64_t>::max())
    plan.size = static_cast<std::int64_t>(distance) + 1;
  return make_stream(context, plan, [from, last, done = is_empty](Context& run) mutable {
    if (done) return Stream::end();
    run.step();
    done = from == last;
    return Value(done ? from : from++);
  });
}

template <Kind element>
Result<Value> concat(Context& context, Stream& first, Stream& second) {
  for (Stream* part : {&first, &second}) {
    if (part->plan.element != element)
      return cannot_cast(context, part, Stream::types[index_of_element(element)].java_name);
    if (const Status claimed = part->claim(context); !claimed) return claimed;
  }
  Stream::Plan plan{.element = element, .depth = std::max(first.plan.depth, second.plan.depth) + 1};
  const std::int64_t head = first.exact_size();
  const std::int64_t tail = second.exact_size();
  if (head >= 0 && tail >= 0 && head <= std::numeric_limits<std::int64_t>::max() - tail)
    plan.size = head + tail;
  return make_stream(context, plan, [current = &first, &second](Context& run) mutable {
    const Result<Value> item = current->next(run);
    if (!item || Stream::is_element(item) || current == &second) return item;
    current = &second;
    return second.next(run);
  });
}

class Builder final : public Function {
 public:
  static constexpr ObjectType types[] = {{"java.util.stream.Stream$Builder"},
                                         {"java.util.stream.IntStream$Builder"},
                                         {"java.util.stream.LongStream$Builder"},
                                         {"java.util.stream.DoubleStream$Builder"}};

  Builder(Arena& arena, Kind kind)
      : Function(types[index_of_element(kind)]), element(kind), items(List::make(arena)) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    if (arguments.size() != 1) return wrong_argument_count(context);
    if (items->frozen) return context.fail(errors::illegal_state);
    return then(to_element(context, element, arguments[0]), [&](Value item) {
      items->push_back(item);
      return Value(this);
    });
  }

  const Kind element;
  List* const items;  ///< frozen once the stream is built
};

template <Kind element>
Value builder(Context& context) {
  return context.arena().make<Builder>(context.arena(), element);
}

Result<Value> add_to_builder(Context& context, const Function& self, Value item) {
  return self(context, item);
}

Result<Value> build(Context& context, const Function& self) {
  const auto& filled = static_cast<const Builder&>(self);
  if (std::exchange(filled.items->frozen, true)) return context.fail(errors::illegal_state);
  return stream_of(context, filled.items, filled.element);
}

constexpr Member streamable_members[] = {
    method<stream_of_collection>(
        "stream", {"def list = [1]; def stream = list.stream(); list.add(2); stream.count()", "2"}),
};

constexpr Member builder_members[] = {
    method<add_to_builder>("add", {"DoubleStream.builder().add(1).add(2.5).build().sum()", "3.5"}),
    method<build>("build",
                  {"def builder = Stream.builder(); [1, 2].forEach(builder); builder.build().count()", "2"}),
};

constexpr Member stream_members[] = {
    static_method<builder<Kind::null>>("builder",
                                       {"Stream.builder().add('a').build().findFirst()", "Optional[a]"}),
    static_method<concat<Kind::null>>(
        "concat", {"Stream.concat([1].stream(), ['a'].stream()).collect(Collectors.toList())", "[1, a]"}),
    static_method<empty<Kind::null>>("empty", {"Stream.empty().findFirst()", "Optional.empty"}),
    static_method<of_array<Kind::null>>(
        "of", {"Stream.of(new def[] {'a', 1}).collect(Collectors.toList())", "[a, 1]"}),
};

constexpr Member int_members[] = {
    static_method<builder<Kind::int32>>("builder",
                                        {"IntStream.builder().add(1).build().max()", "OptionalInt[1]"}),
    static_method<concat<Kind::int32>>(
        "concat", {"IntStream.concat(IntStream.range(0, 3), IntStream.range(5, 7)).sum()", "14"}),
    static_method<empty<Kind::int32>>("empty", {"IntStream.empty().max()", "OptionalInt.empty"}),
    static_method<of_array<Kind::int32>>("of", {"IntStream.of(new int[] {1, 2}).sum()", "3"}),
    static_method<range<std::int32_t, false>>("range", {"IntStream.range(1, 4).sum()", "6"}),
    static_method<range<std::int32_t, true>>("rangeClosed", {"IntStream.rangeClosed(1, 4).sum()", "10"}),
};

constexpr Member long_members[] = {
    static_method<builder<Kind::int64>>("builder",
                                        {"LongStream.builder().add(1).build().max()", "OptionalLong[1]"}),
    static_method<concat<Kind::int64>>(
        "concat", {"LongStream.concat(LongStream.range(0, 3), LongStream.range(5, 7)).sum()", "14"}),
    static_method<empty<Kind::int64>>("empty", {"LongStream.empty().max()", "OptionalLong.empty"}),
    static_method<of_array<Kind::int64>>("of", {"LongStream.of(new long[] {1, 2}).sum()", "3"}),
    static_method<range<std::int64_t, false>>("range",
                                              {"LongStream.range(0, 5000000000L).count()", "5000000000"}),
    static_method<range<std::int64_t, true>>("rangeClosed", {"LongStream.rangeClosed(1, 4).sum()", "10"}),
};

constexpr Member double_members[] = {
    static_method<builder<Kind::float64>>(
        "builder", {"DoubleStream.builder().add(1).build().max()", "OptionalDouble[1.0]"}),
    static_method<concat<Kind::float64>>(
        "concat",
        {"DoubleStream.concat(DoubleStream.empty(), DoubleStream.of(new double[] {1})).sum()", "1.0"}),
    static_method<empty<Kind::float64>>("empty", {"DoubleStream.empty().max()", "OptionalDouble.empty"}),
    static_method<of_array<Kind::float64>>("of", {"DoubleStream.of(new double[] {1, 2.5}).sum()", "3.5"}),
};

constexpr Class classes[] = {
    {.name = "Streamable", .members = streamable_members, .hidden = true},
    {Stream::types[0].java_name, "BaseStream ObjectStages ObjectTerminals", stream_members},
    {Stream::types[1].java_name, "BaseStream NumberStages NumberTerminals", int_members},
    {Stream::types[2].java_name, "BaseStream NumberStages NumberTerminals", long_members},
    {Stream::types[3].java_name, "BaseStream NumberStages NumberTerminals", double_members},
    {Builder::types[0].java_name, "Consumer", builder_members},
    {Builder::types[1].java_name, "IntConsumer", builder_members},
    {Builder::types[2].java_name, "LongConsumer", builder_members},
    {Builder::types[3].java_name, "DoubleConsumer", builder_members},
};

}  // namespace

std::span<const Class> source_classes() { return classes; }

Value stream_of(Context& context, List* items, Kind element) {
  return stream_over(context, {items}, element);
}

Value stream_of_collection(Context& context, Collection source) {
  return stream_over(context, source, Kind::null);
}

}  // namespace sluice::painless::collections
