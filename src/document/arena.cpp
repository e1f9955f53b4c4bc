#include "document/arena.hpp"

#include <algorithm>
#include <string>

namespace sluice {
namespace {

constexpr std::size_t smallest_chunk = std::size_t{16} << 10U;
constexpr std::size_t always_kept = std::size_t{1} << 20U;
constexpr std::size_t kept_per_input_byte = 64;

}  // namespace

void Arena::reset(std::size_t next_input) {
  destroy_objects();
  retired_ = 0;
  next_ = start_;
  const std::size_t worth_keeping = always_kept + next_input * kept_per_input_byte;
  if (chunks_.size() == 1 && capacity_ <= worth_keeping) return;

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
  start_chunk(rounded(std::clamp(std::max(capacity_, smallest_chunk), bytes, allowed)));
}

void Arena::start_chunk(std::size_t size) {
  start_ = next_ =
      chunks_.emplace_back(Chunk{std::make_unique_for_overwrite<char[]>(size), size}).bytes.get();
  end_ = start_ + size;
  capacity_ += size;
}

void Arena::destroy_objects() {
  for (; !cleanups_.empty(); cleanups_.pop_back()) cleanups_.back().destroy(cleanups_.back().object);
}

}  // namespace sluice
