#include "painless/library/text/char_sequence.hpp"

#include "painless/library/streams/stream.hpp"
#include "painless/library/text/matcher.hpp"

namespace sluice::painless {
namespace {

std::int32_t length(Context& context, CharSequence self) { return self.chars(context).size(); }

Result<char16_t> char_at(Context& context, CharSequence self, std::int32_t index) {
  const Chars chars = self.chars(context);
  if (const Status inside = check_index(context, index, chars.size()); !inside) return inside;
  return chars[index];
}

Result<std::string_view> slice(Context& context, const Chars& chars, std::int32_t begin, std::int32_t end) {
  if (const Status inside = check_range(context, begin, end, chars.size()); !inside) return inside;
  return chars.slice(context.arena(), begin, end);
}

Result<std::string_view> substring(Context& context, CharSequence self, std::int32_t begin,
                                   std::int32_t end) {
  return slice(context, self.chars(context), begin, end);
}

Result<std::string_view> suffix(Context& context, CharSequence self, std::int32_t begin) {
  const Chars chars = self.chars(context);
  return slice(context, chars, begin, chars.size());
}

Status get_chars(Context& context, CharSequence self, std::int32_t begin, std::int32_t end, CharArray target,
                 std::int32_t offset) {
  const Chars chars = self.chars(context);
  Status status = check_range(context, begin, end, chars.size());
  if (status) status = check_count(context, offset, end - begin, length_of(*target.items));
  if (status) status = context.check_writable(*target.items);
  if (status) context.work(8 * static_cast<std::size_t>(end - begin));
  while (status && begin < end) target.items->begin()[offset++] = chars[begin++];
  return status;
}

template <bool joins_pairs>
Value stream(Context& context, CharSequence self) {
  const Chars chars = self.chars(context);
  List* numbers = List::make(context.arena(), static_cast<std::size_t>(chars.size()));
  for (std::int32_t index = 0; index < chars.size();) {
    const std::int32_t number = joins_pairs ? chars.code_point_at(index, chars.size()) : chars[index];
    numbers->push_back(number);
    index += char_count(number);
  }
  return collections::stream_of(context, numbers, Kind::int32);
}

template <bool all>
Result<std::string_view> replace_matches(Context& context, std::string_view self, const Pattern& pattern,
                                         const Function& replacement_for) {
  auto* matcher = context.arena().make<Matcher>(context.arena(), pattern, self);
  return matcher->replace(context, all, [&]() -> Result<std::string_view> {
    const Result<NullableString> replacement =
        convert<NullableString>(context, replacement_for(context, matcher));
    if (!replacement) return replacement.error();
    if (!*replacement) return null_argument(context, "String.indexOf(int)", "s");
    return **replacement;
  });
}

constexpr Member sequence_members[] = {
    method<char_at>("charAt", {"'naïve'.charAt(3)", "v"}),
    method<stream<false>>("chars", {"'a😀'.chars().count()", "3"}),
    method<stream<true>>("codePoints", {"'a😀'.codePoints().sum()", "128609"}),
    method<length>("length", {"'naïve 😀'.length()", "8"}),
    method<replace_matches<true>>("replaceAll",
                                  {"'weir'.replaceAll(/[ei]/, m -> m.group().toUpperCase())", "wEIr"}),
    method<replace_matches<false>>("replaceFirst", {"'weir'.replaceFirst(/[ei]/, m -> '$0')", "w$0ir"}),
    method<substring>("subSequence", {"'sluice'.subSequence(1, 4)", "lui"}),
};

constexpr Member indexed_members[] = {
    method<code_point_at>("codePointAt", {"'a😀'.codePointAt(1)", "128512"}),
    method<code_point_before>("codePointBefore", {"'a😀'.codePointBefore(3)", "128512"}),
    method<code_point_count>("codePointCount", {"'a😀b'.codePointCount(0, 4)", "3"}),
    method<get_chars>("getChars", {"char[] c = new char[3]; 'weir'.getChars(1, 3, c, 1); c[2]", "i"}),
    method<offset_by_code_points>("offsetByCodePoints", {"'a😀b'.offsetByCodePoints(0, 2)", "3"}),
    method<suffix>("substring", {"'sluice'.substring(3)", "ice"}),
    method<substring>("substring", {"'naïve'.substring(1, 4)", "aïv"}),
};

}  // namespace

Result<std::int32_t> code_point_at(Context& context, CharSequence text, std::int32_t index) {
  const Chars chars = text.chars(context);
  if (const Status inside = check_index(context, index, chars.size()); !inside) return inside;
  return chars.code_point_at(index, chars.size());
}

Result<std::int32_t> code_point_before(Context& context, CharSequence text, std::int32_t index) {
  const Chars chars = text.chars(context);
  const auto previous = static_cast<std::int32_t>(std::int64_t{index} - 1);
  if (const Status inside = check_index(context, previous, chars.size()); !inside) return inside;
  return chars.code_point_before(index, 0);
}

Result<std::int32_t> code_point_count(Context& context, CharSequence text, std::int32_t begin,
                                      std::int32_t end) {
  const Chars chars = text.chars(context);
  const Status inside = check_range(context, begin, end, chars.size(), errors::index_out_of_bounds);
  if (!inside) return inside;
  context.work(16 * static_cast<std::size_t>(end - begin));
  std::int32_t count = 0;
  for (; begin < end; ++count) begin += char_count(chars.code_point_at(begin, end));
  return count;
}

Result<std::int32_t> offset_by_code_points(Context& context, CharSequence text, std::int32_t index,
                                           std::int32_t count) {
  const Chars chars = text.chars(context);
  if (index < 0 || index > chars.size()) return context.fail(errors::index_out_of_bounds);
  context.work(16 *
               static_cast<std::size_t>(std::min<std::int64_t>(std::abs(std::int64_t{count}), chars.size())));
  for (; count > 0 && index < chars.size(); --count)
    index += char_count(chars.code_point_at(index, chars.size()));
  for (; count < 0 && index > 0; ++count) index -= char_count(chars.code_point_before(index, 0));
  if (count != 0) return context.fail(errors::index_out_of_bounds);
  return index;
}

extern constexpr Class char_sequence_class{.name = "java.lang.CharSequence", .members = sequence_members};

/// What String and the builders have in common beyond CharSequence.
extern constexpr Class indexed_text_class{
    .name = "IndexedText", .extends = "CharSequence Comparable", .members = indexed_members, .hidden = true};

}  // namespace sluice::painless
