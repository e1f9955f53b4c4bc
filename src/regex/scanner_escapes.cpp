// The escapes that mean the same inside and outside a character class.

#include "document/ascii.hpp"
#include "regex/named_sets.hpp"
#include "regex/scanner.hpp"

namespace sluice::regex {
namespace {

constexpr Fault trailing_backslash{"Unescaped trailing backslash", "end pattern at escape"};
constexpr Fault unknown_escape{"Illegal/unsupported escape sequence", "unsupported escape sequence"};
constexpr Fault bad_hexadecimal{"Illegal hexadecimal escape sequence", "invalid code point value"};
constexpr Fault bad_utf16{"Illegal Unicode escape sequence", ""};
constexpr Fault bad_octal{"Illegal octal escape sequence", "invalid octal escape"};
constexpr Fault bad_control{"Illegal control escape sequence", "end pattern at control"};
constexpr Fault unclosed_property{"Unclosed character family", "invalid character property name"};
constexpr Fault unknown_property{"Unknown character property name {{}}",
                                 "invalid character property name <{}>"};

std::optional<char32_t> control_character(char letter) {
  constexpr std::string_view letters = "aefnrtv";
  const std::size_t index = letters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return U"\a\x1b\f\n\r\t\v"[index];
}

}  // namespace

std::variant<char32_t, CharSet> Scanner::take_escape() {
  if (at_end()) fail(trailing_backslash, at - 1);
  const char letter = peek();
  if (letter == '0' || (!is_java() && letter >= '1' && letter <= '7')) return take_octal();

  const char32_t character = take_character();
  const bool is_letter = ascii::is_letter(letter);
  if (is_letter) {
    if (auto set = shorthand_set(letter, syntax_.dialect, has(flag::unicode_classes))) return *std::move(set);
    if (const auto control = control_character(letter)) return *control;
  }
  switch (letter) {
    case 'x':
      return take_hexadecimal();
      // Joni, unlike Ruby itself, takes \u as the letter.
    case 'u': return is_java() ? take_utf16() : character;
    case 'c':
      if (at_end()) fail(bad_control, at);
      return static_cast<char32_t>(is_java() ? take_character() ^ 0x40U : take_character() & 0x1FU);
    case 'p':
    case 'P':
      if (is_java() || peek() == '{') return take_property(letter == 'P');
      break;
    default: break;
  }
  if (is_java() && (is_letter || (letter >= '1' && letter <= '9'))) fail(unknown_escape, at - 1);
  return character;
}

char32_t Scanner::take_hexadecimal() {
  const std::size_t start = at;
  if (take("{")) {
    const auto code = take_number(16, SIZE_MAX);
    if (!code || *code > 0x10FFFF || !take("}")) fail(bad_hexadecimal, start);
    return *code;
  }
  const char32_t code = take_number(16, 2).value_or(0);
  if (is_java() && at != start + 2) fail(bad_hexadecimal, at);
  if (is_java() || code < 0xC2 || code > 0xF4) return code;

  // Ruby's \x is a byte, so a run of them may spell one character.
  std::string bytes(1, static_cast<char>(code));
  const std::size_t length = code < 0xE0 ? 2 : (code < 0xF0 ? 3 : 4);
  while (bytes.size() < length && take("\\x")) bytes += static_cast<char>(take_number(16, 2).value_or(0));
  return bytes.size() == 1 ? code : Scanner(bytes, syntax_).take_character();
}

char32_t Scanner::take_utf16() {
  const std::size_t start = at;
  const char32_t unit = take_number(16, 4).value_or(0);
  if (at != start + 4) fail(bad_utf16, at);
  if (unit < 0xD800 || unit > 0xDBFF || !take("\\u")) return unit;
  const char32_t low = take_number(16, 4).value_or(0);
  if (low >= 0xDC00 && low <= 0xDFFF) return 0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00);
  at = start + 4;
  return unit;
}

char32_t Scanner::take_octal() {
  if (is_java()) ++at;
  const auto code = take_number(8, peek() <= '3' || !is_java() ? 3 : 2);
  if (!code) fail(bad_octal, at);
  return *code;
}

CharSet Scanner::take_property(bool negated) {
  const std::size_t start = at;
  std::string_view name = rest().substr(0, 1);
  if (take("{")) {
    if (!is_java() && take("^")) negated = !negated;
    name = take_until('}', unclosed_property);
  } else {
    at += name.size();
  }
  const auto set = property_set(name, syntax_.dialect, has(flag::unicode_classes));
  if (!set) fail(unknown_property, start, name);
  return negated ? ~cased(*set) : cased(*set);
}

}  // namespace sluice::regex
