#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace sluice {

/// Ends a document that has passed a limit from which no handler could recover, such as its memory.
/// This is the only exception on a document's path; the run loop turns it into a failure.
class LimitExceeded : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Memory that is handed out by moving a pointer, and released all at once.
/// A document's values live in one arena, and a compiled pipeline's constants in another.
class Arena {
 public:
  static constexpr std::size_t alignment = 8;
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();
  /// A Value's size has 32 bits, and Java's 31.
  static constexpr std::size_t largest_block = std::numeric_limits<std::int32_t>::max();

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() { destroy_objects(); }

  /// Throws LimitExceeded rather than pass the limit.
  [[nodiscard]] char* allocate(std::size_t bytes) {
    if (bytes > room()) [[unlikely]] {
      add_chunk(bytes);
    }
    return std::exchange(next_, next_ + rounded(bytes));
  }

  /// Uninitialised room for `count` items.
  template <class T>
  [[nodiscard]] T* allocate_array(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    return reinterpret_cast<T*>(allocate(count * sizeof(T)));  // NOLINT(bugprone-sizeof-expression)
  }

  /// An object that lives until the next reset, which runs its destructor if it has one.
  template <class T, class... Arguments>
  T* make(Arguments&&... arguments) {
    static_assert(alignof(T) <= alignment);
    T* object = new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
    if constexpr (!std::is_trivially_destructible_v<T>) {
      cleanups_.push_back({object, [](void* doomed) { static_cast<T*>(doomed)->~T(); }});
    }
    return object;
  }

  [[nodiscard]] std::string_view copy(std::string_view text) {
    char* bytes = allocate(text.size());
    return {bytes, text.copy(bytes, text.size())};
  }

  /// Grows or shrinks a block where it stands, which works only for the latest one.
  bool resize(const char* block, std::size_t old_bytes, std::size_t new_bytes) {
    if (block + rounded(old_bytes) != next_ || new_bytes > rounded(old_bytes) + room()) return false;
    next_ = next_ - rounded(old_bytes) + rounded(new_bytes);
    return true;
  }

  /// Counts memory that is held elsewhere, or shared now and spelled out when written, against the limit.
  void charge(std::size_t bytes) {
    retired_ += bytes;
    if (used() > limit_) exceed_limit();
  }

  /// Ends everything's life. Keeps the memory, unless it is far more than `next_input` bytes will need.
  void reset(std::size_t next_input = 0);

  [[nodiscard]] bool holds(const char* byte) const;
  void set_limit(std::size_t bytes) { limit_ = bytes; }
  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t used() const { return retired_ + static_cast<std::size_t>(next_ - start_); }
  [[noreturn]] void exceed_limit() const;

 private:
  struct Chunk {
    std::unique_ptr<char[]> bytes;
    std::size_t size;
  };
  struct Cleanup {
    void* object;
    void (*destroy)(void*);
  };

  static constexpr std::size_t rounded(std::size_t bytes) {
    return (bytes + alignment - 1) & ~(alignment - 1);
  }
  [[nodiscard]] std::size_t room() const { return static_cast<std::size_t>(end_ - next_); }
  void add_chunk(std::size_t bytes);
  void start_chunk(std::size_t size);
  void destroy_objects();

  char* next_ = nullptr;
  char* end_ = nullptr;
  char* start_ = nullptr;
  std::size_t retired_ = 0;  // in earlier chunks, or charged
  std::size_t capacity_ = 0;
  std::size_t limit_ = unlimited;
  std::vector<Chunk> chunks_;
  std::vector<Cleanup> cleanups_;
};

}  // namespace sluice
