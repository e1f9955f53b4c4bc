#include "document/map.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sluice {
namespace {

std::uint32_t java_buckets(std::uint32_t peak) {
  std::uint32_t buckets = 16;
  while (peak > buckets / 4 * 3) buckets *= 2;
  return buckets;
}

}  // namespace

Map::Entry* Map::search(const Key& key) const {
  if (index_ == nullptr) {
    for (Entry& entry : std::span(entries_, used_)) {
      if (entry.key == key) return &entry;
    }
    return nullptr;
  }
  for (std::uint32_t slot = key.hash() & index_mask_; index_[slot] != 0; slot = (slot + 1) & index_mask_) {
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
  index_mask_ = slots - 1;
  for (std::uint32_t position = 0; position < used_; ++position) {
    if (!entries_[position].key.is_removed()) index_entry(position);
  }
}

void Map::index_entry(std::uint32_t position) {
  std::uint32_t slot = entries_[position].key.hash() & index_mask_;
  while (index_[slot] != 0) slot = (slot + 1) & index_mask_;
  index_[slot] = position + 1;
}

std::span<Map::Entry*> Map::in_java_order(Arena& scratch) const {
  // Each entry's rank is its bucket and then its position, so that sorting the ranks gives the order.
  const std::span ranks(scratch.allocate_array<std::uint64_t>(size_), size_);
  const std::uint32_t mask = flavor == 0 && size_ > 1 ? java_buckets(std::max(size_, peak_)) - 1 : 0;
  auto rank = ranks.begin();
  for (const Entry& entry : *this) {
    const std::uint32_t hash = mask == 0 ? 0 : static_cast<std::uint32_t>(java::hash_code(entry.key.value()));
    *rank++ =
        std::uint64_t{(hash ^ hash >> 16U) & mask} << 32U | static_cast<std::uint64_t>(&entry - entries_);
  }
  if (mask != 0) std::sort(ranks.begin(), ranks.end());

  const std::span order(scratch.allocate_array<Entry*>(size_), size_);
  std::ranges::transform(ranks, order.begin(), [this](std::uint64_t sorted) {
    return entries_ + static_cast<std::uint32_t>(sorted);
  });
  return order;
}

}  // namespace sluice
