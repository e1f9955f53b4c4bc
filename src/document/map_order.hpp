#pragma once

#include <cstddef>

#include "document/list.hpp"
#include "document/map.hpp"

namespace sluice {

/// What decides the order in which Java iterates a map, besides its keys. Only scripts make maps that need
/// one.
struct MapOrder {
  /// A HashMap that began as a copy has a table just large enough, where others start with 16 buckets.
  bool fitted = false;
  /// At this size, a HashMap has yet to grow for its last key.
  std::size_t outgrown_at = 0;
  /// Holds the keys that a HashMap put at the front of their buckets.
  Map* prepended = nullptr;

  /// The buckets of a Hashtable, and zero for other maps.
  std::size_t table_size = 0;

  /// A TreeMap's keys. Removed ones may linger here, and those that a processor added are missing.
  List* sorted_keys = nullptr;
  const Object* comparator = nullptr;
};

}  // namespace sluice
