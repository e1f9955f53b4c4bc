#include <algorithm>
#include <optional>

#include "painless/library/streams/classes.hpp"
#include "painless/library/streams/collector.hpp"
#include "painless/library/streams/statistics.hpp"
#include "painless/library/streams/stream.hpp"

// The operations that run a stream.
namespace sluice::painless::collections {
namespace {

/// Tells whether the predicate gives `sought` for some element; `negated`, whether for none.
template <bool sought, bool negated>
Result<bool> match(Context& context, Stream& self, const Function& predicate) {
  if (const Status claimed = self.claim(context); !claimed) return claimed;
  while (true) {
    const Result<Value> item = self.next(context);
    if (!Stream::is_element(item)) return then_give(item.error(), negated);
    const Result<bool> holds = predicate.test(context, *item);
    if (!holds || *holds == sought) return then_give(holds.error(), !negated);
  }
}

Result<Value> optional_of(Context& context, const Stream& self, std::optional<Value> found) {
  if (found && found->is_null()) return context.fail(errors::null_pointer);
  return make_optional(context, self.plan.element, found.value_or(Value()));
}

Result<Value> find_first(Context& context, Stream& self) {
  if (const Status claimed = self.claim(context); !claimed) return claimed;
  return then(self.next(context), [&](Value item) {
    return optional_of(context, self, Stream::is_element(item) ? std::optional(item) : std::nullopt);
  });
}

Status visit_each(Context& context, Stream& self, const Function& action) {
  return consume(context, self, [&](Value item) { return as_consumer(action)(context, item).error(); });
}

Result<std::int64_t> count(Context& context, Stream& self) {
  if (self.exact_size() != Stream::unknown) return then_give(self.claim(context), self.exact_size());
  std::int64_t total = 0;
  const Status done = consume(context, self, [&](Value) {
    ++total;
    return Status{};
  });
  return then_give(done, total);
}

Status fold(Context& context, Stream& self, std::optional<Value>& total, const Function& operation) {
  return consume(context, self, [&](Value item) {
    const Result<Value> result =
        total ? to_element(context, self.plan.element, operation(context, *total, item)) : item;
    if (result) total = *result;
    return result.error();
  });
}

Result<Value> reduce(Context& context, Stream& self, const Function& operation) {
  std::optional<Value> total;
  if (const Status done = fold(context, self, total, operation); !done) return done;
  return optional_of(context, self, total);
}

Result<Value> reduce_onto(Context& context, Stream& self, Value initial, const Function& operation) {
  return then(to_element(context, self.plan.element, initial), [&](std::optional<Value> total) {
    const Status done = fold(context, self, total, operation);
    return then_give(done, *total);
  });
}

Result<Value> reduce_combining(Context& context, Stream& self, Value initial, const Function& operation,
                               const Function& /*combiner*/) {
  return reduce_onto(context, self, initial, operation);
}

template <int sign>
Result<Value> extreme_by(Context& context, Stream& self, const Function& comparator) {
  return reduce(context, self, *choose_by<sign>(context, comparator));
}

Result<Value> collect(Context& context, Stream& self, const Collector& collector) {
  return then((*collector.supplier)(context), [&](Value state) -> Result<Value> {
    const Status done = consume(
        context, self, [&](Value item) { return (*collector.accumulator)(context, state, item).error(); });
    return done ? collector.finish(context, state) : done;
  });
}

Result<Value> collect_with(Context& context, Stream& self, const Function& supplier,
                           const Function& accumulator, const Function& /*combiner*/) {
  return collect(context, self, Collector(&supplier, &as_consumer(accumulator), nullptr));
}

Result<Value> to_array(Context& context, Stream& self) {
  if (const Status claimed = self.claim(context); !claimed) return claimed;
  return then(drain_to_list(context, self),
              [&](List* items) { return Value(as_array(items, self.plan.element)); });
}

Result<Value> to_made_array(Context& context, Stream& self, const Function& generator) {
  const Result<Value> items = to_array(context, self);
  if (!items) return items;
  const List& source = items->as_list();
  const Result<Array> made = convert<Array>(context, generator(context, to_int(source.size())));
  if (!made) return made.error();
  List& target = *made->items;
  if (target.size() != source.size()) {
    return context.fail(errors::illegal_state, "Begin size {} is not equal to fixed size {}", source.size(),
                        target.size());
  }
  if (const Status writable = context.check_writable(target); !writable) return writable;
  const Kind element = element_kind(target);
  if (element != Kind::null && element != Kind::string)
    return cannot_cast(context, &target, "[Ljava.lang.Object;");
  for (const Value item : source) {
    if (element == Kind::string && !item.is_string() && !item.is_null())
      return cannot_cast(context, item, "java.lang.String");
  }
  std::ranges::copy(source, target.begin());
  return &target;
}

Result<Statistics*> summarize(Context& context, Stream& self) {
  auto* statistics = context.arena().make<Statistics>(Summary(self.plan.element));
  return then_give(visit_each(context, self, *statistics), statistics);
}

Result<Value> sum(Context& context, Stream& self) {
  return then(summarize(context, self), [](const Statistics* all) { return all->summary.narrow_sum(); });
}

/// That part of the summary, as an Optional of its kind.
template <auto part>
Result<Value> if_any(Context& context, Stream& self) {
  return then(summarize(context, self), [&](const Statistics* all) {
    const Value number = (all->summary.*part)();
    return make_optional(context, number.kind(), all->summary.count() > 0 ? number : Value());
  });
}

constexpr Member common_members[] = {
    method<match<false, true>>("allMatch", {"[1, 2].stream().allMatch(x -> x > 1)", "false"}),
    method<match<true, false>>("anyMatch", {"[1, 2].stream().anyMatch(x -> x > 1)", "true"}),
    method<collect_with>(
        "collect",
        {"[1, 2].stream().collect(() -> [], (l, x) -> l.add(0, x), (a, b) -> a.addAll(b))", "[2, 1]"}),
    method<count>("count", {"[1, 2].stream().filter(x -> x > 1).count()", "1"}),
    method<find_first>("findAny", {"[7].stream().findAny()", "Optional[7]"}),
    method<find_first>("findFirst", {"[7, 8].stream().findFirst()", "Optional[7]"}),
    method<visit_each>("forEach", {"def seen = []; [1, 2].stream().forEach(seen::add); seen", "[1, 2]"}),
    method<visit_each>("forEachOrdered",
                       {"def seen = []; [1, 2].stream().forEachOrdered(seen::add); seen", "[1, 2]"}),
    method<match<true, true>>("noneMatch", {"[1, 2].stream().noneMatch(x -> x > 2)", "true"}),
    method<reduce>("reduce", {"[2, 3].stream().reduce((a, b) -> a * b)", "Optional[6]"}),
    method<reduce_onto>("reduce", {"[2, 3].stream().reduce('n', (a, b) -> a + b)", "n23"}),
    method<to_array>("toArray", {"[7, 8].stream().toArray()[1]", "8"}),
};

constexpr Member object_members[] = {
    method<collect>("collect", {"[1, 1].stream().collect(Collectors.toSet())", "[1]"}),
    method<extreme_by<1>>("max", {"[1, 3, 2].stream().max(Comparator.naturalOrder())", "Optional[3]"}),
    method<extreme_by<-1>>("min", {"[2, 1, 3].stream().min(Comparator.naturalOrder())", "Optional[1]"}),
    method<reduce_combining>(
        "reduce", {"['a', 'bc'].stream().reduce(0, (n, x) -> n + x.length(), (a, b) -> a + b)", "3"}),
    method<to_made_array>("toArray", {"['a', 'b'].stream().toArray(n -> new String[n])[1]", "b"}),
};

constexpr Member number_members[] = {
    method<if_any<&Summary::average>>("average", {"IntStream.range(1, 3).average()", "OptionalDouble[1.5]"}),
    method<if_any<&Summary::max>>("max", {"IntStream.range(1, 3).max()", "OptionalInt[2]"}),
    method<if_any<&Summary::min>>("min", {"LongStream.range(1, 3).min()", "OptionalLong[1]"}),
    method<sum>("sum", {"DoubleStream.of(new double[] {0.1, 0.2, 0.3}).sum()", "0.6"}),
    method<summarize>("summaryStatistics",
                      {"IntStream.range(1, 3).summaryStatistics()",
                       "IntSummaryStatistics{count=2, sum=3, min=1, average=1.500000, max=2}"}),
};

constexpr Class classes[] = {
    {.name = "Terminals", .members = common_members, .hidden = true},
    {.name = "ObjectTerminals", .extends = "Terminals", .members = object_members, .hidden = true},
    {.name = "NumberTerminals", .extends = "Terminals", .members = number_members, .hidden = true},
};

}  // namespace

std::span<const Class> terminal_classes() { return classes; }

}  // namespace sluice::painless::collections
