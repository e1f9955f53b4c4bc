#pragma once

#include <cstddef>
#include <span>

#include "painless/library/collections/lists.hpp"
#include "painless/library/collections/map_collection.hpp"

namespace sluice::painless {
namespace collections {

/// Any java.util.Collection, as a receiver or a result: a List of any flavor, or a MapCollection.
struct Collection {
  Value value;

  /// Null if it is a view.
  [[nodiscard]] List* list() const { return value.is_list() ? &value.as_list() : nullptr; }
  [[nodiscard]] MapCollection& view() const { return static_cast<MapCollection&>(value.as_object()); }
  [[nodiscard]] std::size_t size() const {
    return value.is_list() ? value.as_list().size() : view().map->size();
  }
  /// In Java's order. They are a list's own, and a copy of a view's.
  [[nodiscard]] std::span<const Value> items(Arena& arena) const {
    return (value.is_list() ? value.as_list() : view().to_list(arena)).items();
  }

  static bool accepts(Value value) {
    return value.is_list() ? !is_array(value) : MapCollection::of(value) != nullptr;
  }
};

/// A Collection as an argument, which an array may not stand in for.
struct Elements : Collection {};

Result<bool> contains(Context& context, Collection self, Value item);
/// These tell whether the collection changed.
Result<bool> add(Context& context, Collection self, Value item);
Result<bool> add_each(Context& context, Collection self, std::span<const Value> items);
Result<bool> remove(Context& context, Collection self, Value item);
Result<bool> remove_if(Context& context, Collection self, const Function& predicate);
Status clear(Context& context, Collection self);

Result<MapCollection*> make_set(Context& context, std::span<const Value> items, MapClass type = hash_map);

void append_joined(Text& text, std::span<const Value> items, std::string_view separator);

/// A view that lasts as long as the document.
inline Collection view_of(Context& context, Map& map, MapCollection::Role role) {
  return {context.arena().make<MapCollection>(map, role)};
}

}  // namespace collections

template <>
struct Binding<collections::Collection> {
  static constexpr JavaType type{"java.util.Collection", kinds_of(Kind::list),
                                 collections::Collection::accepts};
  static collections::Collection from(Value value) { return {value}; }
  static Value to(Context& /*context*/, collections::Collection collection) { return collection.value; }
};

template <>
struct Binding<collections::Elements> {
  static constexpr JavaType type{"java.util.Collection", 0, collections::Collection::accepts};
  static collections::Elements from(Value value) { return {{value}}; }
};

}  // namespace sluice::painless
