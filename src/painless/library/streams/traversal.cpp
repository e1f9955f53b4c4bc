#include <optional>

#include "painless/library/streams/classes.hpp"
#include "painless/library/streams/stream.hpp"

// BaseStream, and the iterators and spliterators through which a script pulls a stream itself.
namespace sluice::painless::collections {
namespace {

class Traversal final : public Object {
 public:
  /// For each kind of element.
  static constexpr ObjectType iterators[] = {{"java.util.Spliterators$Adapter"},
                                             {"java.util.PrimitiveIterator$OfInt"},
                                             {"java.util.PrimitiveIterator$OfLong"},
                                             {"java.util.PrimitiveIterator$OfDouble"}};
  static constexpr ObjectType spliterator{"java.util.Spliterator"};

  Traversal(const ObjectType& type, Stream& source)
      : Object(type), stream(source), left(source.exact_size()) {}

  Stream& stream;
  std::optional<Value> ahead;
  std::int64_t left;
};

Result<bool> has_next(Context& context, Traversal& self) {
  if (!self.ahead) {
    const Context::Call call(context);
    const Result<Value> item = self.stream.next(context);
    if (!item) return item.error();
    self.ahead = *item;
  }
  return Stream::is_element(*self.ahead);
}

Result<Value> next(Context& context, Traversal& self) {
  return then(has_next(context, self), [&](bool more) -> Result<Value> {
    if (!more) return context.fail(errors::no_such_element);
    if (self.left > 0) --self.left;
    return *std::exchange(self.ahead, std::nullopt);
  });
}

Status refuse_removal(Context& context, Value /*self*/) {
  return context.fail(errors::unsupported_operation, "remove");
}

Result<bool> try_advance(Context& context, Traversal& self, const Function& action) {
  const Result<bool> more = has_next(context, self);
  if (!more || !*more) return more;
  return then_give(as_consumer(action)(context, *next(context, self)).error(), true);
}

Status for_each_remaining(Context& context, Traversal& self, const Function& action) {
  Result<bool> more = true;
  while (more && *more) more = try_advance(context, self, action);
  return more.error();
}

std::int64_t exact_size(const Traversal& self) { return self.left; }

Result<Value> traverse(Context& context, Stream& stream, const ObjectType& type) {
  return then_give(stream.claim(context), Value(context.arena().make<Traversal>(type, stream)));
}

Result<Value> iterator(Context& context, Stream& self) {
  return traverse(context, self, Traversal::iterators[index_of_element(self.plan.element)]);
}
Result<Value> spliterator(Context& context, Stream& self) {
  return traverse(context, self, Traversal::spliterator);
}

Result<Value> split_collection(Context& context, Collection self) {
  return spliterator(context, Binding<Stream>::from(stream_of_collection(context, self)));
}

void close(Stream& self) { self.claimed = true; }
bool is_parallel(Value /*self*/) { return false; }
Value itself(Value self) { return self; }

constexpr Member base_members[] = {
    method<close>("close", {"def stream = [1].stream(); stream.close(); try { stream.count(); } catch "
                            "(IllegalStateException e) { return e.getMessage(); }",
                            "stream has already been operated upon or closed"}),
    method<is_parallel>("isParallel", {"[1].stream().isParallel()", "false"}),
    method<iterator>("iterator", {"[7, 8].stream().skip(1).iterator().next()", "8"}),
    method<itself>("sequential", {"[7].stream().sequential().iterator().next()", "7"}),
    method<spliterator>("spliterator", {"[7, 8].stream().spliterator().getExactSizeIfKnown()", "2"}),
    method<itself>("unordered", {"[7].stream().unordered().iterator().next()", "7"}),
};

constexpr Member splittable_members[] = {
    method<split_collection>("spliterator", {"[7, 8].spliterator().getExactSizeIfKnown()", "2"}),
};

constexpr Member iterator_members[] = {
    method<has_next>("hasNext", {"[1].stream().filter(x -> x > 1).iterator().hasNext()", "false"}),
    method<next>("next", {"IntStream.range(3, 5).iterator().next()", "3"}),
    method<refuse_removal>("remove", {"try { [1].stream().iterator().remove(); } catch "
                                      "(UnsupportedOperationException e) { return e.getMessage(); }",
                                      "remove"}),
};

constexpr Member int_members[] = {
    method<next>("nextInt", {"IntStream.range(3, 5).iterator().nextInt()", "3"})};
constexpr Member long_members[] = {
    method<next>("nextLong", {"LongStream.range(3, 5).iterator().nextLong()", "3"})};
constexpr Member double_members[] = {
    method<next>("nextDouble", {"IntStream.range(3, 5).asDoubleStream().iterator().nextDouble()", "3.0"})};

constexpr Member spliterator_members[] = {
    method<for_each_remaining>(
        "forEachRemaining",
        {"def seen = []; [1, 2].spliterator().forEachRemaining(seen::add); seen", "[1, 2]"}),
    method<exact_size>("getExactSizeIfKnown",
                       {"[1].stream().filter(x -> true).spliterator().getExactSizeIfKnown()", "-1"}),
    method<try_advance>("tryAdvance",
                        {"def seen = []; [[1, 2].spliterator().tryAdvance(seen::add), seen]", "[true, [1]]"}),
};

constexpr Class classes[] = {
    {"java.util.stream.BaseStream", {}, base_members},
    {.name = "Splittable", .members = splittable_members, .hidden = true},
    {.name = Traversal::iterators[0].java_name,
     .extends = "Iterator",
     .members = iterator_members,
     .hidden = true},
    {"java.util.PrimitiveIterator", "Spliterators.Adapter"},
    {Traversal::iterators[1].java_name, "PrimitiveIterator", int_members},
    {Traversal::iterators[2].java_name, "PrimitiveIterator", long_members},
    {Traversal::iterators[3].java_name, "PrimitiveIterator", double_members},
    {Traversal::spliterator.java_name, {}, spliterator_members},
};

}  // namespace

std::span<const Class> traversal_classes() { return classes; }

}  // namespace sluice::painless::collections
