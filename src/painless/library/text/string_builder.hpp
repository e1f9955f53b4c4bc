#pragma once

#include <cstddef>
#include <string_view>

#include "document/arena.hpp"
#include "document/object.hpp"
#include "painless/binding/work.hpp"

namespace sluice::painless {

/// StringBuilder or StringBuffer. It holds UTF-16, since scripts append surrogate pairs one half at a time.
class StringBuilder final : public Holder {
 public:
  static constexpr ObjectType object_type{"java.lang.StringBuilder"};
  static constexpr ObjectType buffer_type{"java.lang.StringBuffer"};

  StringBuilder(const ObjectType& type, Arena& arena, std::size_t capacity)
      : Holder(type), arena_(&arena), units_(arena.allocate_array<char16_t>(capacity)), capacity_(capacity) {}

  void append_to(Text& text) const override;
  void count_contents(Context& context) const override { context.work(size_); }
  [[nodiscard]] Value clone(Arena& arena) const override;

  [[nodiscard]] std::u16string_view units() const { return {units_, size_}; }
  [[nodiscard]] char16_t* data() const { return units_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  /// Returns where the `count` new units are to be written.
  char16_t* extend(std::size_t count) {
    if (size_ + count > capacity_) grow(size_ + count);
    size_ += count;
    return units_ + size_ - count;
  }
  /// As String.valueOf gives it.
  void append(Value value);
  /// Puts the value in the place of a valid range.
  void replace(std::size_t begin, std::size_t end, Value value);
  void erase(std::size_t begin, std::size_t end);

 private:
  void grow(std::size_t size);

  Arena* arena_;
  char16_t* units_;
  std::size_t size_ = 0;
  std::size_t capacity_;
};

}  // namespace sluice::painless
