#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "painless/library/collections/types.hpp"

// What all list classes are built on. Each is a List, so that a document can hold it and processors can read
// it.
namespace sluice::painless::collections {

/// A List's flavor.
enum ListClass : std::uint8_t {
  array_list,
  linked_list,     ///< a DoubleEnded
  array_deque,     ///< a DoubleEnded
  priority_queue,  ///< a Heap
  sub_list,        ///< a SubList
  vector,
  stack,
  fixed_size_list,
  unmodifiable_list,
};

/// Keeps room before its first item too.
struct DoubleEnded : List {
  explicit DoubleEnded(Arena& arena) : List(arena, 4), room(arena, 0) {}
  List room;
};

struct Heap : List {
  Heap(Arena& arena, Value order) : List(arena, 4), comparator(order) { flavor = priority_queue; }
  Value comparator;
};

/// Shares the memory of a range of `root`.
struct SubList : List {
  List* root;
  List* parent;  ///< the root, or a wider SubList
  std::size_t offset;
  std::size_t root_size;  ///< any other means that the root was changed behind this view
};

/// A new list of a class that takes no comparator and is no view.
List* make_list(Context& context, ListClass type, std::span<const Value> items);
List* make_sub_list(Context& context, List& parent, std::size_t from, std::size_t to);

inline Status check_current(Context& context, const List& list) {
  if (list.flavor != sub_list) return {};
  const auto& view = static_cast<const SubList&>(list);
  return view.root->size() == view.root_size ? Status{} : context.fail(errors::concurrent_modification);
}

/// Ask before overwriting items.
Status check_settable(Context& context, List& list);

/// Every change of a list's size: replaces `count` items, from `index` on, with `added`.
Status splice(Context& context, List& list, std::size_t index, std::size_t count,
              std::span<const Value> added = {});

Status add_to_heap(Context& context, Heap& heap, Value item);
Status remove_from_heap(Context& context, Heap& heap, std::size_t index);
Status restore_heap(Context& context, Heap& heap);

inline Status append(Context& context, List& list, Value item) {
  if (list.flavor == priority_queue) return add_to_heap(context, static_cast<Heap&>(list), item);
  if (list.flavor != array_list) return splice(context, list, list.size(), 0, {&item, 1});
  const Status writable = context.check_writable(list);
  if (writable) list.push_back(item);
  return writable;
}

/// The index must be in range. Gives the item that was there.
Result<Value> remove_at(Context& context, List& list, std::size_t index);

/// The failure, in the words of the list's class, if no item has that index.
Status check_index(Context& context, const List& list, std::int32_t index);
/// The same for a place between items, or at either end.
Status check_position(Context& context, const List& list, std::int32_t index);
Result<Value> get_item(Context& context, List& list, std::int32_t index);
Result<Value> set_item(Context& context, List& list, std::int32_t index, Value item);
Status insert_item(Context& context, List& list, std::int32_t index, Value item);
Result<Value> remove_index(Context& context, List& list, std::int32_t index);

/// These give -1 if there is no such item.
std::int32_t index_of(Context& context, const List& list, Value item);
std::int32_t last_index_of(Context& context, const List& list, Value item);

}  // namespace sluice::painless::collections
