#include <algorithm>

#include "crypto/base64.hpp"
#include "document/ascii.hpp"
#include "document/java.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"
#include "painless/library/collections/elements.hpp"
#include "painless/library/text/char_sequence.hpp"
#include "painless/library/text/format.hpp"
#include "painless/library/text/locale.hpp"
#include "painless/library/text/string_search.hpp"
#include "painless/library/text/unicode.hpp"
#include "text/letter_case.hpp"

namespace sluice::painless {
namespace {

using namespace strings;

std::string_view make_empty() { return ""; }
bool is_empty(std::string_view self) { return self.empty(); }
bool content_equals(std::string_view self, std::string_view other) { return self == other; }
std::string_view value_of(Context& context, Value value) { return java::to_string(context.arena(), value); }

std::string_view concat(Context& context, std::string_view self, std::string_view other) {
  Text both(context.arena(), self.size() + other.size());
  both.append(self);
  both.append(other);
  return both.view();
}

Result<std::string_view> from_chars(Context& context, CharArray array, std::int32_t offset,
                                    std::int32_t count) {
  if (const Status inside = check_count(context, offset, count, length_of(*array.items)); !inside)
    return inside;
  return Chars(to_utf16(context.arena(), *array.items)).slice(context.arena(), offset, offset + count);
}

Result<std::string_view> from_all_chars(Context& context, CharArray array) {
  return from_chars(context, array, 0, length_of(*array.items));
}

CharArray to_char_array(Context& context, std::string_view self) {
  List* array = List::make(context.arena(), self.size());
  for (const char16_t unit : to_utf16(context.arena(), self)) array->push_back(unit);
  return {array};
}

bool is_latin1(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0xC4; });
}

std::int32_t first_unit(std::int32_t code_point) {
  return char_count(code_point) == 2 ? high_surrogate(code_point) : code_point;
}

/// Java compares UTF-16 units, but code points where it ignores case and neither text is all Latin-1.
template <bool ignore_case>
std::int32_t compare(std::string_view self, std::string_view other) {
  const auto fold = [](std::int32_t code_point) {
    return ignore_case ? unicode::to_lower(unicode::to_upper(code_point)) : code_point;
  };
  std::size_t mine = 0;
  std::size_t theirs = 0;
  while (mine < self.size() && theirs < other.size()) {
    auto a = static_cast<std::int32_t>(utf8::next(self, mine));
    auto b = static_cast<std::int32_t>(utf8::next(other, theirs));
    if (a == b) continue;
    a = fold(a);
    b = fold(b);
    if (a == b) continue;
    const bool by_code_points = char_count(std::max(a, b)) == 1 || first_unit(a) == first_unit(b) ||
                                (ignore_case && !is_latin1(self) && !is_latin1(other));
    return by_code_points ? a - b : first_unit(a) - first_unit(b);
  }
  return static_cast<std::int32_t>(utf8::utf16_length(self.substr(mine)) -
                                   utf8::utf16_length(other.substr(theirs)));
}

bool equals_ignoring_case(std::string_view self, NullableString other) {
  if (!other) return false;
  if (ascii::equal_ignoring_case(self, *other)) return true;
  // No character is more than four times as long as its other case.
  if (self.size() > utf8::longest_sequence * other->size()) return false;
  return !(utf8::is_ascii(self) && utf8::is_ascii(*other)) && compare<true>(self, *other) == 0;
}

bool region_matches(Context& context, std::string_view self, bool ignore_case, std::int32_t offset,
                    std::string_view other, std::int32_t other_offset, std::int32_t length) {
  const Chars mine(context, self);
  const Chars theirs(context, other);
  if (offset < 0 || other_offset < 0 || length > mine.size() - offset ||
      length > theirs.size() - other_offset)
    return false;
  context.work(16 * static_cast<std::size_t>(std::max(length, 0)));
  if (ignore_case && length > 0) {
    return equals_ignoring_case(mine.slice(context.arena(), offset, offset + length),
                                theirs.slice(context.arena(), other_offset, other_offset + length));
  }
  while (length > 0 && mine[offset + length - 1] == theirs[other_offset + length - 1]) --length;
  return length <= 0;
}

bool region_equals(Context& context, std::string_view self, std::int32_t offset, std::string_view other,
                   std::int32_t other_offset, std::int32_t length) {
  return region_matches(context, self, false, offset, other, other_offset, length);
}

template <auto change>
Result<std::string_view> in_case_of(Context& context, std::string_view self, const Locale& locale) {
  return change(context.arena(), self, locale.parts.language);
}

template <auto change>
Result<std::string_view> in_case(Context& context, std::string_view self) {
  return change(context.arena(), self, {});
}

std::string_view encode(Context& context, std::string_view self) {
  return crypto::encode_base64(context.arena(), self);
}

Result<std::string_view> decode(Context& context, std::string_view self) {
  const Result<std::string_view> decoded = crypto::decode_base64(context.arena(), self);
  return decoded ? utf8::repair(context.arena(), *decoded) : decoded;
}

