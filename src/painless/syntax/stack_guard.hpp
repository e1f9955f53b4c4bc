#pragma once

#include <cstddef>
#include <cstdint>

namespace sluice::painless {

/// Bounds a recursion over a script by the stack that it has taken since the guard was made. In an optimised
/// build the default limit on nesting comes first; without optimisation frames are several times as large.
class StackGuard {
 public:
  /// Throws SyntaxError.
  void check(std::size_t offset) const;

 private:
  static std::uintptr_t position() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

  std::uintptr_t start_ = position();
};

}  // namespace sluice::painless
