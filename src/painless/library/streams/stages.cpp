#include <algorithm>

#include "painless/library/streams/classes.hpp"
#include "painless/library/streams/stream.hpp"

// The operations that make a stream of a stream.
namespace sluice::painless::collections {
namespace {

/// Pulling takes stack for each stage.
constexpr std::size_t most_stages = 200;

template <class Next>
Result<Value> chain(Context& context, Stream& self, Kind element, std::int64_t size, Next next) {
  if (const Status claimed = self.claim(context); !claimed) return claimed;
  return make_stream(context, {element, size, self.plan.source, self.plan.source_size, self.plan.depth + 1},
                     next);
}

/// A stage that gives what `change` makes of each element.
template <class Change>
Result<Value> changing(Context& context, Stream& self, Kind element, Change change) {
  return chain(context, self, element, self.plan.size, [&self, element, change](Context& run) {
    const Result<Value> item = self.next(run);
    return Stream::is_element(item) ? to_element(run, element, change(run, *item)) : item;
  });
}

/// A stage that gives the elements for which `keep` holds.
template <class Keep>
Result<Value> keeping(Context& context, Stream& self, std::int64_t size, Keep keep) {
  return chain(context, self, self.plan.element, size, [&self, keep](Context& run) mutable -> Result<Value> {
    while (true) {
      const Result<Value> item = self.next(run);
      if (!Stream::is_element(item)) return item;
      const Result<bool> kept = keep(run, *item);
      if (!kept || *kept) return then_give(kept.error(), *item);
    }
  });
}

Result<Value> map_as(Context& context, Stream& self, Kind element, const Function& function) {
  return changing(context, self, element,
                  [&function](Context& run, Value item) { return function(run, item); });
}

template <Kind element>
Result<Value> convert_to(Context& context, Stream& self) {
  return changing(context, self, element, [](Context&, Value item) { return item; });
}

Result<Value> peek(Context& context, Stream& self, const Function& action) {
  return changing(context, self, self.plan.element, [&action](Context& run, Value item) {
    return then_give(as_consumer(action)(run, item).error(), item);
  });
}

Result<Value> flat_map_as(Context& context, Stream& self, Kind element, const Function& function) {
  Stream* inner = nullptr;
  return chain(
      context, self, element, Stream::unknown,
      [&self, &function, element, inner](Context& run) mutable -> Result<Value> {
        while (true) {
          if (inner != nullptr) {
            const Context::Call call(run);
            if (const Result<Value> item = inner->next(run); !item || Stream::is_element(item)) return item;
            inner = nullptr;
          }
          const Result<Value> outer = self.next(run);
          if (!Stream::is_element(outer)) return outer;
          const Result<Value> made = function(run, *outer);
          if (!made) return made;
          if (made->is_null()) continue;
          if (!Binding<Stream>::accepts(*made) || Binding<Stream>::from(*made).plan.element != element) {
            return cannot_cast(run, *made, Stream::types[index_of_element(element)].java_name);
          }
          if (const Status claimed = Binding<Stream>::from(*made).claim(run); !claimed) return claimed;
          inner = &Binding<Stream>::from(*made);
        }
      });
}

template <auto operation, Kind element>
Result<Value> to_kind(Context& context, Stream& self, const Function& function) {
  return operation(context, self, element, function);
}

template <auto operation>
Result<Value> in_kind(Context& context, Stream& self, const Function& function) {
  return operation(context, self, self.plan.element, function);
}

Result<Value> filter(Context& context, Stream& self, const Function& predicate) {
  return keeping(context, self, Stream::unknown,
                 [&predicate](Context& run, Value item) { return predicate.test(run, item); });
}

Result<Value> distinct(Context& context, Stream& self) {
  return keeping(context, self, Stream::unknown,
                 [seen = Map::make(context.arena())](Context& run, Value item) {
                   return then(put(run, *seen, item, true), [](Value earlier) { return earlier.is_null(); });
                 });
}

Result<Value> skip(Context& context, Stream& self, std::int64_t count) {
  if (count < 0) return context.fail(errors::illegal_argument, "{}", count);
  const std::int64_t size =
      self.plan.size < 0 ? Stream::unknown : self.plan.size - std::min(count, self.plan.size);
  return keeping(context, self, size, [count](Context&, Value) mutable { return count-- <= 0; });
}

Result<Value> limit(Context& context, Stream& self, std::int64_t count) {
  if (count < 0) return context.fail(errors::illegal_argument, "{}", count);
  return chain(context, self, self.plan.element, std::min(count, self.plan.size),
               [&self, count](Context& run) mutable { return count-- > 0 ? self.next(run) : Stream::end(); });
}

Result<Value> sorted_with(Context& context, Stream& self, Order order) {
  List* items = nullptr;
  return chain(context, self, self.plan.element, self.plan.size,
               [&self, order, items](Context& run) mutable -> Result<Value> {
                 if (items == nullptr) {
                   const Result<List*> all = drain_to_list(run, self);
                   if (const Status done = then(all, [&](List* list) { return sort(run, *list, order); });
                       !done)
                     return done;
                   items = *all;
                 }
                 return items->empty() ? Stream::end() : remove_at(run, *items, 0);
               });
}

Result<Value> sorted(Context& context, Stream& self) { return sorted_with(context, self, {}); }

constexpr Member common_members[] = {
    method<distinct>("distinct",
                     {"[2, 1, 2, 2L].stream().distinct().collect(Collectors.toList())", "[2, 1, 2]"}),
    method<filter>("filter",
                   {"[1, 2, 3].stream().filter(x -> x != 2).collect(Collectors.toList())", "[1, 3]"}),
    method<in_kind<flat_map_as>>(
        "flatMap",
        {"[[1, 2], [], [3]].stream().flatMap(x -> x.stream()).collect(Collectors.toList())", "[1, 2, 3]"}),
    method<limit>("limit", {"[1, 2, 3].stream().limit(2).collect(Collectors.toList())", "[1, 2]"}),
    method<in_kind<map_as>>("map",
                            {"[1, 2].stream().map(x -> 'n' + x).collect(Collectors.toList())", "[n1, n2]"}),
    method<to_kind<map_as, Kind::float64>>(
        "mapToDouble", {"[1, 2].stream().mapToDouble(x -> x).max()", "OptionalDouble[2.0]"}),
    method<to_kind<map_as, Kind::int32>>(
        "mapToInt", {"['a', 'bc'].stream().mapToInt(x -> x.length()).max()", "OptionalInt[2]"}),
    method<to_kind<map_as, Kind::int64>>("mapToLong",
                                         {"[1, 2].stream().mapToLong(x -> x).max()", "OptionalLong[2]"}),
    method<peek>("peek",
                 {"def seen = []; [1, 2, 3].stream().peek(seen::add).anyMatch(x -> x == 2); seen", "[1, 2]"}),
    method<skip>("skip", {"[1, 2, 3].stream().skip(2).collect(Collectors.toList())", "[3]"}),
    method<sorted>("sorted", {"[2, 3, 1].stream().sorted().collect(Collectors.toList())", "[1, 2, 3]"}),
};

constexpr Member object_members[] = {
    method<to_kind<flat_map_as, Kind::float64>>(
        "flatMapToDouble",
        {"[2, 3].stream().flatMapToDouble(x -> IntStream.range(0, x).asDoubleStream()).sum()", "4.0"}),
    method<to_kind<flat_map_as, Kind::int32>>(
        "flatMapToInt", {"[2, 3].stream().flatMapToInt(x -> IntStream.range(0, x)).sum()", "4"}),
    method<to_kind<flat_map_as, Kind::int64>>(
        "flatMapToLong",
        {"[2, 3].stream().flatMapToLong(x -> LongStream.range(0, x)).max()", "OptionalLong[2]"}),
    method<sorted_with>(
        "sorted", {"[2, 3, 1].stream().sorted((a, b) -> b - a).collect(Collectors.toList())", "[3, 2, 1]"}),
};

constexpr Member number_members[] = {
    method<convert_to<Kind::float64>>(
        "asDoubleStream", {"IntStream.range(1, 3).asDoubleStream().max()", "OptionalDouble[2.0]"}),
    method<convert_to<Kind::int64>>("asLongStream",
                                    {"IntStream.range(1, 3).asLongStream().max()", "OptionalLong[2]"}),
    method<convert_to<Kind::null>>("boxed",
                                   {"IntStream.range(1, 3).boxed().collect(Collectors.toList())", "[1, 2]"}),
    method<to_kind<map_as, Kind::null>>(
        "mapToObj",
        {"IntStream.range(1, 3).mapToObj(x -> 'n' + x).collect(Collectors.toList())", "[n1, n2]"}),
};

constexpr Class classes[] = {
    {.name = "Stages", .members = common_members, .hidden = true},
    {.name = "ObjectStages", .extends = "Stages", .members = object_members, .hidden = true},
    {.name = "NumberStages", .extends = "Stages", .members = number_members, .hidden = true},
};

}  // namespace

std::span<const Class> stage_classes() { return classes; }

Status Stream::claim(Context& context) {
  if (std::exchange(claimed, true))
    return context.fail(errors::illegal_state, "stream has already been operated upon or closed");
  if (plan.depth >= most_stages)
    return context.fail(errors::illegal_state, "a stream may have at most {} stages", most_stages);
  return {};
}

Result<List*> drain_to_list(Context& context, Stream& stream) {
  List* items = List::make(context.arena());
  return then_give(drain(context, stream, [&](Value item) { return append(context, *items, item); }), items);
}

}  // namespace sluice::painless::collections
