#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "document/arena.hpp"
#include "document/key.hpp"
#include "document/value.hpp"

namespace sluice {

struct MapOrder;

/// Java's HashMap, in an arena: an array of entries in the order of insertion.
///
/// An index of open-addressed slots, at most a quarter full, answers most lookups at the first slot.
/// Removing marks an entry and moves nothing, so it is safe while iterating. Inserting may move all entries.
class Map {
 public:
  struct Entry {
    Key key;
    Value value;
  };

  class Iterator {
   public:
    Iterator(Entry* at, Entry* end) : at_(at), end_(end) { skip_removed(); }
    Entry& operator*() const { return *at_; }
    Entry* operator->() const { return at_; }
    Iterator& operator++() {
      ++at_;
      skip_removed();
      return *this;
    }
    bool operator==(const Iterator& other) const { return at_ == other.at_; }

   private:
    void skip_removed() {
      while (at_ != end_ && at_->key.is_removed()) ++at_;
    }
    Entry* at_;
    Entry* end_;
  };

  static Map* make(Arena& arena, std::size_t capacity = 4) {
    char* memory = arena.allocate(sizeof(Map) + block_size(capacity));
    return new (memory) Map(arena, capacity, memory + sizeof(Map));
  }
  /// With one entry.
  static Map* of(Arena& arena, const Key& key, Value value) {
    Map* map = make(arena);
    map->append(map->index()[key.hash() & map->index_mask_], key, value);
    return map;
  }

  Map(Arena& arena, std::size_t capacity) : Map(arena, capacity, arena.allocate(block_size(capacity))) {}

  [[nodiscard]] std::size_t size() const { return entries_and_gaps().size() - removed_; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] Iterator begin() const { return {entry_at(index_size()), entry_at(end_)}; }
  [[nodiscard]] Iterator end() const { return {entry_at(end_), entry_at(end_)}; }
  /// With the removed entries, for a loop that tests each key's kind anyway.
  [[nodiscard]] std::span<Entry> entries_and_gaps() const { return {entry_at(index_size()), entry_at(end_)}; }
  [[nodiscard]] Arena& arena() const { return *arena_; }

  [[nodiscard]] Entry* find_entry(const Key& key) const {
    for (std::uint32_t slot = key.hash();; ++slot) {
      const Offset offset = index()[slot & index_mask_];
      if (offset == 0) return nullptr;
      if (entry_at(offset)->key == key) [[likely]]
        return entry_at(offset);
    }
  }
  [[nodiscard]] Value* find(const Key& key) const {
    Entry* entry = find_entry(key);
    return entry != nullptr ? &entry->value : nullptr;
  }
  [[nodiscard]] bool contains(const Key& key) const { return find_entry(key) != nullptr; }
  /// Null if the key is absent.
  [[nodiscard]] Value get(const Key& key) const {
    const Entry* entry = find_entry(key);
    return entry != nullptr ? entry->value : Value{};
  }

  void set(const Key& key, Value value) {
    if (Entry* entry = find_entry(key)) {
      entry->value = value;
    } else {
      add(key, value);
    }
  }

  /// For a key that is known to be absent.
  Value& add(const Key& key, Value value) {
    if (end_ == limit_) [[unlikely]] {
      grow();
    }
    return append(free_slot(key), key, value);
  }

  void erase(Entry& entry) {
    if (order == nullptr) [[likely]] {
      assume_peak(size());
    } else {
      leave_order(entry.key);
    }
    entry.key = Key();
    ++removed_;
  }
  bool erase(const Key& key) {
    Entry* entry = find_entry(key);
    if (entry != nullptr) erase(*entry);
    return entry != nullptr;
  }
  void clear();

  /// The entries in the order in which Java iterates them, in `scratch`: by bucket for a HashMap, by key
  /// for a TreeMap, else as inserted.
  [[nodiscard]] std::span<Entry*> in_java_order(Arena& scratch) const;
  /// Makes that order the one of a HashMap that has held, or was made for, so many entries.
  void assume_peak(std::size_t size) { peak_ = std::max(peak_, static_cast<std::uint32_t>(size)); }
  [[nodiscard]] bool has_held_entries() const { return !empty() || peak_ != 0; }

  /// Null for most maps.
  MapOrder* order = nullptr;
  /// For scripts, which tell map classes apart. Zero is a HashMap.
  std::uint8_t flavor = 0;
  /// Scripts may not change it.
  bool frozen = false;

 private:
  /// The logarithm of the fewest buckets in which a HashMap holds so many entries.
  static std::uint8_t bucket_bits(std::size_t size) {
    return static_cast<std::uint8_t>(std::bit_width(size + (size + 2) / 3 - (size != 0 ? 1 : 0)));
  }
  void leave_order(const Key& key);
  void grow();

  /// In bytes, from the start of the block, which holds the index and then the entries. A free slot is zero.
  using Offset = std::uint32_t;

  static constexpr std::size_t slots_for(std::size_t capacity) { return std::bit_ceil(capacity) * 4; }
  static constexpr std::size_t block_size(std::size_t capacity) {
    return slots_for(capacity) * sizeof(Offset) + capacity * sizeof(Entry);
  }

  Map(Arena& arena, std::size_t capacity, char* block) : arena_(&arena) { start_afresh(capacity, block); }

  void start_afresh(std::size_t capacity, char* block) {
    const std::size_t index_bytes = slots_for(capacity) * sizeof(Offset);
    bytes::clear(block, index_bytes);
    block_ = block;
    index_mask_ = static_cast<std::uint32_t>(slots_for(capacity) - 1);
    end_ = static_cast<Offset>(index_bytes);
    limit_ = static_cast<Offset>(block_size(capacity));
    removed_ = 0;
  }

  [[nodiscard]] Offset* index() const { return reinterpret_cast<Offset*>(block_); }
  [[nodiscard]] Offset index_size() const { return (index_mask_ + 1) * Offset{sizeof(Offset)}; }
  [[nodiscard]] Entry* entry_at(Offset offset) const {
    auto* entry = reinterpret_cast<Entry*>(block_ + offset);
    if (entry == nullptr) std::unreachable();  // which spares each caller of find_entry a test
    return entry;
  }

  [[nodiscard]] Offset& free_slot(const Key& key) const {
    Offset& home = index()[key.hash() & index_mask_];
    return home == 0 ? home : search_free_slot(key.hash());
  }
  [[nodiscard]] Offset& search_free_slot(std::uint32_t hash) const;

  Value& append(Offset& slot, const Key& key, Value value) {
    const Offset offset = std::exchange(end_, end_ + Offset{sizeof(Entry)});
    slot = offset;
    return (*entry_at(offset) = {key, value}).value;
  }

  std::uint32_t peak_ = 0;  // a HashMap's table never shrinks
  char* block_ = nullptr;
  Arena* arena_;
  std::uint32_t index_mask_ = 0;
  Offset end_ = 0;
  Offset limit_ = 0;
  std::uint32_t removed_ = 0;
};

}  // namespace sluice
