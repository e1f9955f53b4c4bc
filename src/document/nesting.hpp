#pragma once

#include <cstddef>

#include "document/arena.hpp"

namespace sluice {

/// Guards one level of a recursive walk over values, which a script may have tied into a cycle.
/// The count belongs to the thread, so that it holds through an Object's virtual functions too.
class Nesting {
 public:
  /// No limit on nesting reaches past this, which keeps every walk within a small stack.
  static constexpr std::size_t deepest = 1200;
  /// Leaves room for what a response wraps a document in.
  static constexpr std::size_t deepest_document = deepest - 100;

  Nesting() {
    if (depth_ == deepest)
      throw LimitExceeded("Iterable object is self-referencing itself, or is nested too deeply");
    ++depth_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  static inline thread_local std::size_t depth_ = 0;
};

}  // namespace sluice
