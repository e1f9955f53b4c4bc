#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "document/arena.hpp"

namespace sluice {

/// A number that no other call gives. Unlike an address, it can stand for an object in a cache that outlives
/// it.
inline std::uint64_t new_identity() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

/// One thread's recent entries, and the memory that they point into. Everything is forgotten once the entries
/// have taken `Budget` bytes, so it is bounded and stops allocating.
template <class Entry, std::size_t Slots, std::size_t Budget>
class ArenaCache {
 public:
  /// The entry with this hash that `is_wanted`, if there is one. It lasts until the next call of `place`.
  template <class Test>
  [[nodiscard]] const Entry* find(std::uint64_t hash, const Test& is_wanted) const {
    for (const Slot& slot : sets_[hash % sets_count]) {
      if (slot.hash != hash || slot.entry == nullptr) continue;
      // What it points to lies right after it, and so can be fetched at the same time.
      for (std::size_t line = 1; line < 6; ++line)
        __builtin_prefetch(reinterpret_cast<const char*>(slot.entry) + line * cache_line);
      if (is_wanted(*slot.entry)) return slot.entry;
    }
    return nullptr;
  }

  /// Starts to fetch what `find` will look at first.
  void expect(std::uint64_t hash) const { __builtin_prefetch(&sets_[hash % sets_count]); }

  /// Stores the entry that `make(arena)` returns.
  template <class Make>
  const Entry* place(std::uint64_t hash, const Make& make) {
    if (arena_.used() > Budget) {
      sets_.assign(sets_count, {});
      arena_.reset(Budget);
    }
    Entry* const room = arena_.allocate_array<Entry>(1);
    const Entry* const entry = std::construct_at(room, make(arena_));
    Set& set = sets_[hash % sets_count];
    std::shift_right(set.begin(), set.end(), 1);
    set.front() = {hash, entry};
    return entry;
  }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    const Entry* entry = nullptr;
  };
  static constexpr std::size_t cache_line = 64;
  /// The oldest of a set gives way, so that two hashes that meet do not keep pushing each other out.
  struct alignas(cache_line) Set : std::array<Slot, cache_line / sizeof(Slot)> {};
  static constexpr std::size_t sets_count = Slots * sizeof(Slot) / sizeof(Set);

  std::vector<Set> sets_ = std::vector<Set>(sets_count);
  Arena arena_;
};

}  // namespace sluice
