#include "painless/library/collections/map_collection.hpp"

#include "document/java.hpp"
#include "document/nesting.hpp"
#include "document/text.hpp"

namespace sluice::painless::collections {
namespace {

Map::Entry* if_it_holds(Context& context, Map::Entry* entry, Value value) {
  return entry != nullptr && counted_equals(context, entry->value, value) ? entry : nullptr;
}

}  // namespace

void MapCollection::append_to(Text& text) const {
  List& items = to_list(text.arena());
  for (Value& item : items) {
    if (item.is_identical(this)) item = "(this Collection)";
  }
  java::append(text, &items);
}

bool MapCollection::equals(Value other) const {
  const MapCollection* set = of(other);
  if (set == nullptr || role == values || set->role == values) return set == this;
  if (set->map->size() != map->size()) return false;
  if (role == entries && set->role == entries) return java::equals(map, set->map);
  if (set->role == entries) return set->equals(this);
  const Nesting nesting;
  for (const Map::Entry& entry : *map) {
    const MapEntry pair(map, entry);
    if (!set->map->contains(role == entries ? Key(Value(&pair)) : entry.key)) return false;
  }
  return true;
}

std::int32_t MapCollection::hash_code() const {
  if (role == values) return Object::hash_code();
  if (role == entries) return java::hash_code(map);
  const Nesting nesting;
  std::uint32_t sum = 0;
  for (const Map::Entry& entry : *map) sum += static_cast<std::uint32_t>(java::hash_code(entry.key.value()));
  return static_cast<std::int32_t>(sum);
}

void MapCollection::count_contents(Context& context) const {
  context.work(map->entries_and_gaps().size());
  for (const Map::Entry& entry : *map) {
    count_member(context, this, entry.key.value());
    if (role == values || role == entries) count_member(context, this, entry.value);
  }
}

List& MapCollection::to_list(Arena& arena) const {
  List* items = List::make(arena, map->size());
  for (const Map::Entry* entry : map->in_java_order(arena)) items->push_back(element(arena, *entry));
  return *items;
}

/// Elasticsearch's simulate shows a copy, whose order may differ. Every way out gives that one, so that they
/// agree.
Value MapCollection::stored_form(Arena& arena) const {
  return &(role == values || role == entries ? this : of(clone(arena)))->to_list(arena);
}

Value MapCollection::clone(Arena& arena) const {
  const Value items = deep_copy(arena, &to_list(arena));
  if (role == values) return items;
  Map* copy = Map::make(arena, map->size());
  // Elasticsearch gives its copy of a set the smallest table that holds it.
  copy->order = arena.make<MapOrder>(MapOrder{.fitted = true});
  for (const Value item : items.as_list()) copy->set(Key(item), true);
  return make_set(arena, *copy);
}

Result<Map::Entry*> find_element(Context& context, const MapCollection& set, Value element) {
  if (set.role != MapCollection::entries) return find(context, *set.map, element);
  const MapEntry* pair = object_cast<MapEntry>(element);
  if (pair == nullptr) return nullptr;
  return then(find(context, *set.map, pair->key.value()),
              [&](Map::Entry* entry) { return if_it_holds(context, entry, pair->value); });
}

}  // namespace sluice::painless::collections
