#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "document/arena.hpp"

namespace sluice {

/// Builds a string in an arena. Appending takes amortised constant time for each byte, and leaves earlier
/// views valid.
class Text {
 public:
  explicit Text(Arena& arena, std::size_t capacity = 64)
      : arena_(&arena), begin_(arena.allocate(capacity)), end_(begin_), limit_(begin_ + capacity) {}

  void append(char byte) { *extend(1) = byte; }
  void append(std::string_view text) { text.copy(extend(text.size()), text.size()); }
  void append(std::size_t count, char byte) { std::fill_n(extend(count), count, byte); }
  /// As UTF-8. A lone surrogate becomes '?', as in Java's encoder.
  void append_code_point(char32_t code_point);

  /// Room for up to `bytes` more, to be written directly and then passed to commit.
  [[nodiscard]] char* reserve(std::size_t bytes) {
    if (bytes > room()) [[unlikely]] {
      grow(bytes);
    }
    return end_;
  }
  void commit(char* end) { end_ = end; }
  [[nodiscard]] std::size_t room() const { return static_cast<std::size_t>(limit_ - end_); }

  /// Later appends overwrite what earlier views saw past `size`.
  void truncate(std::size_t size) { end_ = begin_ + size; }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
  [[nodiscard]] std::string_view view() const { return {begin_, size()}; }
  [[nodiscard]] Arena& arena() const { return *arena_; }

  /// The text, after handing unused room back to the arena.
  std::string_view finish() {
    if (arena_->resize(begin_, capacity(), size())) limit_ = end_;
    return view();
  }

 private:
  [[nodiscard]] std::size_t capacity() const { return static_cast<std::size_t>(limit_ - begin_); }
  char* extend(std::size_t bytes) {
    char* start = reserve(bytes);
    end_ = start + bytes;
    return start;
  }
  void grow(std::size_t bytes);

  Arena* arena_;
  char* begin_;
  char* end_;
  char* limit_;
};

}  // namespace sluice
