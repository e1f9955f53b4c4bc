#pragma once

#include <cstddef>

namespace sluice {

/// Borrows the thread's spare vector or string, empty. It keeps its memory from one use to the next, unless a
/// huge document made it grow. Two that are alive at once need different `slot`s.
template <class Container, int slot = 0>
class Scratch {
 public:
  Scratch() : items_(&spare()) { items_->clear(); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    if (items_->capacity() > most_kept_items) Container().swap(*items_);
  }

  Container& operator*() const { return *items_; }
  Container* operator->() const { return items_; }

 private:
  static constexpr std::size_t most_kept_items = 1U << 16U;

  static Container& spare() {
    thread_local Container items;
    return items;
  }

  Container* items_;
};

}  // namespace sluice
