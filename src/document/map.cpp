#include "document/map.hpp"

namespace sluice {

/// It may be a removed entry's, so that removing and adding one key again and again makes no long run.
Map::Offset& Map::search_free_slot(std::uint32_t hash) const {
  // Chance never comes near this. A script can, with keys that are containers of one Java hash.
  constexpr std::uint32_t longest_run = 256;
  for (std::uint32_t slot = hash; slot < hash + longest_run; ++slot) {
    Offset& offset = index()[slot & index_mask_];
    if (offset == 0 || entry_at(offset)->key.is_removed()) return offset;
  }
  throw LimitExceeded("more than [256] keys of one map have the same hash");
}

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
