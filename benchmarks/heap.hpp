#pragma once

#include <cstddef>

namespace sluice::bench {

/// What the calling thread has asked of operator new so far.
struct HeapUse {
  std::size_t allocations = 0;
  std::size_t bytes = 0;
};

HeapUse heap_use();

}  // namespace sluice::bench