Result<std::string_view> format_in(Context& context, const Locale& locale, std::string_view pattern,
                                   ArrayOf<Kind::null> arguments) {
  return format_text(context, locale, pattern, arguments.items->items());
}

Result<std::string_view> format(Context& context, std::string_view pattern, ArrayOf<Kind::null> arguments) {
  return format_in(context, default_locale, pattern, arguments);
}

Result<std::string_view> join(Context& context, std::string_view separator, collections::Elements elements) {
  const std::span<const Value> items = elements.items(context.arena());
  Text joined(context.arena());
  for (const Value& item : items) {
    const Result<NullableString> piece = convert<NullableString>(context, item);
    if (!piece) return piece.error();
    if (&item != items.data()) joined.append(separator);
    joined.append(piece->value_or("null"));
  }
  return joined.finish();
}

constexpr Member members[] = {
    constructor<make_empty>({"new String().length()", "0"}),
    static_method<from_all_chars>("copyValueOf", {"String.copyValueOf('a😀'.toCharArray())", "a😀"}),
    static_method<from_chars>("copyValueOf", {"String.copyValueOf('weir'.toCharArray(), 1, 2)", "ei"}),
    static_method<format>("format",
                          {"String.format('%s %05.1f %02x', new def[] {'a', 2.25, 10})", "a 002.3 0a"}),
    static_method<format_in>("format",
                             {"String.format(Locale.ROOT, '%,d', new def[] {1234567})", "1,234,567"}),
    static_method<join>("join", {"String.join(', ', ['a', null, 'b'])", "a, null, b"}),
    static_method<value_of>("valueOf", {"String.valueOf(1e7)", "1.0E7"}),
    method<compare<false>>("compareTo", {"'weir'.compareTo('well')", "-3"}),
    method<compare<true>>("compareToIgnoreCase", {"'WEIR'.compareToIgnoreCase('weirs')", "-1"}),
    method<concat>("concat", {"'we'.concat('ir')", "weir"}),
    method<contains>("contains", {"'sluice'.contains('ice')", "true"}),
    method<content_equals>("contentEquals", {"'weir'.contentEquals(new StringBuilder('weir'))", "true"}),
    method<decode>("decodeBase64", {"'bmHDr3Zl'.decodeBase64()", "naïve"}),
    method<encode>("encodeBase64", {"'weir'.encodeBase64()", "d2Vpcg=="}),
    method<ends_with>("endsWith", {"'sluice'.endsWith('ice')", "true"}),
    method<equals_ignoring_case>("equalsIgnoreCase", {"'Weir'.equalsIgnoreCase('wEIR')", "true"}),
    method<index_of>("indexOf", {"'naïve'.indexOf('v')", "3"}),
    method<index_from>("indexOf", {"'banana'.indexOf('an', 2)", "3"}),
    method<is_empty>("isEmpty", {"''.isEmpty()", "true"}),
    method<last_index_of>("lastIndexOf", {"'banana'.lastIndexOf('an')", "3"}),
    method<last_index_from>("lastIndexOf", {"'banana'.lastIndexOf('an', 2)", "1"}),
    method<region_equals>("regionMatches", {"'sluice'.regionMatches(3, 'nice', 1, 3)", "true"}),
    method<region_matches>("regionMatches", {"'sluice'.regionMatches(true, 3, 'NICE', 1, 3)", "true"}),
    method<replace>("replace", {"'a.b.c'.replace('.', '::')", "a::b::c"}),
    method<split_on_token>("splitOnToken", {"Arrays.asList('a,b,,'.splitOnToken(','))", "[a, b, , ]"}),
    method<split_up_to>("splitOnToken", {"'a=b=c'.splitOnToken('=', 2)[1]", "b=c"}),
    method<starts_with>("startsWith", {"'weir'.startsWith('we')", "true"}),
    method<has_at>("startsWith", {"'weir'.startsWith('ei', 1)", "true"}),
    method<to_char_array>("toCharArray", {"'a😀'.toCharArray().length", "3"}),
    method<in_case<to_lower_case>>("toLowerCase", {"'WeIr'.toLowerCase()", "weir"}),
    method<in_case_of<to_lower_case>>("toLowerCase", {"'WeIr'.toLowerCase(Locale.ROOT)", "weir"}),
    method<in_case<to_upper_case>>("toUpperCase", {"'WeIr'.toUpperCase()", "WEIR"}),
    method<in_case_of<to_upper_case>>("toUpperCase", {"'WeIr'.toUpperCase(Locale.US)", "WEIR"}),
    method<java_trim>("trim", {"'  a weir '.trim()", "a weir"}),
};

}  // namespace

extern constexpr Class string_class{.name = "java.lang.String",
                                    .extends = "IndexedText StringHashes",
                                    .members = members,
                                    .kind = Kind::string};

}  // namespace sluice::painless
