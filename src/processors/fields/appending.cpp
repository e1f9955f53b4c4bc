#include "processors/fields/appending.hpp"

#include <algorithm>

#include "processors/fields/value_source.hpp"

namespace sluice {
namespace {

/// Hashing pays only when many values are each looked for.
constexpr std::size_t most_values_without_index = 8;

void append_distinct_by_index(List& list, std::span<const Value> values) {
  Map& seen = *Map::make(list.arena(), list.size() + values.size());
  for (const Value item : list) seen.set(Key(item), {});
  for (const Value value : values) {
    const Key key(value);
    if (seen.contains(key)) continue;
    seen.add(key, {});
    list.push_back(value);
  }
}

void append_distinct(List& list, std::span<const Value> values) {
  if (values.size() > most_values_without_index) return append_distinct_by_index(list, values);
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

Status append_to_field(IngestDocument& doc, const Path& path, Value values, AppendRules rules) {
  std::span<Value> items = values.is_list() ? values.as_list().items() : std::span(&values, 1);
  if (rules.ignore_empty_values)
    items = {items.begin(), std::remove_if(items.begin(), items.end(), is_empty_value)};

  const Value* present = doc.find(path);
  if (present != nullptr && present->is_list()) {
    append_values(present->as_list(), items, rules.allow_duplicates);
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
