#include <span>

#include "painless/library/collections/cursor.hpp"

// Most real scripts walk the whole document with removeIf, so it has paths of its own.
namespace sluice::painless::collections {
namespace {

// Like an ArrayList, it removes nothing until every item has been tested.
Result<bool> remove_items(Context& context, List& list, const Function& predicate) {
  if (list.frozen) return context.check_writable(list);
  const std::size_t size = list.size();
  count_scan(context, 4 * size);
  std::size_t first_removed = 0;
  List* kept = nullptr;
  for (std::size_t index = 0; index < size; ++index) {
    const Value item = list[index];
    const Result<bool> doomed = predicate.test(context, item);
    if (!doomed) return doomed;
    if (list.size() != size) return context.fail(errors::concurrent_modification);
    if (*doomed && kept == nullptr) {
      first_removed = index;
      kept = List::make(context.arena(), size - index - 1);
    } else if (!*doomed && kept != nullptr) {
      kept->push_back(item);
    }
  }
  if (kept == nullptr) return false;
  if (list.flavor == fixed_size_list) return context.fail(errors::unsupported_operation, "remove");
  const Status removed = splice(context, list, first_removed, size - first_removed, kept->items());
  return then_give(
      removed && list.flavor == priority_queue ? restore_heap(context, static_cast<Heap&>(list)) : removed,
      true);
}

Result<bool> remove_entries(Context& context, const MapCollection& view, std::span<Map::Entry*> entries,
                            const Function& predicate) {
  Map& map = *view.map;
  const std::size_t size = map.size();
  for (Map::Entry*& entry : entries) {
    const MapStamp stamp(map);
    if (entry->key.is_removed()) return context.fail(errors::concurrent_modification);
    const Result<bool> doomed = predicate.test(context, view.element(context.arena(), *entry));
    if (!doomed) return doomed;
    if (!*doomed && &entry == &entries.back()) break;
    if (const Status unchanged = stamp.check(context, map); !unchanged) return unchanged;
    if (!*doomed) continue;
    if (const Status removed = remove_entry(context, map, *entry); !removed) return removed;
  }
  return map.size() != size;
}

}  // namespace

Result<bool> remove_if(Context& context, Collection self, const Function& predicate) {
  if (List* list = self.list()) return remove_items(context, *list, predicate);
  const MapCollection& view = self.view();
  if (view.unmodifiable || view.map->frozen) return view.check_writable(context);
  count_keys(context, *view.map);
  return remove_entries(context, view, view.map->in_java_order(context.arena()), predicate);
}

}  // namespace sluice::painless::collections
