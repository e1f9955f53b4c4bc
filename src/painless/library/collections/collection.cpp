#include <algorithm>

#include "document/java.hpp"
#include "painless/library/collections/cursor.hpp"

namespace sluice::painless::collections {

Result<bool> contains(Context& context, Collection self, Value item) {
  if (const List* list = self.list())
    return then_give(check_current(context, *list), index_of(context, *list, item) >= 0);
  const MapCollection& view = self.view();
  if (view.role != MapCollection::values) {
    return then(find_element(context, view, item), [](const Map::Entry* entry) { return entry != nullptr; });
  }
  count_scan(context, 4 * view.map->entries_and_gaps().size());
  for (const Map::Entry& entry : *view.map) {
    if (counted_equals(context, item, entry.value)) return true;
  }
  return false;
}

Result<bool> add(Context& context, Collection self, Value item) {
  if (List* list = self.list()) return then_give(append(context, *list, item), true);
  const MapCollection& set = self.view();
  if (set.role < MapCollection::hash_set || set.unmodifiable)
    return context.fail(errors::unsupported_operation);
  return then(put(context, *set.map, item, true), [](Value earlier) { return earlier.is_null(); });
}

Result<bool> add_each(Context& context, Collection self, std::span<const Value> items) {
  const std::size_t size = self.size();
  if (List* list = self.list(); list != nullptr && list->flavor != priority_queue) {
    // Inserting through a view moves the items that follow it, which may be these.
    if (list->flavor == sub_list) items = List::of(context.arena(), items)->items();
    return then_give(splice(context, *list, size, 0, items), !items.empty());
  }
  count_scan(context, 16 * items.size());
  for (const Value item : items) {
    if (const Result<bool> added = add(context, self, item); !added) return added;
  }
  return self.size() != size;
}

Result<bool> remove(Context& context, Collection self, Value item) {
  if (List* list = self.list()) {
    const std::int32_t index = index_of(context, *list, item);
    return then_give(
        index < 0 ? check_settable(context, *list) : remove_at(context, *list, to_size(index)).error(),
        index >= 0);
  }
  const MapCollection& set = self.view();
  if (const Status writable = set.check_writable(context); !writable) return writable;
  return then(find_element(context, set, item), [&](Map::Entry* entry) {
    return then_give(entry != nullptr ? remove_entry(context, *set.map, *entry) : Status{}, entry != nullptr);
  });
}

Status clear(Context& context, Collection self) {
  if (List* list = self.list())
    return list->frozen && list->empty() ? Status{} : splice(context, *list, 0, list->size());
  Map& map = *self.view().map;
  if (map.frozen && map.empty()) return {};
  if (const Status writable = self.view().check_writable(context); !writable) return writable;
  map.clear();
  if (map.flavor == tree_map) map.order->sorted_keys->resize(0);
  return {};
}

Result<MapCollection*> make_set(Context& context, std::span<const Value> items, MapClass type) {
  Map* map = make_map(context.arena(), type, {}, items.size());
  map->assume_peak(items.size());
  MapCollection* set = make_set(context.arena(), *map);
  return then_give(add_each(context, {set}, items).error(), set);
}

namespace {

Result<std::int32_t> size(Context& context, Collection self) {
  return then_give(self.list() != nullptr ? check_current(context, *self.list()) : Status{},
                   to_int(self.size()));
}

Result<bool> is_empty(Context& context, Collection self) {
  return then(size(context, self), [](std::int32_t count) { return count == 0; });
}

Result<bool> add_all(Context& context, Collection self, Elements other) {
  return add_each(context, self, other.items(context.arena()));
}

Result<bool> contains_all(Context& context, Collection self, Elements other) {
  for (const Value item : other.items(context.arena())) {
    context.step();
    if (const Result<bool> found = contains(context, self, item); !found || !*found) return found;
  }
  return true;
}

/// Tells whether a collection's holding an item is as `wanted`.
class Membership final : public Function {
 public:
  Membership(Collection collection, bool wanted) : collection_(collection), wanted_(wanted) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    if (collection_.list() != nullptr) context.step();
    return then(contains(context, collection_, arguments[0]),
                [this](bool found) { return Value(found == wanted_); });
  }

 private:
  Collection collection_;
  bool wanted_;
};

Result<bool> remove_all(Context& context, Collection self, Elements other) {
  const std::size_t size = self.size();
  // A set asks the smaller side, which shows when the two disagree on what is equal.
  if (self.list() != nullptr || self.view().role == MapCollection::values || size <= other.size()) {
    return remove_if(context, self, Membership(other, true));
  }
  const Status removed =
      for_each(context, other, [&](Value item) { return remove(context, self, item).error(); });
  return then_give(removed, self.size() != size);
}

Result<bool> retain_all(Context& context, Collection self, Elements other) {
  return remove_if(context, self, Membership(other, false));
}

Array to_array(Context& context, Collection self) {
  return {List::of(context.arena(), self.items(context.arena()))};
}

Result<Array> fill_array(Context& context, Collection self, Array target) {
  List& array = *target.items;
  if (element_kind(array) != Kind::null) return cannot_cast(context, &array, "[Ljava.lang.Object;");
  if (array.size() < self.size()) return to_array(context, self);
  if (const Status writable = context.check_writable(array); !writable) return writable;
  Value* end = std::ranges::copy(self.items(context.arena()), array.begin()).out;
  if (end != array.end()) *end = {};
  return target;
}

constexpr Member members[] = {
    method<add>("add", {"def list = [1]; list.add(2); list", "[1, 2]"}),
    method<add_all>("addAll", {"def list = [1]; list.addAll(['b': 1, 'a': 2].keySet()); list", "[1, a, b]"}),
    method<clear>("clear", {"def map = ['a': 1]; map.values().clear(); map", "{}"}),
    method<contains>("contains", {"['a', 'b'].contains('b')", "true"}),
    method<contains_all>("containsAll", {"[1, 2].containsAll([2, 3])", "false"}),
    method<is_empty>("isEmpty", {"[].isEmpty()", "true"}),
    method<remove_all>("removeAll", {"def list = [1, 2, 1]; list.removeAll([1]); list", "[2]"}),
    method<remove_if>("removeIf",
                      {"def map = ['a': '', 'b': 1]; map.values().removeIf(v -> v == ''); map", "{b=1}"}),
    method<retain_all>("retainAll",
                       {"def map = ['a': 1, 'b': 2]; map.keySet().retainAll(['b']); map", "{b=2}"}),
    method<size>("size", {"[1, 2].size()", "2"}),
    method<to_array>("toArray", {"[1, 2].toArray()[1]", "2"}),
    method<fill_array>("toArray", {"Arrays.asList([1].toArray(new def[] {7, 8, 9}))", "[1, null, 9]"}),
};

}  // namespace

extern constexpr Class collection_class{.name = "java.util.Collection",
                                        .extends = "Iterable CollectionAugmentation Streamable",
                                        .members = members};

}  // namespace sluice::painless::collections
