#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "document/utf8.hpp"
#include "painless/binding/context.hpp"

namespace sluice::painless {

constexpr bool is_high_surrogate(char16_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
constexpr bool is_low_surrogate(char16_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }
constexpr bool is_surrogate_pair(char16_t high, char16_t low) {
  return is_high_surrogate(high) && is_low_surrogate(low);
}
constexpr std::int32_t char_count(std::int32_t code_point) { return code_point > 0xFFFF ? 2 : 1; }
constexpr char16_t high_surrogate(std::int32_t code_point) {
  return static_cast<char16_t>(0xD7C0 + (code_point >> 10));
}
constexpr char16_t low_surrogate(std::int32_t code_point) {
  return static_cast<char16_t>(0xDC00 + (code_point & 0x3FF));
}
constexpr std::int32_t to_code_point(char16_t high, char16_t low) {
  return 0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00);
}

/// Text as Java indexes it, in UTF-16 units. Over UTF-8, a long string is measured once in a run of a script,
/// so that a loop over its indexes is not quadratic. No function here checks an index.
class Chars {
 public:
  Chars(Context& context, std::string_view text)
      : text_(text), size_(static_cast<std::int32_t>(text.size())) {
    if (text.size() > longest_unindexed || !utf8::is_ascii(text)) measure(context);
  }
  explicit Chars(std::u16string_view units)
      : units_(units.data()), size_(static_cast<std::int32_t>(units.size())) {}

  [[nodiscard]] std::int32_t size() const { return size_; }
  char16_t operator[](std::int32_t index) const {
    return is_ascii() ? static_cast<char16_t>(text_[static_cast<std::size_t>(index)]) : unit_at(index);
  }
  /// A pair counts as one only if all of it lies before `end`, or from `begin` on.
  [[nodiscard]] std::int32_t code_point_at(std::int32_t index, std::int32_t end) const;
  [[nodiscard]] std::int32_t code_point_before(std::int32_t index, std::int32_t begin) const;

  /// A view where it can be. Half of a surrogate pair becomes '?'.
  [[nodiscard]] std::string_view slice(Arena& arena, std::int32_t begin, std::int32_t end) const {
    if (!is_ascii()) return wide_slice(arena, begin, end);
    return {text_.data() + begin, static_cast<std::size_t>(end - begin)};
  }

  /// Where a unit lies in UTF-8 text.
  struct Place {
    std::size_t offset;  ///< of its character
    bool inside_pair;

    [[nodiscard]] std::size_t rounded_up() const {
      return offset + (inside_pair ? utf8::longest_sequence : 0);
    }
  };
  [[nodiscard]] Place place_of(std::int32_t index) const {
    return is_ascii() ? Place{static_cast<std::size_t>(index), false} : locate(index);
  }
  [[nodiscard]] std::int32_t index_at(std::size_t offset) const {
    return is_ascii() ? static_cast<std::int32_t>(offset) : units_before(offset);
  }

 private:
  static constexpr std::size_t longest_unindexed = 64;

  [[nodiscard]] bool is_ascii() const { return text_.size() == static_cast<std::size_t>(size_); }
  void measure(Context& context);
  [[nodiscard]] Place locate(std::int32_t index) const;
  [[nodiscard]] std::int32_t units_before(std::size_t offset) const;
  [[nodiscard]] char16_t unit_at(std::int32_t index) const;
  [[nodiscard]] std::string_view wide_slice(Arena& arena, std::int32_t begin, std::int32_t end) const;

  std::string_view text_;
  const char16_t* units_ = nullptr;
  const std::int32_t* marks_ = nullptr;  // the units before each block of a long text's bytes
  std::int32_t size_;
};

/// Writes no more units than the text has bytes, and returns their end.
char16_t* write_utf16(std::string_view text, char16_t* out);
[[nodiscard]] std::u16string_view to_utf16(Arena& arena, std::string_view text);
/// Of a char[].
[[nodiscard]] std::u16string_view to_utf16(Arena& arena, const List& array);
void append_utf16(Text& text, std::u16string_view units);
[[nodiscard]] std::string_view to_utf8(Arena& arena, std::u16string_view units);

}  // namespace sluice::painless
