#include <algorithm>

#include "painless/library/collections/iterator.hpp"

// TreeMap and TreeSet. Each function takes either, and answers in kind.
namespace sluice::painless::collections {
namespace {

Map& map_of(Value self) { return self.is_map() ? self.as_map() : *MapCollection::of(self)->map; }

enum class Way : bool { down, up };

/// The nearest entry from that boundary between the sorted keys on, or null.
Map::Entry* entry_from(Context& context, const Map& map, std::size_t boundary, Way way) {
  List& keys = *map.order->sorted_keys;
  while (way == Way::up ? boundary < keys.size() : boundary > 0) {
    const std::size_t index = way == Way::up ? boundary : --boundary;
    if (Map::Entry* entry = map.find_entry(counted_key(context, keys[index]))) return entry;
    if (index != 0) count_scan(context, keys.size() - index);
    keys.erase(index);
  }
  return nullptr;
}

Map::Entry* end_entry(Context& context, const Map& map, Way way) {
  return entry_from(context, map, way == Way::up ? 0 : map.order->sorted_keys->size(), way);
}

using Give = Value (*)(Context&, const Map::Entry*);
Value key_of(Context& /*context*/, const Map::Entry* entry) {
  return entry != nullptr ? entry->key.value() : Value();
}
Value pair_of(Context& context, const Map::Entry* entry) {
  if (entry != nullptr) count_key(context, entry->key.value());
  return entry != nullptr ? make_immutable_entry(context.arena(), entry->key.value(), entry->value) : Value();
}

template <Give give, Way way, bool inclusive>
Result<Value> nearest(Context& context, Value self, Value key) {
  const Map& map = map_of(self);
  if (map.empty()) return Value();
  return then(place_of(context, map, key), [&](Place place) {
    const bool after = place.found && inclusive == (way == Way::down);
    return give(context, entry_from(context, map, place.index + (after ? 1 : 0), way));
  });
}

template <Way way>
Result<Value> end_key(Context& context, Value self) {
  const Map::Entry* entry = end_entry(context, map_of(self), way);
  if (entry == nullptr) return context.fail(errors::no_such_element);
  return entry->key.value();
}

template <Way way>
Value end_pair(Context& context, Map& self) {
  return pair_of(context, end_entry(context, self, way));
}

template <Give give, Way way>
Result<Value> poll(Context& context, Value self) {
  Map& map = map_of(self);
  if (const Status writable =
          self.is_map() ? context.check_writable(map) : MapCollection::of(self)->check_writable(context);
      !writable) {
    return writable;
  }
  Map::Entry* entry = end_entry(context, map, way);
  const Value given = give(context, entry);
  return then_give(entry != nullptr ? remove_entry(context, map, *entry) : Status{}, given);
}

Value comparator(Value self) { return order_of(map_of(self)).value(); }

/// An unmodifiable copy of the entries between two boundaries of the sorted keys.
Value copy_between(Context& context, Value self, std::size_t from, std::size_t to, Way way) {
  const Map& map = map_of(self);
  const Order order = way == Way::up ? order_of(map) : Order{reversed(context, order_of(map))};
  Map& copy = *make_map(context.arena(), tree_map, order);
  const List& keys = *map.order->sorted_keys;
  to = std::min(to, keys.size());
  count_scan(context, 16 * (to - std::min(from, to)));
  for (std::size_t index = from; index < to; ++index) {
    const Map::Entry* entry =
        map.find_entry(counted_key(context, keys[way == Way::up ? index : to - 1 - (index - from)]));
    if (entry == nullptr) continue;
    copy.add(entry->key, entry->value);
    copy.order->sorted_keys->push_back(entry->key.value());
  }
  copy.frozen = true;
  return self.is_map() ? Value(&copy) : Value(make_set(context.arena(), copy));
}

Result<std::size_t> boundary(Context& context, Value self, Value key, bool after) {
  return then(place_of(context, map_of(self), key),
              [&](Place place) { return place.index + (place.found && after ? 1 : 0); });
}

constexpr std::size_t the_end = ~std::size_t{0};

Result<Value> head(Context& context, Value self, Value key, bool inclusive) {
  return then(boundary(context, self, key, inclusive),
              [&](std::size_t to) { return copy_between(context, self, 0, to, Way::up); });
}

Result<Value> tail(Context& context, Value self, Value key, bool inclusive) {
  return then(boundary(context, self, key, !inclusive),
              [&](std::size_t from) { return copy_between(context, self, from, the_end, Way::up); });
}

Result<Value> between(Context& context, Value self, Value low, bool with_low, Value high, bool with_high) {
  const Result<std::int32_t> sign = order_of(map_of(self))(context, low, high);
  if (!sign) return sign.error();
  if (*sign > 0) return context.fail(errors::illegal_argument, "fromKey > toKey");
  return then(boundary(context, self, low, !with_low), [&](std::size_t from) {
    return then(boundary(context, self, high, with_high),
                [&](std::size_t to) { return copy_between(context, self, from, to, Way::up); });
  });
}

Result<Value> before(Context& context, Value self, Value key) { return head(context, self, key, false); }
Result<Value> from(Context& context, Value self, Value key) { return tail(context, self, key, true); }
Result<Value> half_open(Context& context, Value self, Value low, Value high) {
  return between(context, self, low, true, high, false);
}
Value descending(Context& context, Value self) { return copy_between(context, self, 0, the_end, Way::down); }
Value key_set(Context& context, Map& self) {
  return view_of(context, self, MapCollection::sorted_keys).value;
}
Value descending_keys(Context& context, Map& self) { return descending(context, key_set(context, self)); }

// The examples' receivers.
#define SORTED_MAP "def map = new TreeMap(); map.putAll([1: 'a', 3: 'b', 5: 'c']); "
#define SORTED_SET "def set = new TreeSet(); set.addAll([1, 3, 5]); "

constexpr Member sorted_map_members[] = {
    method<comparator>("comparator",
                       {"new TreeMap(Comparator.reverseOrder()).comparator().compare(1, 2)", "1"}),
    method<end_key<Way::up>>("firstKey", {SORTED_MAP "map.firstKey()", "1"}),
    method<before>("headMap", {SORTED_MAP "map.headMap(3)", "{1=a}"}),
    method<end_key<Way::down>>("lastKey", {SORTED_MAP "map.lastKey()", "5"}),
    method<half_open>("subMap", {SORTED_MAP "map.subMap(1, 5)", "{1=a, 3=b}"}),
    method<from>("tailMap", {SORTED_MAP "map.tailMap(3)", "{3=b, 5=c}"}),
};

constexpr Member navigable_map_members[] = {
    method<nearest<pair_of, Way::up, true>>("ceilingEntry", {SORTED_MAP "map.ceilingEntry(2)", "3=b"}),
    method<nearest<key_of, Way::up, true>>("ceilingKey", {SORTED_MAP "map.ceilingKey(3)", "3"}),
    method<descending_keys>("descendingKeySet", {SORTED_MAP "map.descendingKeySet()", "[5, 3, 1]"}),
    method<descending>("descendingMap", {SORTED_MAP "map.descendingMap()", "{5=c, 3=b, 1=a}"}),
    method<end_pair<Way::up>>("firstEntry", {SORTED_MAP "map.firstEntry()", "1=a"}),
    method<nearest<pair_of, Way::down, true>>("floorEntry", {SORTED_MAP "map.floorEntry(4)", "3=b"}),
    method<nearest<key_of, Way::down, true>>("floorKey", {SORTED_MAP "map.floorKey(3)", "3"}),
    method<head>("headMap", {SORTED_MAP "map.headMap(3, true)", "{1=a, 3=b}"}),
    method<nearest<pair_of, Way::up, false>>("higherEntry", {SORTED_MAP "map.higherEntry(3)", "5=c"}),
    method<nearest<key_of, Way::up, false>>("higherKey", {SORTED_MAP "map.higherKey(5)", "null"}),
    method<end_pair<Way::down>>("lastEntry", {SORTED_MAP "map.lastEntry()", "5=c"}),
    method<nearest<pair_of, Way::down, false>>("lowerEntry", {SORTED_MAP "map.lowerEntry(3)", "1=a"}),
    method<key_set>("navigableKeySet", {SORTED_MAP "map.navigableKeySet().pollLast(); map", "{1=a, 3=b}"}),
    method<poll<pair_of, Way::up>>("pollFirstEntry",
                                   {SORTED_MAP "[map.pollFirstEntry(), map]", "[1=a, {3=b, 5=c}]"}),
    method<poll<pair_of, Way::down>>("pollLastEntry",
                                     {SORTED_MAP "[map.pollLastEntry(), map]", "[5=c, {1=a, 3=b}]"}),
    method<between>("subMap", {SORTED_MAP "map.subMap(1, false, 5, true)", "{3=b, 5=c}"}),
    method<tail>("tailMap", {SORTED_MAP "map.tailMap(3, false)", "{5=c}"}),
};

constexpr Member sorted_set_members[] = {
    method<comparator>("comparator", {"new TreeSet().comparator()", "null"}),
    method<end_key<Way::up>>("first", {SORTED_SET "set.first()", "1"}),
    method<before>("headSet", {SORTED_SET "set.headSet(3)", "[1]"}),
    method<end_key<Way::down>>("last", {SORTED_SET "set.last()", "5"}),
    method<half_open>("subSet", {SORTED_SET "set.subSet(1, 5)", "[1, 3]"}),
    method<from>("tailSet", {SORTED_SET "set.tailSet(3)", "[3, 5]"}),
};

constexpr Member navigable_set_members[] = {
    method<nearest<key_of, Way::up, true>>("ceiling", {SORTED_SET "set.ceiling(2)", "3"}),
    method<descending_iterator>("descendingIterator", {SORTED_SET "set.descendingIterator().next()", "5"}),
    method<descending>("descendingSet", {SORTED_SET "set.descendingSet()", "[5, 3, 1]"}),
    method<nearest<key_of, Way::down, true>>("floor", {SORTED_SET "set.floor(2)", "1"}),
    method<head>("headSet", {SORTED_SET "set.headSet(3, true)", "[1, 3]"}),
    method<nearest<key_of, Way::up, false>>("higher", {SORTED_SET "set.higher(3)", "5"}),
    method<nearest<key_of, Way::down, false>>("lower", {SORTED_SET "set.lower(3)", "1"}),
    method<poll<key_of, Way::up>>("pollFirst", {SORTED_SET "[set.pollFirst(), set]", "[1, [3, 5]]"}),
    method<poll<key_of, Way::down>>("pollLast", {SORTED_SET "[set.pollLast(), set]", "[5, [1, 3]]"}),
    method<between>("subSet", {SORTED_SET "set.subSet(1, false, 5, true)", "[3, 5]"}),
    method<tail>("tailSet", {SORTED_SET "set.tailSet(3, false)", "[5]"}),
};

}  // namespace

extern constexpr Class sorted_map_class{
    .name = "java.util.SortedMap", .extends = "Map", .members = sorted_map_members};
extern constexpr Class navigable_map_class{
    .name = "java.util.NavigableMap", .extends = "SortedMap", .members = navigable_map_members};
extern constexpr Class sorted_set_class{
    .name = "java.util.SortedSet", .extends = "Set", .members = sorted_set_members};
extern constexpr Class navigable_set_class{
    .name = "java.util.NavigableSet", .extends = "SortedSet", .members = navigable_set_members};

}  // namespace sluice::painless::collections
