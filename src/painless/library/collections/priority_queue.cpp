#include <utility>

#include "painless/library/collections/list_classes.hpp"

// A binary heap with Java's moves, since iterating shows its layout.
namespace sluice::painless::collections {
namespace {

/// Compares two items, and fails if the comparator has changed the heap.
Result<std::int32_t> compare_at(Context& context, Heap& heap, std::size_t a, std::size_t b) {
  const std::size_t size = heap.size();
  const Result<std::int32_t> sign = Binding<Order>::from(heap.comparator)(context, heap[a], heap[b]);
  return sign && heap.size() != size ? context.fail(errors::concurrent_modification) : sign;
}

Status sift_up(Context& context, Heap& heap, std::size_t index) {
  while (index > 0) {
    const std::size_t parent = (index - 1) / 2;
    const Result<std::int32_t> sign = compare_at(context, heap, index, parent);
    if (!sign || *sign >= 0) return sign.error();
    std::swap(heap[index], heap[parent]);
    index = parent;
  }
  return {};
}

/// Gives the item's new index.
Result<std::size_t> sift_down(Context& context, Heap& heap, std::size_t index) {
  for (std::size_t child = 2 * index + 1; child < heap.size(); child = 2 * index + 1) {
    const Result<std::int32_t> siblings =
        child + 1 < heap.size() ? compare_at(context, heap, child, child + 1) : 0;
    if (!siblings) return siblings.error();
    if (*siblings > 0) ++child;
    const Result<std::int32_t> sign = compare_at(context, heap, index, child);
    if (!sign) return sign.error();
    if (*sign <= 0) break;
    std::swap(heap[index], heap[child]);
    index = child;
  }
  return index;
}

List* ordered_queue(Context& context, Order order) {
  return context.arena().make<Heap>(context.arena(), order.value());
}
List* natural_queue(Context& context) { return ordered_queue(context, {}); }

constexpr Member members[] = {
    constructor<natural_queue>({"def queue = new PriorityQueue(); queue.addAll([3, 2, 1]); "
                                "[queue.toString(), queue.poll(), queue.poll()]",
                                "[[1, 3, 2], 1, 2]"}),
    constructor<ordered_queue>(
        {"def queue = new PriorityQueue((a, b) -> b - a); queue.addAll([1, 3, 2]); queue.peek()", "3"}),
};

}  // namespace

Status add_to_heap(Context& context, Heap& heap, Value item) {
  if (item.is_null()) return context.fail(errors::null_pointer);
  if (heap.comparator.is_null() && heap.empty() && !is_instance(item, "Comparable")) {
    return cannot_cast(context, item, "java.lang.Comparable");
  }
  if (const Status writable = context.check_writable(heap); !writable) return writable;
  heap.push_back(item);
  const Status sifted = sift_up(context, heap, heap.size() - 1);
  if (!sifted && !heap.empty() && heap.items().back().is_identical(item)) heap.resize(heap.size() - 1);
  return sifted;
}

Status remove_from_heap(Context& context, Heap& heap, std::size_t index) {
  if (const Status writable = context.check_writable(heap); !writable) return writable;
  heap[index] = heap.items().back();
  heap.resize(heap.size() - 1);
  if (index == heap.size()) return {};
  return then(sift_down(context, heap, index),
              [&](std::size_t rest) { return rest == index ? sift_up(context, heap, index) : Status{}; });
}

Status restore_heap(Context& context, Heap& heap) {
  for (std::size_t index = heap.size() / 2; index-- > 0;) {
    if (const Result<std::size_t> sifted = sift_down(context, heap, index); !sifted) return sifted.error();
  }
  return {};
}

extern constexpr Class abstract_queue_class{.name = "java.util.AbstractQueue",
                                            .extends = "AbstractCollection Queue"};
extern constexpr Class priority_queue_class =
    list_class_of(priority_queue, "java.util.PriorityQueue", "AbstractQueue", members);

}  // namespace sluice::painless::collections
