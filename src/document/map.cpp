#include "document/map.hpp"

namespace sluice {

Map::Entry* Map::search(const Key& key) const {
  for (std::uint32_t slot = key.hash() & index_mask_; index_[slot] != 0; slot = (slot + 1) & index_mask_) {
    Entry& entry = entries_[index_[slot] - 1];
    if (entry.key == key) return &entry;
  }
  return nullptr;
}

void Map::clear() {
  if (used_ == 0) return;
  for (Entry& entry : *this) erase(entry);
  std::fill_n(index_, index_mask_ + std::size_t{1}, 0);
  used_ = 0;
}

void Map::grow() {
  const std::span old(entries_, used_);
  allocate(std::max(size_ < 4 ? 8U : 16U, 2 * size_));
  used_ = 0;
  for (const Entry& entry : old) {
    if (entry.key.is_removed()) continue;
    entries_[used_++] = entry;
    index_last(entry.key);
  }
}

}  // namespace sluice
