#pragma once

#include <cstddef>
#include <cstdint>

#include "painless/library/collections/elements.hpp"
#include "painless/library/collections/optional.hpp"

namespace sluice::painless::collections {

/// A Stream, IntStream, LongStream or DoubleStream. Each stage pulls from the one before it, which for a
/// sequential stream calls the script's functions in Java's order.
class Stream : public Object {
 public:
  static constexpr ObjectType types[] = {{"java.util.stream.Stream"},
                                         {"java.util.stream.IntStream"},
                                         {"java.util.stream.LongStream"},
                                         {"java.util.stream.DoubleStream"}};
  static constexpr std::int64_t unknown = -1;

  /// What is known of a stream before it runs.
  struct Plan {
    Kind element = Kind::null;
    std::int64_t size = unknown;  ///< lets `count` skip the stages, as Java's does
    Collection source{};          ///< if there is one, `size` holds while it has `source_size` elements
    std::size_t source_size = 0;
    std::size_t depth = 0;
  };

  /// What `next` gives after the last element, and from then on. No script can make it.
  static Value end() { return Value::big_integer({}); }
  static bool is_element(const Result<Value>& pulled) { return pulled && !pulled->is_identical(end()); }

  virtual Result<Value> next(Context& context) = 0;

  /// Every operation begins with this, since a stream serves only one.
  Status claim(Context& context);
  [[nodiscard]] std::int64_t exact_size() const {
    return plan.source.value.is_null() || plan.source.size() == plan.source_size ? plan.size : unknown;
  }

  Plan plan;
  bool claimed = false;

 protected:
  explicit Stream(const Plan& known) : Object(types[index_of_element(known.element)]), plan(known) {}
  ~Stream() = default;
};

template <class Next>
class Stage final : public Stream {
 public:
  Stage(const Plan& known, Next next) : Stream(known), next_(next) {}
  Result<Value> next(Context& context) override { return next_(context); }

 private:
  Next next_;
};

template <class Next>
Value make_stream(Context& context, const Stream::Plan& plan, Next next) {
  return context.arena().make<Stage<Next>>(plan, next);
}

/// A stream of the list's items, which are all of that kind unless it is `null`.
Value stream_of(Context& context, List* items, Kind element = Kind::null);
Value stream_of_collection(Context& context, Collection source);

/// Calls `visit`, which gives a Status, with each element that is left.
template <class Visit>
Status drain(Context& context, Stream& stream, Visit visit) {
  while (true) {
    const Result<Value> item = stream.next(context);
    if (!Stream::is_element(item)) return item.error();
    if (const Status visited = visit(*item); !visited) return visited;
  }
}

/// Claims the stream, and drains it.
template <class Visit>
Status consume(Context& context, Stream& stream, Visit visit) {
  if (const Status claimed = stream.claim(context); !claimed) return claimed;
  return drain(context, stream, visit);
}

Result<List*> drain_to_list(Context& context, Stream& stream);

}  // namespace sluice::painless::collections

namespace sluice::painless {

template <>
struct Binding<collections::Stream> {
  static bool accepts(Value value) {
    if (!value.is_object()) return false;
    for (const ObjectType& each : collections::Stream::types) {
      if (&value.as_object().type() == &each) return true;
    }
    return false;
  }
  static constexpr JavaType type{"java.util.stream.BaseStream", 0, accepts};
  static collections::Stream& from(Value value) {
    return static_cast<collections::Stream&>(value.as_object());
  }
};

}  // namespace sluice::painless
