#include "painless/library/collections/maps.hpp"

#include <algorithm>

#include "painless/binding/objects.hpp"

namespace sluice::painless::collections {
namespace {

MapOrder& own_order(Map& map) {
  if (map.order == nullptr) map.order = map.arena().make<MapOrder>();
  return *map.order;
}

Status add_sorted(Context& context, Map& map, const Key& key, Value value) {
  List& keys = *map.order->sorted_keys;
  if (keys.size() > 2 * map.size() + 16) {
    const Value* end = std::remove_if(keys.begin(), keys.end(),
                                      [&](Value each) { return !map.contains(counted_key(context, each)); });
    keys.resize(to_size(end - keys.begin()));
  }
  // Java compares the first key with itself, to refuse one that has no order.
  if (map.empty()) {
    if (const auto sign = order_of(map)(context, key.value(), key.value()); !sign) return sign.error();
  }
  const Result<Place> place = place_of(context, map, key.value());
  if (!place) return place.error();
  if (place->found) {
    keys[place->index] = key.value();
  } else {
    count_scan(context, keys.size() - place->index);
    keys.insert(place->index, std::array{key.value()});
  }
  map.set(key, value);
  return {};
}

// A Hashtable that grows takes its entries in anew, in the order in which it lists them.
void add_to_table(Map& map, const Key& key, Value value) {
  if (map.size() >= map.order->table_size * 3 / 4) {
    Map grown(map.arena(), 2 * map.size());
    for (const Map::Entry* entry : map.in_java_order(map.arena())) grown.add(entry->key, entry->value);
    grown.flavor = hash_table;
    grown.order = map.order;
    grown.order->table_size = 2 * map.order->table_size + 1;
    map = grown;
  }
  map.add(key, value);
}

}  // namespace

Map* make_map(Arena& arena, MapClass type, Order order, std::size_t capacity) {
  Map* map = Map::make(arena, capacity);
  map->flavor = type;
  if (type == hash_table) own_order(*map).table_size = std::max<std::size_t>(2 * capacity, 11);
  if (type == tree_map) own_order(*map) = {.sorted_keys = List::make(arena), .comparator = order.function};
  return map;
}

Map* make_map_like(Arena& arena, const Map& model) {
  return make_map(arena, static_cast<MapClass>(model.flavor),
                  model.flavor == tree_map ? order_of(model) : Order{}, model.size());
}

Order order_of(const Map& sorted) { return {static_cast<const Function*>(sorted.order->comparator)}; }

Result<Place> place_of(Context& context, const Map& sorted, Value key) {
  const Order order = order_of(sorted);
  if (key.is_null() && order.function == nullptr) return context.fail(errors::null_pointer);
  const List& keys = *sorted.order->sorted_keys;
  const std::size_t count = keys.size();
  std::size_t low = 0;
  for (std::size_t high = count; low != high;) {
    const std::size_t middle = (low + high) / 2;
    const Result<std::int32_t> sign = order(context, key, keys[middle]);
    if (!sign) return sign.error();
    if (keys.size() != count) return context.fail(errors::concurrent_modification);
    if (*sign == 0) return Place{middle, true};
    if (*sign < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return Place{low, false};
}

Result<Map::Entry*> find_missed(Context& context, const Map& map, Value key) {
  if (map.flavor == hash_table && key.is_null()) {
    return context.fail(errors::null_pointer,
                        R"text(Cannot invoke "Object.hashCode()" because "key" is null)text");
  }
  if (map.flavor == hash_table) return nullptr;
  return then(place_of(context, map, key), [&](Place place) {
    return place.found ? map.find_entry(counted_key(context, (*map.order->sorted_keys)[place.index]))
                       : nullptr;
  });
}

Result<Value> put(Context& context, Map& map, Value key, Value value) {
  if (const Status writable = context.check_writable(map); !writable) return writable;
  if (map.flavor == hash_table && value.is_null()) return context.fail(errors::null_pointer);
  const Key hashed = counted_key(context, key);
  if (Map::Entry* entry = map.find_entry(hashed)) return std::exchange(entry->value, value);
  if (map.flavor < tree_map) [[likely]] {
    map.add(hashed, value);
    return Value();
  }
  const Result<Map::Entry*> equivalent = find_missed(context, map, key);
  if (!equivalent) return equivalent.error();
  if (*equivalent != nullptr) return std::exchange((*equivalent)->value, value);
  if (map.flavor == tree_map) return then_give(add_sorted(context, map, hashed, value), Value());
  add_to_table(map, hashed, value);
  return Value();
}

Status put_all(Context& context, Map& map, Map& source) {
  if (const Status writable = context.check_writable(map); !writable) return writable;
  if (map.flavor == hash_map && !map.has_held_entries() && !source.empty()) own_order(map).fitted = true;
  count_keys(context, source);
  for (const Map::Entry* entry : source.in_java_order(context.arena())) {
    if (entry->key.is_removed()) return context.fail(errors::concurrent_modification);
    if (map.flavor < tree_map) {
      map.set(entry->key, entry->value);
    } else if (const Result<Value> earlier = put(context, map, entry->key.value(), entry->value); !earlier) {
      return earlier.error();
    }
  }
  return {};
}

Result<Map::Entry*> find_to_compute(Context& context, Map& map, Value key) {
  if (const Status writable = context.check_writable(map); !writable) return writable;
  if (map.order != nullptr) map.order->outgrown_at = 0;
  return find(context, map, key);
}

Result<Value> store_computed(Context& context, Map& map, MapStamp stamp, Map::Entry* entry, Value key,
                             Result<Value> value) {
  if (!value) return value;
  if (const Status unchanged = stamp.check(context, map); !unchanged) return unchanged;
  if (entry != nullptr && value->is_null()) return then_give(remove_entry(context, map, *entry), Value());
  if (entry != nullptr) return entry->value = *value;
  if (value->is_null()) return value;
  if (map.flavor == hash_map) {
    MapOrder& order = own_order(map);
    if (order.prepended == nullptr) order.prepended = Map::make(map.arena());
    order.prepended->set(Key(key), true);
    order.outgrown_at = map.size() + 1;
  }
  return then_give(put(context, map, key, *value).error(), *value);
}

Result<Value> compute_if_absent(Context& context, Map& map, Value key, const Function& function) {
  return then(find_to_compute(context, map, key), [&](Map::Entry* entry) -> Result<Value> {
    if (entry != nullptr && !entry->value.is_null()) return entry->value;
    const MapStamp stamp(map);
    const Result<Value> value = function(context, key);
    return store_computed(context, map, stamp, value && value->is_null() ? nullptr : entry, key, value);
  });
}

Result<Value> merge(Context& context, Map& map, Value key, Value value, const Function& function) {
  if (value.is_null()) return context.fail(errors::null_pointer);
  return then(find_to_compute(context, map, key), [&](Map::Entry* entry) {
    const MapStamp stamp(map);
    const bool present = entry != nullptr && !entry->value.is_null();
    return store_computed(context, map, stamp, entry, key,
                          present ? function(context, entry->value, value) : value);
  });
}

Value make_immutable_entry(Arena& arena, Value key, Value value) {
  Map* owner = Map::make(arena, 0);
  owner->frozen = true;
  return arena.make<MapEntry>(owner, Map::Entry{Key(key), value});
}

}  // namespace sluice::painless::collections
