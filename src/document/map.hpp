#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "document/arena.hpp"
#include "document/key.hpp"
#include "document/value.hpp"

namespace sluice {

struct MapOrder;

/// Java's HashMap, in an arena: an array of entries in the order of insertion.
///
/// A 64-bit filter answers most misses without a look at the entries, and a wide map gains an index.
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

  Map(Arena& arena, std::size_t capacity)
      : entries_(arena.allocate_array<Entry>(capacity)),
        arena_(&arena),
        capacity_(static_cast<std::uint32_t>(capacity)) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Iterator begin() const { return {entries_, entries_ + used_}; }
  [[nodiscard]] Iterator end() const { return {entries_ + used_, entries_ + used_}; }
  [[nodiscard]] Arena& arena() const { return *arena_; }

  [[nodiscard]] Entry* find_entry(const Key& key) const {
    const std::uint64_t bits = filter_bits(key);
    return (filter_ & bits) == bits ? search(key) : nullptr;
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
    filter_ |= filter_bits(key);
    ++size_;
    if (used_ > widest_without_index) [[unlikely]] {
      index_last();
    }
    return entry.value;
  }

  void erase(Entry& entry) {
    assume_peak(size_);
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
  void assume_peak(std::size_t size) { peak_bits_ = std::max(peak_bits_, bucket_bits(size)); }
  [[nodiscard]] bool has_held_entries() const { return size_ != 0 || peak_bits_ != 0; }

  /// Null for most maps.
  MapOrder* order = nullptr;
  /// For scripts, which tell map classes apart. Zero is a HashMap.
  std::uint8_t flavor = 0;
  /// Scripts may not change it.
  bool frozen = false;

 private:
  static constexpr std::uint32_t widest_without_index = 16;

  static std::uint64_t filter_bits(const Key& key) {
    return std::uint64_t{1} << (key.hash() >> 12U & 63U) | std::uint64_t{1} << (key.hash() >> 18U);
  }
  /// The logarithm of the fewest buckets in which a HashMap holds so many entries.
  static std::uint8_t bucket_bits(std::size_t size) {
    return static_cast<std::uint8_t>(std::bit_width(size + (size + 2) / 3 - (size != 0 ? 1 : 0)));
  }
  [[nodiscard]] std::uint32_t index_mask() const { return (1U << index_bits_) - 1; }
  [[nodiscard]] Entry* search(const Key& key) const;
  void grow();
  void index_last();
  void build_index();
  void index_entry(std::uint32_t position);

  std::uint8_t index_bits_ = 0;
  std::uint8_t peak_bits_ = 0;  // a HashMap's table never shrinks
  std::uint32_t size_ = 0;
  std::uint64_t filter_ = 0;
  Entry* entries_;
  std::uint32_t* index_ = nullptr;  // open addressing; a slot holds an entry's position plus one
  Arena* arena_;
  std::uint32_t used_ = 0;  // entries, the removed ones too
  std::uint32_t capacity_;
};

}  // namespace sluice
