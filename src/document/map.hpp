#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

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

  static Map* make(Arena& arena, std::size_t capacity = 4) { return arena.make<Map>(arena, capacity); }

  Map(Arena& arena, std::size_t capacity) : arena_(&arena) { allocate(capacity); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Iterator begin() const { return {entries_, entries_ + used_}; }
  [[nodiscard]] Iterator end() const { return {entries_ + used_, entries_ + used_}; }
  /// With the removed entries, for a loop that tests each key's kind anyway.
  [[nodiscard]] std::span<Entry> entries_and_gaps() const { return {entries_, used_}; }
  [[nodiscard]] Arena& arena() const { return *arena_; }

  [[nodiscard]] Entry* find_entry(const Key& key) const {
    const std::uint32_t position = index_[key.hash() & index_mask_];
    if (position == 0) return nullptr;
    Entry& entry = entries_[position - 1];
    return entry.key.is_identical(key) ? &entry : search(key);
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
    if (used_ == capacity_) [[unlikely]] {
      grow();
    }
    Entry& entry = entries_[used_++] = {key, value};
    ++size_;
    index_last(key);
    return entry.value;
  }

  void erase(Entry& entry) {
    if (order == nullptr) [[likely]] {
      peak_ = std::max(peak_, size_);
    } else {
      leave_order(entry.key);
    }
    entry.key = Key();
    --size_;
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
  [[nodiscard]] bool has_held_entries() const { return size_ != 0 || peak_ != 0; }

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
  [[nodiscard, gnu::pure]] Entry* search(const Key& key) const;
  void leave_order(const Key& key);
  void grow();

  void allocate(std::size_t capacity) {
    const std::size_t slots = std::bit_ceil(capacity) * 4;
    char* block = arena_->allocate(slots * sizeof(std::uint32_t) + capacity * sizeof(Entry));
    index_ = static_cast<std::uint32_t*>(std::memset(block, 0, slots * sizeof(std::uint32_t)));
    entries_ = reinterpret_cast<Entry*>(index_ + slots);
    index_mask_ = static_cast<std::uint32_t>(slots - 1);
    capacity_ = static_cast<std::uint32_t>(capacity);
  }

  /// It may take over a removed entry's slot, so that removing and adding one key again and again makes no
  /// long run.
  void index_last(const Key& key) {
    std::uint32_t slot = key.hash() & index_mask_;
    while (index_[slot] != 0 && !entries_[index_[slot] - 1].key.is_removed()) slot = (slot + 1) & index_mask_;
    index_[slot] = used_;
  }

  std::uint32_t index_mask_ = 0;
  std::uint32_t* index_ = nullptr;  // a slot holds an entry's position plus one
  Entry* entries_ = nullptr;
  Arena* arena_;
  std::uint32_t size_ = 0;
  std::uint32_t peak_ = 0;  // a HashMap's table never shrinks
  std::uint32_t used_ = 0;  // entries, the removed ones too
  std::uint32_t capacity_ = 0;
};

}  // namespace sluice
