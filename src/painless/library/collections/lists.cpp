#include "painless/library/collections/lists.hpp"

#include <algorithm>

#include "document/java.hpp"

namespace sluice::painless::collections {
namespace {

/// Makes the list's items those of a range of `whole`, in the same memory.
void look_into(List& list, List whole, std::size_t from, std::size_t count) {
  whole.erase(0, from);
  whole.resize(count);
  whole.flavor = list.flavor;
  list = whole;
}

void push_front(DoubleEnded& list, Value item) {
  if (!std::less{}(list.room.begin(), list.begin()) || std::less{}(list.room.end(), list.end())) {
    const std::size_t margin = list.size() + 4;
    list.room = List(list.arena(), 0);
    list.room.resize(list.size() + 2 * margin);
    std::ranges::copy(list, list.room.begin() + margin);
    look_into(list, list.room, margin, list.size());
  }
  look_into(list, list.room, to_size(list.begin() - list.room.begin() - 1), list.size() + 1);
  list[0] = item;
}

Status splice_through(Context& context, SubList& view, std::size_t index, std::size_t count,
                      std::span<const Value> added) {
  List& root = *view.root;
  if (const Status done = splice(context, root, view.offset + index, count, added); !done) return done;
  for (List* list = &view; list != &root; list = static_cast<SubList*>(list)->parent) {
    auto& outer = static_cast<SubList&>(*list);
    if (outer.root_size + added.size() - count != root.size()) break;
    outer.root_size = root.size();
    look_into(outer, root, outer.offset, outer.size() + added.size() - count);
    context.step();
  }
  return {};
}

Status index_and_size(Context& context, const List& list, std::int32_t index) {
  return context.fail(errors::index_out_of_bounds, "Index: {}, Size: {}", index, list.size());
}

}  // namespace

List* make_list(Context& context, ListClass type, std::span<const Value> items) {
  List* list = type == linked_list || type == array_deque ? context.arena().make<DoubleEnded>(context.arena())
                                                          : List::make(context.arena(), items.size());
  list->insert(0, items);
  list->flavor = type;
  list->frozen = type == unmodifiable_list;
  return list;
}

List* make_sub_list(Context& context, List& parent, std::size_t from, std::size_t to) {
  // Other threads may be reading a frozen list, and a processor could write through a view of it.
  if (parent.frozen) return make_list(context, unmodifiable_list, parent.items().subspan(from, to - from));
  const SubList* outer = parent.flavor == sub_list ? static_cast<SubList*>(&parent) : nullptr;
  List* root = outer != nullptr ? outer->root : &parent;
  auto* view = context.arena().make<SubList>(parent, root, &parent,
                                             (outer != nullptr ? outer->offset : 0) + from, root->size());
  view->flavor = sub_list;
  look_into(*view, parent, from, to - from);
  return view;
}

Status check_settable(Context& context, List& list) {
  if (const Status current = check_current(context, list); !current) return current;
  return context.check_writable(list.flavor == sub_list ? *static_cast<SubList&>(list).root : list);
}

Status splice(Context& context, List& list, std::size_t index, std::size_t count,
              std::span<const Value> added) {
  if (const Status settable = check_settable(context, list); !settable) return settable;
  if (list.flavor == sub_list)
    return splice_through(context, static_cast<SubList&>(list), index, count, added);
  if (count != added.size() && (list.flavor == fixed_size_list || is_array(&list))) {
    return context.fail(errors::unsupported_operation);
  }
  if (list.flavor == array_deque && std::ranges::any_of(added, &Value::is_null)) {
    return context.fail(errors::null_pointer);
  }
  if (count != 0) list.erase(index, count);
  if (index == 0 && added.size() == 1 && (list.flavor == linked_list || list.flavor == array_deque)) {
    push_front(static_cast<DoubleEnded&>(list), added[0]);
    return {};
  }
  if (index != 0 || !added.empty()) count_scan(context, list.size() - index);
  if (!added.empty()) list.insert(index, added);
  return {};
}

Result<Value> remove_at(Context& context, List& list, std::size_t index) {
  const Value item = list[index];
  return then_give(list.flavor == priority_queue ? remove_from_heap(context, static_cast<Heap&>(list), index)
                                                 : splice(context, list, index, 1),
                   item);
}

Status check_index(Context& context, const List& list, std::int32_t index) {
  if (to_size(index) < list.size()) [[likely]] {
    return check_current(context, list);
  }
  const bool is_vector = list.flavor == vector || list.flavor == stack;
  if (list.flavor == linked_list) return index_and_size(context, list, index);
  if (is_vector && index >= 0) {
    return context.fail(errors::array_index_out_of_bounds, "Array index out of range: {}", index);
  }
  return context.fail(is_vector || list.flavor == fixed_size_list ? errors::array_index_out_of_bounds
                                                                  : errors::index_out_of_bounds,
                      "Index {} out of bounds for length {}", index, list.size());
}

Status check_position(Context& context, const List& list, std::int32_t index) {
  if (to_size(index) <= list.size()) return check_current(context, list);
  if (list.flavor != vector && list.flavor != stack) return index_and_size(context, list, index);
  return context.fail(errors::array_index_out_of_bounds, "{} > {}", index, list.size());
}

Result<Value> get_item(Context& context, List& list, std::int32_t index) {
  if (const Status valid = check_index(context, list, index); !valid) return valid;
  return list[to_size(index)];
}

Result<Value> set_item(Context& context, List& list, std::int32_t index, Value item) {
  if (const Status settable = check_settable(context, list); !settable) return settable;
  if (const Status valid = check_index(context, list, index); !valid) return valid;
  return std::exchange(list[to_size(index)], item);
}

Status insert_item(Context& context, List& list, std::int32_t index, Value item) {
  if (const Status valid = check_position(context, list, index); !valid) return valid;
  return splice(context, list, to_size(index), 0, {&item, 1});
}

Result<Value> remove_index(Context& context, List& list, std::int32_t index) {
  if (const Status valid = check_index(context, list, index); !valid) return valid;
  return remove_at(context, list, to_size(index));
}

std::int32_t index_of(Context& context, const List& list, Value item) {
  const auto is_same_text = [text = item.as_string()](Value other) {
    return other.is_string() && bytes::equal(text, other.as_string());
  };
  const Value* found =
      item.is_string() && is_small(item)
          ? std::ranges::find_if(list, is_same_text)
          : std::ranges::find_if(list, [&](Value other) { return counted_equals(context, item, other); });
  const std::size_t index = to_size(found - list.begin());
  count_scan(context, (item.is_string() ? 2 : 4) * index);
  return found != list.end() ? to_int(index) : -1;
}

std::int32_t last_index_of(Context& context, const List& list, Value item) {
  std::size_t end = list.size();
  while (end > 0 && !counted_equals(context, item, list[end - 1])) --end;
  count_scan(context, 4 * (list.size() - end));
  return to_int(end) - 1;
}

}  // namespace sluice::painless::collections
