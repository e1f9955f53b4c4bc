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

  /// For a walk that counts its own depth.
  static void check(std::size_t depth) {
    if (depth == deepest)
      throw LimitExceeded("Iterable object is self-referencing itself, or is nested too deeply");
  }

  Nesting() {
    check(depth_);
    ++depth_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  static inline thread_local std::size_t depth_ = 0;
};

/// The same, for a walk that builds nothing, such as a comparison. A script can make a list of two halves
/// that are one, sixty times over, so the members that one walk meets are bounded too.
class Visit {
 public:
  /// Twice the values that fit the default document_memory.
  static constexpr std::size_t most_members = std::size_t{1} << 26U;

  explicit Visit(std::size_t members) {
    if (open_ == 0) members_ = 0;
    count(members);
    ++open_;
  }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() { --open_; }

  /// Adds other work, inside a Visit.
  static void count(std::size_t members) {
    members_ += members;
    if (members_ > most_members) throw LimitExceeded("value is too large to compare or to hash");
  }

 private:
  static inline thread_local std::size_t open_ = 0;
  static inline thread_local std::size_t members_ = 0;

  Nesting nesting_;
};

}  // namespace sluice
