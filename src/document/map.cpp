#include "document/map.hpp"

#include <algorithm>
#include <bit>

namespace sluice {

Map::Entry* Map::search(const Key& key) const {
  if (index_ == nullptr) {
    for (Entry& entry : std::span(entries_, used_)) {
      if (entry.key == key) return &entry;
    }
    return nullptr;
  }
  for (std::uint32_t slot = key.hash() & index_mask(); index_[slot] != 0; slot = (slot + 1) & index_mask()) {
    Entry& entry = entries_[index_[slot] - 1];
    if (entry.key == key) return &entry;
  }
  return nullptr;
}

void Map::clear() {
  for (Entry& entry : *this) erase(entry);
  used_ = 0;
  filter_ = 0;
  index_ = nullptr;
}

void Map::grow() {
  const std::uint32_t capacity = std::max(size_ < 4 ? 8 : widest_without_index, 2 * size_);
  auto* entries = arena_->allocate_array<Entry>(capacity);
  std::uint32_t kept = 0;
  for (const Entry& entry : *this) entries[kept++] = entry;
  entries_ = entries;
  used_ = kept;
  capacity_ = capacity;
  index_ = nullptr;  // the insertion that follows builds it again
}

void Map::index_last() {
  if (index_ == nullptr) {
    build_index();
  } else {
    index_entry(used_ - 1);
  }
}

void Map::build_index() {
  const std::uint32_t slots = std::bit_ceil(capacity_) * 4;
  index_ = arena_->allocate_array<std::uint32_t>(slots);
  std::fill_n(index_, slots, 0);
  index_bits_ = static_cast<std::uint8_t>(std::countr_zero(slots));
  for (std::uint32_t position = 0; position < used_; ++position) {
    if (!entries_[position].key.is_removed()) index_entry(position);
  }
}

void Map::index_entry(std::uint32_t position) {
  std::uint32_t slot = entries_[position].key.hash() & index_mask();
  while (index_[slot] != 0) slot = (slot + 1) & index_mask();
  index_[slot] = position + 1;
}

}  // namespace sluice
