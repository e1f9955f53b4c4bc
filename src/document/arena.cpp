#include "document/arena.hpp"

#include <algorithm>
#include <string>

#ifdef __has_feature
#define SLUICE_HAS_FEATURE __has_feature
#else
#define SLUICE_HAS_FEATURE(name) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || SLUICE_HAS_FEATURE(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define SLUICE_FENCE 16
#else
#define SLUICE_FENCE 0
#define ASAN_POISON_MEMORY_REGION(address, size)
#define ASAN_UNPOISON_MEMORY_REGION(address, size)
#endif

namespace sluice {
namespace {

constexpr std::size_t smallest_chunk = std::size_t{16} << 10U;
/// Chunks double up to this size, so that a document at its limit does not ask for as much again.
constexpr std::size_t largest_chunk = std::size_t{32} << 20U;
constexpr std::size_t always_kept = std::size_t{1} << 20U;
constexpr std::size_t kept_per_input_byte = 64;

/// AddressSanitizer would not see one block run into the next. So under it the arena never has room, which
/// brings every allocation to add_chunk, and that leaves this many poisoned bytes before the block.
constexpr std::size_t fence = SLUICE_FENCE;

}  // namespace

void Arena::reset(std::size_t next_input) {
  destroy_objects();
  retired_ = 0;
  next_ = start_;
  const std::size_t worth_keeping = always_kept + next_input * kept_per_input_byte;
  if (chunks_.size() == 1 && capacity_ <= worth_keeping) {
    if constexpr (fence > 0) start_ = next_ = end_ = chunks_.front().bytes.get();
    ASAN_POISON_MEMORY_REGION(start_, capacity_);
    return;
  }

  // One chunk as large as all were, so that the same document again allocates nothing.
  const std::size_t size = capacity_ <= worth_keeping ? std::max(capacity_, smallest_chunk) : smallest_chunk;
  chunks_.clear();
  cleanups_.shrink_to_fit();
  next_ = end_ = start_ = nullptr;
  capacity_ = 0;
  start_chunk(size);
}

bool Arena::holds(const char* byte) const {
  return std::ranges::any_of(chunks_, [byte](const Chunk& chunk) {
    return reinterpret_cast<std::uintptr_t>(byte) - reinterpret_cast<std::uintptr_t>(chunk.bytes.get()) <
           chunk.size;
  });
}

void Arena::exceed_limit() const {
  throw LimitExceeded("document needs more than [" + std::to_string(std::min(limit_, largest_block)) +
                      "] bytes of memory (limit document_memory)");
}

void Arena::add_chunk(std::size_t bytes) {
  const std::size_t allowed = limit_ - std::min(limit_, used());
  if (bytes > std::min(allowed, largest_block)) exceed_limit();
  retired_ = used();
  const std::size_t size =
      rounded(std::clamp(std::clamp(capacity_, smallest_chunk, largest_chunk), bytes, allowed));
  if constexpr (fence == 0) return start_chunk(size);

  if (chunks_.empty() ||
      static_cast<std::size_t>(end_ - chunks_.back().bytes.get()) + fence + rounded(bytes) >
          chunks_.back().size)
    start_chunk(fence + size);
  start_ = next_ = end_ + fence;
  end_ = next_ + rounded(bytes);
  ASAN_UNPOISON_MEMORY_REGION(next_, rounded(bytes));
}

void Arena::start_chunk(std::size_t size) {
  start_ = next_ =
      chunks_.emplace_back(Chunk{std::make_unique_for_overwrite<char[]>(size), size}).bytes.get();
  end_ = fence > 0 ? start_ : start_ + size;
  ASAN_POISON_MEMORY_REGION(start_, size);
  capacity_ += size;
}

void Arena::destroy_objects() {
  for (; !cleanups_.empty(); cleanups_.pop_back()) cleanups_.back().destroy(cleanups_.back().object);
}

}  // namespace sluice
