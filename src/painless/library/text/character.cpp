#include <algorithm>
#include <format>

#include "painless/library/numbers/primitive.hpp"
#include "painless/library/text/char_sequence.hpp"
#include "painless/library/text/unicode.hpp"

namespace sluice::painless {

Status check_code_point(Context& context, std::int32_t code_point) {
  if (is_valid_code_point(code_point)) return {};
  return context.fail(errors::illegal_argument, "Not a valid Unicode code point: {}",
                      std::format("0x{:X}", static_cast<std::uint32_t>(code_point)));
}

namespace {

using unicode::Property;

/// Sets of general categories, a bit for each of Java's numbers.
namespace categories {
constexpr std::uint32_t assigned = ~1U;
constexpr std::uint32_t letters = 0b11111U << 1U;
constexpr std::uint32_t title_case = 1U << 3U;
constexpr std::uint32_t digits = 1U << 9U;
constexpr std::uint32_t spaces = 0b111U << 12U;
constexpr std::uint32_t formats = 1U << 16U;
constexpr std::uint32_t java_starts = letters | 1U << 10U | 1U << 23U | 1U << 26U;
constexpr std::uint32_t java_parts = java_starts | digits | 1U << 6U | 1U << 8U;
}  // namespace categories

template <std::uint32_t wanted>
bool in_categories(std::int32_t code_point) {
  return (wanted >> unicode::look_up(Property::category, code_point) & 1U) != 0;
}

template <Property property>
bool has(std::int32_t code_point) {
  return unicode::look_up(property, code_point) != 0;
}

/// ASCII needs no database.
template <bool (*for_ascii)(char), bool (*for_others)(std::int32_t)>
bool test(std::int32_t code_point) {
  return unicode::is_ascii(code_point) ? for_ascii(static_cast<char>(code_point)) : for_others(code_point);
}

bool never(char /*byte*/) { return false; }
bool is_blank(char byte) { return byte == ' '; }
bool is_ascii_whitespace(char byte) {
  return (byte >= '\t' && byte <= '\r') || (byte >= '\x1C' && byte <= ' ');
}
bool is_ascii_java_start(char byte) { return ascii::is_letter(byte) || byte == '_' || byte == '$'; }
bool is_ascii_word(char byte) { return ascii::is_alphanumeric(byte) || byte == '_'; }
bool is_ascii_java_part(char byte) { return is_ascii_word(byte) || byte == '$'; }

bool is_breaking_space(std::int32_t code_point) {
  return code_point != 0xA0 && code_point != 0x2007 && code_point != 0x202F &&
         in_categories<categories::spaces>(code_point);
}
constexpr auto is_whitespace = test<is_ascii_whitespace, is_breaking_space>;

bool is_control(std::int32_t code_point) {
  return (code_point >= 0 && code_point < 0x20) || (code_point >= 0x7F && code_point < 0xA0);
}

bool is_ignorable(std::int32_t code_point) {
  if (is_control(code_point)) return code_point >= 0x7F || !is_whitespace(code_point);
  return test<never, in_categories<categories::formats>>(code_point);
}

template <bool (*for_ascii)(char), bool (*for_others)(std::int32_t)>
bool is_identifier_part(std::int32_t code_point) {
  return test<for_ascii, for_others>(code_point) || is_ignorable(code_point);
}

bool is_in_basic_plane(std::int32_t code_point) { return code_point >= 0 && code_point <= 0xFFFF; }
bool is_supplementary(std::int32_t code_point) {
  return code_point > 0xFFFF && is_valid_code_point(code_point);
}
bool is_surrogate(char16_t unit) { return is_high_surrogate(unit) || is_low_surrogate(unit); }

std::int32_t digit(std::int32_t code_point, std::int32_t radix) {
  const std::int32_t value = radix >= 2 && radix <= 36 ? unicode::digit(code_point) : -1;
  return value < radix ? value : -1;
}

char16_t for_digit(std::int32_t value, std::int32_t radix) {
  if (radix < 2 || radix > 36 || value < 0 || value >= radix) return u'\0';
  return static_cast<char16_t>(value < 10 ? '0' + value : 'a' + value - 10);
}

std::int32_t numeric_value(std::int32_t code_point) {
  return unicode::is_ascii(code_point) ? unicode::digit(code_point)
                                       : unicode::look_up(Property::numeric_value, code_point);
}
std::int32_t category(std::int32_t code_point) { return unicode::look_up(Property::category, code_point); }
std::int8_t direction(std::int32_t code_point) {
  return static_cast<std::int8_t>(unicode::look_up(Property::direction, code_point));
}

Result<NullableString> name_of(Context& context, std::int32_t code_point) {
  if (const Status valid = check_code_point(context, code_point); !valid) return valid;
  const std::string_view name = unicode::name_of(context.arena(), code_point);
  return name.empty() ? std::nullopt : NullableString(name);
}

char16_t to_lower(char16_t unit) { return static_cast<char16_t>(unicode::to_lower(unit)); }
char16_t to_upper(char16_t unit) { return static_cast<char16_t>(unicode::to_upper(unit)); }
char16_t to_title(char16_t unit) {
  return unicode::is_ascii(unit) ? to_upper(unit)
                                 : static_cast<char16_t>(unicode::look_up(Property::to_title, unit));
}

Result<std::int32_t> write_chars(Context& context, std::int32_t code_point, CharArray target,
                                 std::int32_t index) {
  const std::int32_t count = char_count(code_point);
  Status status = check_code_point(context, code_point);
  if (status)
    status = check_count(context, index, count, length_of(*target.items), errors::array_index_out_of_bounds);
  if (status) status = context.check_writable(*target.items);
  if (!status) return status;
  Value* units = target.items->begin() + index;
  units[0] = count == 2 ? high_surrogate(code_point) : static_cast<char16_t>(code_point);
  if (count == 2) units[1] = low_surrogate(code_point);
  return count;
}

Result<CharArray> to_chars(Context& context, std::int32_t code_point) {
  const CharArray array{List::make(context.arena(), 2)};
  array.items->resize(static_cast<std::size_t>(char_count(code_point)));
  const Result<std::int32_t> written = write_chars(context, code_point, array, 0);
  if (!written) return written.error();
  return array;
}

/// The items from `begin` to `end`, as text.
Result<CharSequence> part_of(Context& context, CharArray array, std::int64_t begin, std::int64_t end) {
  if (begin < 0 || begin > end || end > length_of(*array.items))
    return context.fail(errors::index_out_of_bounds);
  auto* part = context.arena().make<StringBuilder>(StringBuilder::object_type, context.arena(),
                                                   static_cast<std::size_t>(end - begin));
  for (; begin < end; ++begin) part->append(array.items->begin()[begin]);
  return CharSequence{part};
}

Result<std::int32_t> array_code_point_at(Context& context, CharArray array, std::int32_t index,
                                         std::int32_t limit) {
  if (index >= limit || limit > length_of(*array.items)) return context.fail(errors::index_out_of_bounds);
  const Result<CharSequence> part =
      part_of(context, array, index, std::min<std::int64_t>(index + 2LL, limit));
  return part ? code_point_at(context, *part, 0) : part.error();
}

Result<std::int32_t> array_code_point_before(Context& context, CharArray array, std::int32_t index,
                                             std::int32_t start) {
  if (index <= start || start < 0) return context.fail(errors::index_out_of_bounds);
  const std::int32_t begin = std::max(index - 2, start);
  const Result<CharSequence> part = part_of(context, array, begin, index);
  return part ? code_point_before(context, *part, index - begin) : part.error();
}

Result<std::int32_t> array_offset(Context& context, CharArray array, std::int32_t start, std::int32_t count,
                                  std::int32_t index, std::int32_t code_points) {
  const Result<CharSequence> part = part_of(context, array, start, std::int64_t{start} + count);
  if (!part || index < start) return context.fail(errors::index_out_of_bounds);
  const Result<std::int32_t> offset = offset_by_code_points(context, *part, index - start, code_points);
  return offset ? start + *offset : offset;
}

using Box = Primitive<char16_t>;
using namespace categories;

constexpr Member members[] = {
    static_method<char_count>("charCount", {"Character.charCount(128512)", "2"}),
    static_method<code_point_at>("codePointAt", {"Character.codePointAt('a😀', 1)", "128512"}),
    static_method<array_code_point_at>("codePointAt",
                                       {"Character.codePointAt('a😀'.toCharArray(), 1, 2)", "55357"}),
    static_method<code_point_before>("codePointBefore", {"Character.codePointBefore('a😀', 3)", "128512"}),
    static_method<array_code_point_before>(
        "codePointBefore", {"Character.codePointBefore('a😀'.toCharArray(), 3, 0)", "128512"}),
    static_method<code_point_count>("codePointCount", {"Character.codePointCount('a😀', 0, 3)", "2"}),
    static_method<Box::compare>("compare", {"Character.compare((char) 'a', (char) 'd')", "-3"}),
    static_method<digit>("digit", {"Character.digit((char) 'F', 16)", "15"}),
    static_method<for_digit>("forDigit", {"Character.forDigit(11, 16)", "b"}),
    static_method<direction>("getDirectionality", {"Character.getDirectionality((char) '1')", "3"}),
    static_method<name_of>("getName", {"Character.getName(233)", "LATIN SMALL LETTER E WITH ACUTE"}),
    static_method<numeric_value>("getNumericValue", {"Character.getNumericValue((char) '7')", "7"}),
    static_method<category>("getType", {"Character.getType((char) '-')", "20"}),
    static_method<Box::hash_code>("hashCode", {"Character.hashCode((char) 'a')", "97"}),
    static_method<high_surrogate>("highSurrogate", {"(int) Character.highSurrogate(128512)", "55357"}),
    static_method<test<ascii::is_letter, has<Property::alphabetic>>>("isAlphabetic",
                                                                     {"Character.isAlphabetic(97)", "true"}),
    static_method<is_in_basic_plane>("isBmpCodePoint", {"Character.isBmpCodePoint(128512)", "false"}),
    static_method<test<ascii::is_ascii, in_categories<assigned>>>("isDefined",
                                                                  {"Character.isDefined(97)", "true"}),
    static_method<test<ascii::is_digit, in_categories<digits>>>(
        "isDigit", {"Character.isDigit('a1'.charAt(1))", "true"}),
    static_method<is_high_surrogate>("isHighSurrogate",
                                     {"Character.isHighSurrogate('😀'.charAt(0))", "true"}),
    static_method<is_control>("isISOControl", {"Character.isISOControl(10)", "true"}),
    static_method<is_ignorable>("isIdentifierIgnorable", {"Character.isIdentifierIgnorable(8)", "true"}),
    static_method<test<never, has<Property::ideographic>>>("isIdeographic",
                                                           {"Character.isIdeographic(97)", "false"}),
    static_method<is_identifier_part<is_ascii_java_part, in_categories<java_parts>>>(
        "isJavaIdentifierPart", {"Character.isJavaIdentifierPart((char) '1')", "true"}),
    static_method<test<is_ascii_java_start, in_categories<java_starts>>>(
        "isJavaIdentifierStart", {"Character.isJavaIdentifierStart((char) '$')", "true"}),
    static_method<test<ascii::is_letter, in_categories<letters>>>(
        "isLetter", {"Character.isLetter((char) '_')", "false"}),
    static_method<test<ascii::is_alphanumeric, in_categories<letters | digits>>>(
        "isLetterOrDigit", {"Character.isLetterOrDigit((char) '1')", "true"}),
    static_method<test<ascii::is_lower, has<Property::lowercase>>>(
        "isLowerCase", {"Character.isLowerCase((char) 'a')", "true"}),
    static_method<has<Property::mirrored>>("isMirrored", {"Character.isMirrored((char) '(')", "true"}),
    static_method<test<is_blank, in_categories<spaces>>>("isSpaceChar",
                                                         {"Character.isSpaceChar(9)", "false"}),
    static_method<is_supplementary>("isSupplementaryCodePoint",
                                    {"Character.isSupplementaryCodePoint(128512)", "true"}),
    static_method<is_surrogate>("isSurrogate", {"Character.isSurrogate('😀'.charAt(1))", "true"}),
    static_method<is_surrogate_pair>("isSurrogatePair",
                                     {"Character.isSurrogatePair((char) 55357, (char) 56832)", "true"}),
    static_method<test<never, in_categories<title_case>>>("isTitleCase",
                                                          {"Character.isTitleCase((char) 'A')", "false"}),
    static_method<is_identifier_part<is_ascii_word, has<Property::identifier_part>>>(
        "isUnicodeIdentifierPart", {"Character.isUnicodeIdentifierPart((char) '_')", "true"}),
    static_method<test<ascii::is_letter, has<Property::identifier_start>>>(
        "isUnicodeIdentifierStart", {"Character.isUnicodeIdentifierStart((char) '_')", "false"}),
    static_method<test<ascii::is_upper, has<Property::uppercase>>>(
        "isUpperCase", {"Character.isUpperCase((char) 'A')", "true"}),
    static_method<is_valid_code_point>("isValidCodePoint", {"Character.isValidCodePoint(-1)", "false"}),
    static_method<is_whitespace>("isWhitespace", {"Character.isWhitespace('a b'.charAt(1))", "true"}),
    static_method<low_surrogate>("lowSurrogate", {"(int) Character.lowSurrogate(128512)", "56832"}),
    static_method<offset_by_code_points>("offsetByCodePoints",
                                         {"Character.offsetByCodePoints('😀a', 3, -2)", "0"}),
    static_method<array_offset>("offsetByCodePoints",
                                {"Character.offsetByCodePoints('a😀b'.toCharArray(), 1, 3, 1, 1)", "3"}),
    static_method<Box::reverse_bytes>("reverseBytes", {"(int) Character.reverseBytes((char) 1)", "256"}),
    static_method<to_chars>("toChars", {"String.copyValueOf(Character.toChars(128512))", "😀"}),
    static_method<write_chars>("toChars", {"char[] c = new char[2]; Character.toChars(97, c, 1); c[1]", "a"}),
    static_method<to_code_point>("toCodePoint",
                                 {"Character.toCodePoint((char) 55357, (char) 56832)", "128512"}),
    static_method<to_lower>("toLowerCase", {"Character.toLowerCase((char) 'A')", "a"}),
    static_method<Box::to_string>("toString", {"Character.toString((char) 'a')", "a"}),
    static_method<to_title>("toTitleCase", {"Character.toTitleCase((char) 'a')", "A"}),
    static_method<to_upper>("toUpperCase", {"Character.toUpperCase((char) 'a')", "A"}),
    static_method<Box::same>("valueOf", {"Character.valueOf((char) 'a')", "a"}),
    method<Box::same>("charValue", {"def c = (char) 'a'; c.charValue()", "a"}),
    method<Box::compare>("compareTo", {"def c = (char) 'd'; c.compareTo((char) 'a')", "3"}),
};

}  // namespace

extern constexpr Class character_class{.name = "java.lang.Character",
                                       .extends = "Comparable CharacterConstants",
                                       .members = members,
                                       .kind = Kind::character};

}  // namespace sluice::painless
