#include "processors/fields/appending.hpp"

#include <algorithm>
#include <utility>

#include "processors/fields/value_source.hpp"

namespace sluice {
namespace {

/// Hashing pays only when many values are each looked for.
constexpr std::size_t most_values_without_index = 8;

constexpr std::size_t most_items_without_index = 32;

thread_local AppendingLoop* current_loop = nullptr;

Map& make_index(const List& list) {
  Map& seen = *Map::make(list.arena(), list.size() + most_values_without_index);
  for (const Value item : list) seen.set(Key(item), {});
  return seen;
}

void append_distinct_by_index(List& list, std::span<const Value> values, Map& seen) {
  for (const Value value : values) {
    const Key key(value);
    if (seen.contains(key)) continue;
    seen.add(key, {});
    list.push_back(value);
  }
}

void append_distinct(List& list, std::span<const Value> values) {
  if (values.size() > most_values_without_index)
    return append_distinct_by_index(list, values, make_index(list));
  for (const Value value : values) {
    if (std::ranges::none_of(list, [value](Value item) { return java::equals(item, value); }))
      list.push_back(value);
  }
}

/// Whether the list grew.
bool append_values(List& list, std::span<const Value> values, bool allow_duplicates) {
  const std::size_t size = list.size();
  if (allow_duplicates) {
    for (const Value value : values) list.push_back(value);
  } else {
    append_distinct(list, values);
  }
  return list.size() > size;
}

}  // namespace

AppendingLoop::AppendingLoop(const IngestDocument& doc) : doc_(&doc), outer_(current_loop) {
  // A loop inside another shares its index.
  if (outer_ == nullptr || outer_->doc_ != doc_) current_loop = this;
}

AppendingLoop::~AppendingLoop() { current_loop = outer_; }

Map* AppendingLoop::index_of(const IngestDocument& doc, const Path& path, const List& list) {
  AppendingLoop* const loop = current_loop;
  if (loop == nullptr || loop->doc_ != &doc || path.in_ingest()) return nullptr;
  // A name that is a template gives a new Path at each turn.
  if (std::exchange(loop->path_, &path) != &path) return nullptr;
  if (loop->list_ != &list) {
    loop->list_ = &list;
    loop->index_ = Map::make(list.arena(), list.size());
    loop->indexed_ = 0;
  }
  for (; loop->indexed_ < list.size(); ++loop->indexed_) loop->index_->set(Key(list[loop->indexed_]), {});
  return loop->index_;
}

Status append_to_field(IngestDocument& doc, const Path& path, Value values, AppendRules rules) {
  std::span<Value> items = values.is_list() ? values.as_list().items() : std::span(&values, 1);
  if (rules.ignore_empty_values)
    items = {items.begin(), std::remove_if(items.begin(), items.end(), is_empty_value)};

  const Value* present = doc.find(path);
  if (present != nullptr && present->is_list()) {
    List& list = present->as_list();
    // An inner loop may replace a list or map among the items, so those are compared anew.
    const bool wants_index = !rules.allow_duplicates && list.size() > most_items_without_index &&
                             std::ranges::all_of(items, [](Value item) { return item.kind() < Kind::list; });
    if (Map* index = wants_index ? AppendingLoop::index_of(doc, path, list) : nullptr) {
      append_distinct_by_index(list, items, *index);
    } else {
      if (!rules.allow_duplicates) doc.spend(list.size() / most_items_without_index);
      append_values(list, items, rules.allow_duplicates);
    }
    return {};
  }
  List* list = List::make(doc.arena());
  if (present != nullptr) list->push_back(*present);
  const bool grown = append_values(*list, items, rules.allow_duplicates);
  if (!grown && present != nullptr) return {};
  const Status written = doc.set(path, list);
  if (!grown && written) doc.take(path);  // its parents stay, as in Elasticsearch
  return written;
}

}  // namespace sluice
