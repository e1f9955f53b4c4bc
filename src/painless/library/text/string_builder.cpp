#include <algorithm>

#include "document/java.hpp"
#include "painless/library/text/char_sequence.hpp"

namespace sluice::painless {

void StringBuilder::append_to(Text& text) const { append_utf16(text, units()); }

Value StringBuilder::clone(Arena& arena) const {
  auto* copy = arena.make<StringBuilder>(type(), arena, capacity_);
  copy->append(this);
  return copy;
}

void StringBuilder::append(Value value) {
  if (value.kind() == Kind::character) {
    *extend(1) = static_cast<char16_t>(value.as_integer());
  } else if (Binding<StringBuilder>::accepts(value)) {
    const std::u16string_view other = Binding<StringBuilder>::from(value).units();
    std::ranges::copy(other, extend(other.size()));
  } else {
    const std::string_view text = java::to_string(*arena_, value);
    write_utf16(text, extend(utf8::utf16_length(text)));
  }
}

void StringBuilder::replace(std::size_t begin, std::size_t end, Value value) {
  erase(begin, end);
  const std::size_t kept = size_;
  append(value);
  std::rotate(units_ + begin, units_ + kept, units_ + size_);
}

void StringBuilder::erase(std::size_t begin, std::size_t end) {
  if (begin == end) return;
  std::copy(units_ + end, units_ + size_, units_ + begin);
  size_ -= end - begin;
}

void StringBuilder::grow(std::size_t size) {
  const std::size_t capacity = std::max(size, 2 * capacity_ + 2);
  units_ = std::copy_n(units_, size_, arena_->allocate_array<char16_t>(capacity)) - size_;
  capacity_ = capacity;
}

namespace {

constexpr std::size_t spare_capacity = 16;

std::int32_t length(const StringBuilder& self) { return static_cast<std::int32_t>(self.units().size()); }
std::int32_t capacity(const StringBuilder& self) { return static_cast<std::int32_t>(self.capacity()); }
std::size_t position(std::int32_t index) { return static_cast<std::size_t>(index); }

// The results that are the builder itself are `def`, since one table serves both classes.
template <const ObjectType& type>
Value make_empty(Context& context) {
  return context.arena().make<StringBuilder>(type, context.arena(), spare_capacity);
}

template <const ObjectType& type>
Value make(Context& context, CharSequence text) {
  auto* builder = context.arena().make<StringBuilder>(type, context.arena(),
                                                      position(text.chars(context).size()) + spare_capacity);
  builder->append(text.value);
  return builder;
}

Value append(Context& context, StringBuilder& self, Value value) {
  if (!is_small(value)) count_whole(context, value);
  self.append(value);
  return &self;
}

Result<Value> append_part(Context& context, StringBuilder& self, CharSequence text, std::int32_t begin,
                          std::int32_t end) {
  const Chars chars = text.chars(context);
  const Status inside = check_range(context, begin, end, chars.size(), errors::index_out_of_bounds);
  if (!inside) return inside;
  context.work(8 * position(end - begin));
  std::generate_n(self.extend(position(end - begin)), end - begin, [&] { return chars[begin++]; });
  return &self;
}

Result<Value> append_code_point(Context& context, StringBuilder& self, std::int32_t code_point) {
  if (const Status valid = check_code_point(context, code_point); !valid) return valid;
  if (char_count(code_point) == 1) return append(context, self, static_cast<char16_t>(code_point));
  self.append(high_surrogate(code_point));
  return append(context, self, low_surrogate(code_point));
}

Result<Value> replace(Context& context, StringBuilder& self, std::int32_t begin, std::int32_t end,
                      std::string_view text) {
  end = std::min(end, length(self));
  if (const Status inside = check_range(context, begin, end, length(self)); !inside) return inside;
  context.work(position(length(self) - end) / (text.empty() ? 8 : 1));
  self.replace(position(begin), position(end), text);
  return &self;
}

Result<Value> erase(Context& context, StringBuilder& self, std::int32_t begin, std::int32_t end) {
  return replace(context, self, begin, end, "");
}

Result<Value> erase_char(Context& context, StringBuilder& self, std::int32_t index) {
  if (const Status inside = check_index(context, index, length(self)); !inside) return inside;
  return erase(context, self, index, index + 1);
}

Result<Value> insert(Context& context, StringBuilder& self, std::int32_t index, Value value) {
  if (const Status inside = check_range(context, index, length(self), length(self)); !inside) return inside;
  count_whole(context, value);
  context.work(position(length(self) - index));
  self.replace(position(index), position(index), value);
  return &self;
}

Value reverse(Context& context, StringBuilder& self) {
  context.work(2 * self.units().size());
  char16_t* units = self.data();
  std::reverse(units, units + length(self));
  for (std::int32_t index = 1; index < length(self); ++index) {
    if (!is_surrogate_pair(units[index], units[index - 1])) continue;
    std::swap(units[index], units[index - 1]);
    ++index;
  }
  return &self;
}

Status set_char(Context& context, StringBuilder& self, std::int32_t index, char16_t unit) {
  const Status inside = check_index(context, index, length(self));
  if (inside) self.data()[index] = unit;
  return inside;
}

Status set_length(Context& context, StringBuilder& self, std::int32_t size) {
  if (size < 0)
    return context.fail(errors::string_index_out_of_bounds, "String index out of range: {}", size);
  const std::size_t added = position(std::max(size - length(self), 0));
  context.work(added / 8);
  std::fill_n(self.extend(added), added, u'\0');
  self.erase(position(size), self.units().size());
  return {};
}

std::int32_t index_from(Context& context, StringBuilder& self, std::string_view part, std::int32_t from) {
  const std::size_t start = position(std::clamp(from, 0, length(self)));
  const std::size_t found = self.units().find(to_utf16(context.arena(), part), start);
  charge_naive_search(context, std::min(found, self.units().size()) - start, part.size());
  return static_cast<std::int32_t>(found);
}

std::int32_t index_of(Context& context, StringBuilder& self, std::string_view part) {
  return index_from(context, self, part, 0);
}

std::int32_t last_index_from(Context& context, StringBuilder& self, std::string_view part,
                             std::int32_t from) {
  if (from < 0) return -1;
  charge_naive_search(context, self.units().size(), part.size());
  return static_cast<std::int32_t>(self.units().rfind(to_utf16(context.arena(), part), position(from)));
}

std::int32_t last_index_of(Context& context, StringBuilder& self, std::string_view part) {
  return last_index_from(context, self, part, length(self));
}

std::int32_t compare(Context& context, StringBuilder& self, StringBuilder& other) {
  context.work(std::min(self.units().size(), other.units().size()));
  const auto [mine, theirs] = std::ranges::mismatch(self.units(), other.units());
  const bool is_prefix = mine == self.units().end() || theirs == other.units().end();
  return is_prefix ? length(self) - length(other) : *mine - *theirs;
}

constexpr Member appendable_members[] = {
    method<append_part>("append", {"new StringBuilder('a').append('weir', 1, 3).toString()", "aei"}),
};

constexpr Member common_members[] = {
    method<append>("append",
                   {"new StringBuilder().append('a').append(1.0).append(null).toString()", "a1.0null"}),
    method<append_code_point>("appendCodePoint",
                              {"new StringBuilder().appendCodePoint(128512).toString()", "😀"}),
    method<capacity>("capacity", {"new StringBuilder('weir').capacity()", "20"}),
    method<compare>("compareTo",
                    {"def a = new StringBuilder('a'); a.compareTo(new StringBuilder('d'))", "-3"}),
    method<erase>("delete", {"new StringBuilder('sluice').delete(2, 9).toString()", "sl"}),
    method<erase_char>("deleteCharAt", {"new StringBuilder('weir').deleteCharAt(1).toString()", "wir"}),
    method<index_of>("indexOf", {"new StringBuilder('naïve').indexOf('v')", "3"}),
    method<index_from>("indexOf", {"new StringBuilder('banana').indexOf('an', 2)", "3"}),
    method<insert>("insert", {"new StringBuilder('weir').insert(2, 42).toString()", "we42ir"}),
    method<last_index_of>("lastIndexOf", {"new StringBuilder('banana').lastIndexOf('an')", "3"}),
    method<last_index_from>("lastIndexOf", {"new StringBuilder('banana').lastIndexOf('an', 2)", "1"}),
    method<replace>("replace", {"new StringBuilder('weir').replace(1, 3, 'ate').toString()", "water"}),
    method<reverse>("reverse", {"new StringBuilder('a😀b').reverse().toString()", "b😀a"}),
    method<set_char>("setCharAt",
                     {"def b = new StringBuilder('weir'); b.setCharAt(0, (char) 'h'); '' + b", "heir"}),
    method<set_length>("setLength", {"def b = new StringBuilder('weir'); b.setLength(2); '' + b", "we"}),
};

constexpr Member builder_members[] = {
    constructor<make_empty<StringBuilder::object_type>>({"new StringBuilder().length()", "0"}),
    constructor<make<StringBuilder::object_type>>({"new StringBuilder('weir').toString()", "weir"}),
};

constexpr Member buffer_members[] = {
    constructor<make_empty<StringBuilder::buffer_type>>(
        {"new StringBuffer().append(1) instanceof StringBuffer", "true"}),
    constructor<make<StringBuilder::buffer_type>>({"new StringBuffer('weir').reverse().toString()", "riew"}),
};

}  // namespace

extern constexpr Class appendable_class{.name = "java.lang.Appendable", .members = appendable_members};
extern constexpr Class abstract_string_builder_class{.name = "java.lang.AbstractStringBuilder",
                                                     .extends = "IndexedText Appendable",
                                                     .members = common_members,
                                                     .hidden = true};
extern constexpr Class string_builder_class{
    .name = "java.lang.StringBuilder", .extends = "AbstractStringBuilder", .members = builder_members};
extern constexpr Class string_buffer_class{
    .name = "java.lang.StringBuffer", .extends = "AbstractStringBuilder", .members = buffer_members};

}  // namespace sluice::painless
