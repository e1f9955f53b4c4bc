#pragma once

#include <cstddef>
#include <cstdint>

#include "document/map_order.hpp"
#include "painless/library/collections/ordering.hpp"

// What all map classes, and the sets, are built on.
namespace sluice::painless::collections {

/// A Map's flavor.
enum MapClass : std::uint8_t { hash_map, linked_hash_map, tree_map, hash_table };

/// Only a tree_map takes an order.
Map* make_map(Arena& arena, MapClass type, Order order = {}, std::size_t capacity = 4);
/// An empty map of the same class and comparator.
Map* make_map_like(Arena& arena, const Map& model);
Order order_of(const Map& sorted);

/// Tells whether entries were added or removed since it was taken.
struct MapStamp {
  MapStamp() = default;
  explicit MapStamp(const Map& map) : end(map.end().operator->()), size(map.size()) {}

  Status check(Context& context, const Map& map) const {
    return *this == MapStamp(map) ? Status{} : context.fail(errors::concurrent_modification);
  }
  bool operator==(const MapStamp&) const = default;

  const Map::Entry* end = nullptr;
  std::size_t size = 0;
};

/// Where a key is, or would be, among a tree_map's sorted keys.
struct Place {
  std::size_t index = 0;
  bool found = false;
};
Result<Place> place_of(Context& context, const Map& sorted, Value key);
/// For a key that is not found by its hash, in a map of a class that refuses null or compares its keys.
Result<Map::Entry*> find_missed(Context& context, const Map& map, Value key);

/// Null if the key is absent. The entry lasts until the next insertion.
inline Result<Map::Entry*> find(Context& context, const Map& map, Value key) {
  Map::Entry* entry = map.find_entry(counted_key(context, key));
  if (entry != nullptr || map.flavor < tree_map) return entry;
  return find_missed(context, map, key);
}

/// Gives the earlier value, or null.
Result<Value> put(Context& context, Map& map, Value key, Value value);
Status put_all(Context& context, Map& map, Map& source);

/// Map.forEach and Map.replaceAll.
Status for_each_entry(Context& context, Map& map, const Function& action);
Status replace_values(Context& context, Map& map, const Function& function);

/// Begins `compute`, `merge` and their kin, which a HashMap treats unlike `put`: it grows before them and not
/// after, and their new keys go to the front of the bucket.
Result<Map::Entry*> find_to_compute(Context& context, Map& map, Value key);
/// Ends them: stores the value, or removes the entry if it is null. Fails if the map has changed since
/// `stamp`.
Result<Value> store_computed(Context& context, Map& map, MapStamp stamp, Map::Entry* entry, Value key,
                             Result<Value> value);
Result<Value> compute_if_absent(Context& context, Map& map, Value key, const Function& function);
Result<Value> merge(Context& context, Map& map, Value key, Value value, const Function& function);

inline Status remove_entry(Context& context, Map& map, Map::Entry& entry) {
  if (const Status writable = context.check_writable(map); !writable) return writable;
  map.erase(entry);
  return {};
}

/// An entry that belongs to no map of the script's, and refuses setValue.
Value make_immutable_entry(Arena& arena, Value key, Value value);

}  // namespace sluice::painless::collections
