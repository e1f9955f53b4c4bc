#include "painless/library/text/chars.hpp"

#include <algorithm>
#include <array>

#include "document/text.hpp"

namespace sluice::painless {

/// The long strings that this run has measured, the latest first. No string changes or moves during a run.
struct TextIndexes {
  struct Entry {
    const char* data = nullptr;
    std::size_t bytes = 0;
    std::int32_t units = 0;
    const std::int32_t* marks = nullptr;
  };
  std::array<Entry, 8> recent{};
};

namespace {

constexpr std::size_t block_size = 16;

/// A character's units are counted at its first byte.
std::int32_t units_of(char byte) {
  if (utf8::is_continuation(byte)) return 0;
  return static_cast<unsigned char>(byte) >= 0xF0 ? 2 : 1;
}

std::int32_t count_units(std::string_view bytes) {
  return static_cast<std::int32_t>(utf8::utf16_length(bytes));
}

TextIndexes::Entry build_index(Arena& arena, std::string_view text) {
  if (utf8::is_ascii(text)) return {text.data(), text.size(), static_cast<std::int32_t>(text.size())};
  auto* marks = arena.allocate_array<std::int32_t>(text.size() / block_size + 1);
  std::int32_t units = 0;
  for (std::size_t offset = 0; offset <= text.size(); offset += block_size) {
    marks[offset / block_size] = units;
    units += count_units(text.substr(offset, block_size));
  }
  return {text.data(), text.size(), units, marks};
}

}  // namespace

void Chars::measure(Context& context) {
  if (text_.size() <= longest_unindexed) {
    size_ = count_units(text_);
    return;
  }
  TextIndexes*& indexes = context.registers.text_indexes;
  if (indexes == nullptr) indexes = context.arena().make<TextIndexes>();
  auto& recent = indexes->recent;
  auto* found = std::ranges::find_if(recent, [&](const TextIndexes::Entry& entry) {
    return entry.data == text_.data() && entry.bytes == text_.size();
  });
  if (found == recent.end()) {
    *--found = build_index(context.arena(), text_);
    context.work(found->marks != nullptr ? text_.size() : text_.size() / 8);
  }
  size_ = found->units;
  marks_ = found->marks;
  std::rotate(recent.begin(), found, found + 1);
}

Chars::Place Chars::locate(std::int32_t index) const {
  std::size_t offset = 0;
  std::int32_t units = 0;
  if (marks_ != nullptr) {
    const std::int32_t* mark = std::upper_bound(marks_, marks_ + text_.size() / block_size + 1, index) - 1;
    offset = static_cast<std::size_t>(mark - marks_) * block_size;
    units = *mark;
  }
  while (offset < text_.size() && units + units_of(text_[offset]) <= index)
    units += units_of(text_[offset++]);
  return {offset, units < index};
}

std::int32_t Chars::units_before(std::size_t offset) const {
  if (marks_ == nullptr) return count_units(text_.substr(0, offset));
  return marks_[offset / block_size] +
         count_units(text_.substr(offset - offset % block_size, offset % block_size));
}

char16_t Chars::unit_at(std::int32_t index) const {
  if (units_ != nullptr) return units_[index];
  Place place = locate(index);
  const auto code_point = static_cast<std::int32_t>(utf8::next(text_, place.offset));
  if (char_count(code_point) == 1) return static_cast<char16_t>(code_point);
  return place.inside_pair ? low_surrogate(code_point) : high_surrogate(code_point);
}

std::int32_t Chars::code_point_at(std::int32_t index, std::int32_t end) const {
  const char16_t unit = (*this)[index];
  const char16_t next = is_high_surrogate(unit) && index + 1 < end ? (*this)[index + 1] : u'\0';
  return is_low_surrogate(next) ? to_code_point(unit, next) : unit;
}

std::int32_t Chars::code_point_before(std::int32_t index, std::int32_t begin) const {
  const bool paired = index - 2 >= begin && is_surrogate_pair((*this)[index - 2], (*this)[index - 1]);
  return code_point_at(index - (paired ? 2 : 1), index);
}

std::string_view Chars::wide_slice(Arena& arena, std::int32_t begin, std::int32_t end) const {
  if (begin == end) return "";
  if (units_ != nullptr) return to_utf8(arena, {units_ + begin, units_ + end});
  const Place first = locate(begin);
  const Place last = locate(end);
  const std::string_view whole = text_.substr(first.rounded_up(), last.offset - first.rounded_up());
  if (!first.inside_pair && !last.inside_pair) return whole;
  Text text(arena, whole.size() + 2);
  if (first.inside_pair) text.append('?');
  text.append(whole);
  if (last.inside_pair) text.append('?');
  return text.finish();
}

char16_t* write_utf16(std::string_view text, char16_t* out) {
  for (std::size_t offset = 0; offset < text.size();) {
    const auto code_point = static_cast<std::int32_t>(utf8::next(text, offset));
    if (char_count(code_point) == 2) *out++ = high_surrogate(code_point);
    *out++ = char_count(code_point) == 2 ? low_surrogate(code_point) : static_cast<char16_t>(code_point);
  }
  return out;
}

std::u16string_view to_utf16(Arena& arena, std::string_view text) {
  auto* units = arena.allocate_array<char16_t>(text.size());
  return {units, write_utf16(text, units)};
}

std::u16string_view to_utf16(Arena& arena, const List& array) {
  auto* units = arena.allocate_array<char16_t>(array.size());
  std::ranges::transform(array, units, [](Value unit) { return static_cast<char16_t>(unit.as_integer()); });
  return {units, array.size()};
}

void append_utf16(Text& text, std::u16string_view units) {
  std::size_t most_bytes = 0;
  for (const char16_t unit : units) most_bytes += unit < 0x80 ? 1 : 3;
  char* out = text.reserve(most_bytes);
  for (std::size_t index = 0; index < units.size(); ++index) {
    const char16_t unit = units[index];
    if (unit < 0x80) {
      *out++ = static_cast<char>(unit);
    } else if (index + 1 < units.size() && is_surrogate_pair(unit, units[index + 1])) {
      out = utf8::encode(static_cast<char32_t>(to_code_point(unit, units[++index])), out);
    } else {
      out = utf8::encode(unit, out);
    }
  }
  text.commit(out);
}

std::string_view to_utf8(Arena& arena, std::u16string_view units) {
  Text text(arena, units.size());
  append_utf16(text, units);
  return text.finish();
}

}  // namespace sluice::painless
