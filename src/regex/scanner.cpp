#include "regex/scanner.hpp"

#include <algorithm>
#include <charconv>

#include "document/syntax_error.hpp"
#include "regex/characters.hpp"

namespace sluice::regex {

char32_t Scanner::take_character() {
  const std::size_t end = next_character(pattern_, at);
  char32_t character = static_cast<unsigned char>(pattern_[at]);
  if (character >= 0x80) character &= 0x7FU >> std::min<std::size_t>(end - at, 4);
  for (++at; at < end; ++at) character = character << 6U | (static_cast<unsigned char>(pattern_[at]) & 0x3FU);
  return std::min<char32_t>(character, 0x10FFFF);
}

std::string_view Scanner::take_until(char closer, const Fault& if_missing) {
  const std::size_t length = rest().find(closer);
  if (length == std::string_view::npos) fail(if_missing, at);
  const std::string_view text = rest().substr(0, length);
  at += length + 1;
  return text;
}

std::optional<std::uint32_t> Scanner::take_number(int base, std::size_t max_digits) {
  const std::string_view digits = rest().substr(0, max_digits);
  std::uint32_t number = UINT32_MAX;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), number, base).ptr;
  if (end == digits.data()) return std::nullopt;
  at += end - digits.data();
  return number;
}

void Scanner::skip_ignored() {
  while (!at_end()) {
    const char next = pattern_[at];
    if (next == '\\' && is_java() && rest().starts_with(quoting ? "\\E" : "\\Q")) {
      at += 2;
      quoting = !quoting;
    } else if (next == '(' && !is_java() && take("(?#")) {
      take_until(')', {.java = "", .ruby = "end pattern in group"});
    } else if (has(flag::comments) && peek() == '#') {
      at = std::min(pattern_.find('\n', at), pattern_.size());
    } else if (has(flag::comments) && (peek() == ' ' || (peek() >= '\t' && peek() <= '\r'))) {
      ++at;
    } else {
      return;
    }
  }
}

Folding Scanner::folding() const {
  if (!has(flag::case_insensitive)) return Folding::none;
  return !is_java() || has(flag::unicode_case | flag::unicode_classes) ? Folding::unicode : Folding::ascii;
}

CharSet Scanner::cased(const CharSet& set) const {
  return folding() == Folding::none ? set : set.with_other_cases(folding() == Folding::unicode);
}

void Scanner::check_nesting(std::size_t depth) const {
  if (depth <= syntax_.max_nesting) return;
  constexpr std::string_view message = "the pattern is nested more than [{}] levels deep";
  fail({message, message}, at, std::to_string(syntax_.max_nesting));
}

void Scanner::fail(const Fault& fault, std::size_t offset) const {
  throw SyntaxError(std::string(is_java() ? fault.java : fault.ruby), offset);
}

void Scanner::fail(const Fault& fault, std::size_t offset, std::string_view name) const {
  std::string message(is_java() ? fault.java : fault.ruby);
  if (const std::size_t hole = message.find("{}"); hole != std::string::npos) message.replace(hole, 2, name);
  throw SyntaxError(message, offset);
}

}  // namespace sluice::regex
