#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "document/arena.hpp"

namespace sluice {

/// A number that no other call gives. Unlike an address, it can stand for an object in a cache that outlives
/// it.
inline std::uint64_t new_identity() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

/// One thread's recent entries, and the memory that they point into. Each hash has one slot, and everything
/// is forgotten once the entries have taken `Budget` bytes, so it is bounded and stops allocating.
template <class Entry, std::size_t Slots, std::size_t Budget>
class ArenaCache {
 public:
  /// The entry with this hash that `is_wanted`, if there is one. It lasts until the next call of `place`.
  template <class Test>
  [[nodiscard]] const Entry* find(std::uint64_t hash, const Test& is_wanted) const {
    const Slot& slot = slots_[hash % Slots];
    return slot.hash == hash && slot.entry != nullptr && is_wanted(*slot.entry) ? slot.entry : nullptr;
  }

  /// Stores the entry that `make(arena)` returns.
  template <class Make>
  const Entry* place(std::uint64_t hash, const Make& make) {
    if (arena_.used() > Budget) {
      slots_.assign(Slots, {});
      arena_.reset(Budget);
    }
    return (slots_[hash % Slots] = {hash, arena_.make<Entry>(make(arena_))}).entry;
  }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    const Entry* entry = nullptr;
  };

  std::vector<Slot> slots_ = std::vector<Slot>(Slots);
  Arena arena_;
};

}  // namespace sluice
