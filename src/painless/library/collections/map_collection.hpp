#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "painless/binding/objects.hpp"
#include "painless/binding/work.hpp"
#include "painless/library/collections/maps.hpp"

namespace sluice::painless::collections {

/// A map's keys, values or entries as a live collection. A set is the keys of a map of its own.
class MapCollection final : public Holder {
 public:
  enum Role : std::uint8_t { values, entries, keys, sorted_keys, hash_set, linked_hash_set, tree_set };
  static constexpr std::array<ObjectType, 7> types{{{"java.util.HashMap$Values"},
                                                    {"java.util.HashMap$EntrySet"},
                                                    {"java.util.HashMap$KeySet"},
                                                    {"java.util.TreeMap$KeySet"},
                                                    {"java.util.HashSet"},
                                                    {"java.util.LinkedHashSet"},
                                                    {"java.util.TreeSet"}}};

  MapCollection(Map& viewed, Role part) : Holder(types[part]), map(&viewed), role(part) {}

  /// Null if the value is something else.
  static MapCollection* of(Value value) {
    if (!value.is_object()) return nullptr;
    const ObjectType* type = &value.as_object().type();
    const bool is_view = !std::less{}(type, types.data()) && std::less{}(type, types.data() + types.size());
    return is_view ? static_cast<MapCollection*>(&value.as_object()) : nullptr;
  }

  [[nodiscard]] Value element(Arena& arena, const Map::Entry& entry) const {
    if (role == values) return entry.value;
    return role == entries ? Value(arena.make<MapEntry>(map, entry)) : entry.key.value();
  }
  Status check_writable(Context& context) const {
    return unmodifiable ? context.fail(errors::unsupported_operation) : context.check_writable(*map);
  }

  void append_to(Text& text) const override;
  [[nodiscard]] bool equals(Value other) const override;
  [[nodiscard]] std::int32_t hash_code() const override;
  void count_contents(Context& context) const override;
  [[nodiscard]] Value stored_form(Arena& arena) const override;
  [[nodiscard]] Value clone(Arena& arena) const override;
  /// In the order of iteration.
  [[nodiscard]] List& to_list(Arena& arena) const;

  Map* map;
  Role role;
  bool unmodifiable = false;
};

/// The set whose elements are that map's keys.
inline MapCollection* make_set(Arena& arena, Map& map) {
  constexpr std::array roles{MapCollection::hash_set, MapCollection::linked_hash_set, MapCollection::tree_set,
                             MapCollection::hash_set};
  return arena.make<MapCollection>(map, roles[map.flavor]);
}

/// The entry that stands behind an element of a set of keys or entries, or null.
Result<Map::Entry*> find_element(Context& context, const MapCollection& set, Value element);

}  // namespace sluice::painless::collections
