#pragma once

#include <cstddef>
#include <cstdint>

#include "document/syntax_error.hpp"

namespace sluice::painless {

/// Bounds a recursion over a script by the stack that it has taken since the guard was made. In an optimised
/// build the default limit on nesting comes first; without optimisation frames are several times as large.
class StackGuard {
 public:
  void check(std::size_t offset) const {
    if (start_ > position() + allowance)
      throw SyntaxError("script is nested deeper than fits in [320] KB of stack", offset);
  }

 private:
  static constexpr std::uintptr_t allowance = 320 * 1024;

  static std::uintptr_t position() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

  std::uintptr_t start_ = position();
};

}  // namespace sluice::painless
