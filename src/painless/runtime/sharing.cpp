#include "painless/runtime/sharing.hpp"

#include "painless/binding/objects.hpp"

namespace sluice::painless {
namespace {

bool is_shared(const Context& context, Value value) {
  if (value.is_list()) return &value.as_list().arena() != &context.arena();
  return value.is_map() && &value.as_map().arena() != &context.arena();
}

// The limit on a definition's nesting bounds this recursion.
Value copy(Context& context, Value shared) {
  if (shared.is_list()) {
    List* list = List::make(context.arena(), shared.as_list().size());
    for (const Value item : shared.as_list()) list->push_back(owned(context, item));
    return list;
  }
  Map* map = Map::make(context.arena(), shared.as_map().size());
  for (const Map::Entry& entry : shared.as_map()) map->add(entry.key, owned(context, entry.value));
  map->frozen = shared.as_map().frozen;
  return map;
}

}  // namespace

Value copy_if_shared(Context& context, Value value) {
  if (MapEntry* entry = object_cast<MapEntry>(value); entry != nullptr && entry->map != nullptr) {
    entry->map = &copy_if_shared(context, entry->map).as_map();
    entry->value = owned(context, entry->value);
  }
  if (!is_shared(context, value)) return value;
  Map*& copies = context.registers.copies;
  if (copies == nullptr) copies = Map::make(context.arena());
  if (const Value* made = copies->find(identity_key(value))) return *made;
  const Value made = copy(context, value);
  return copies->add(identity_key(value), made);
}

Value copy_if_made(Context& context, Value value) {
  const Value* made =
      is_shared(context, value) ? context.registers.copies->find(identity_key(value)) : nullptr;
  return made != nullptr ? *made : value;
}

}  // namespace sluice::painless
