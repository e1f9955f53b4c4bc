#include "document/map.hpp"

namespace sluice {

void Map::clear() {
  if (entries_and_gaps().empty()) return;
  for (Entry& entry : *this) erase(entry);
  start_afresh((limit_ - index_size()) / sizeof(Entry), block_);
}

[[gnu::flatten]] void Map::grow() {
  const std::span old = entries_and_gaps();
  const std::size_t capacity = std::max<std::size_t>(size() < 4 ? 8 : 16, (size() < 64 ? 4 : 2) * size());
  start_afresh(capacity, arena_->allocate(block_size(capacity)));
  for (const Entry& entry : old) {
    if (!entry.key.is_removed()) append(free_slot(entry.key), entry.key, entry.value);
  }
}

}  // namespace sluice
