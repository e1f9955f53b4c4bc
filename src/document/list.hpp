#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "document/arena.hpp"
#include "document/value.hpp"

namespace sluice {

/// Java's ArrayList, in an arena. Growing moves the items, and leaves the old ones readable.
class List {
 public:
  static List* make(Arena& arena, std::size_t capacity = 4) { return arena.make<List>(arena, capacity); }
  static List* of(Arena& arena, std::span<const Value> items) {
    List* list = make(arena, items.size());
    list->insert(0, items);
    return list;
  }

  List(Arena& arena, std::size_t capacity)
      : items_(arena.allocate_array<Value>(capacity)),
        arena_(&arena),
        capacity_(static_cast<std::uint32_t>(capacity)) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Value* begin() const { return items_; }
  [[nodiscard]] Value* end() const { return items_ + size_; }
  [[nodiscard]] std::span<Value> items() const { return {items_, size_}; }
  Value& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] Arena& arena() const { return *arena_; }

  void push_back(Value value) {
    reserve(size_ + std::size_t{1});
    items_[size_++] = value;
  }
  /// The values may be this list's own only when they go to its end.
  void insert(std::size_t index, std::span<const Value> values) {
    reserve(size_ + values.size());
    std::copy_backward(begin() + index, end(), end() + values.size());
    std::copy(values.begin(), values.end(), begin() + index);
    size_ += static_cast<std::uint32_t>(values.size());
  }
  void erase(std::size_t index, std::size_t count = 1) {
    if (index == 0) {  // so that a queue costs constant time for each item
      items_ += count;
      capacity_ -= static_cast<std::uint32_t>(count);
    } else {
      std::copy(begin() + index + count, end(), begin() + index);
    }
    size_ -= static_cast<std::uint32_t>(count);
  }
  /// New items are null.
  void resize(std::size_t size) {
    reserve(size);
    if (size > size_) std::fill(end(), begin() + size, Value{});
    size_ = static_cast<std::uint32_t>(size);
  }
  void reserve(std::size_t size) {
    if (size <= capacity_) [[likely]]
      return;
    const std::size_t capacity = std::max({size, std::size_t{2} * size_, std::size_t{4}});
    items_ = std::copy(begin(), end(), arena_->allocate_array<Value>(capacity)) - size_;
    capacity_ = static_cast<std::uint32_t>(capacity);
  }

  /// For scripts, which tell arrays and other list classes apart. Zero is an ArrayList.
  std::uint8_t flavor = 0;
  /// Scripts may not change it.
  bool frozen = false;

 private:
  Value* items_;
  Arena* arena_;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_;
};

}  // namespace sluice
