#include "heap.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local sluice::bench::HeapUse use;
}

sluice::bench::HeapUse sluice::bench::heap_use() { return use; }

// The standard library's forms for arrays, and those that do not throw, call these.
void* operator new(std::size_t size) {
  ++use.allocations;
  use.bytes += size;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
