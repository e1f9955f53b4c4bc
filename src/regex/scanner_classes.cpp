// Bracketed character classes: ranges, nested classes and intersections.

#include "regex/named_sets.hpp"
#include "regex/scanner.hpp"

namespace sluice::regex {
namespace {

constexpr Fault unclosed_class{"Unclosed character class", "premature end of char-class"};
constexpr Fault backward_range{"Illegal character range", "empty range in char class"};
constexpr Fault class_ends_range{"Illegal character range", "char-class value at end of range"};

}  // namespace

CharSet Scanner::take_class(std::size_t depth) {
  check_nesting(depth);
  const std::size_t start = at++;
  const bool negated = take("^");
  CharSet common = ~CharSet();
  CharSet operand;
  bool has_operand = false;
  for (bool is_first = true;; is_first = false) {
    skip_ignored_in_class();
    if (at_end()) fail(unclosed_class, start);
    const bool closes = !is_first && take("]");
    if (closes || take("&&")) {
      if (has_operand || !is_java()) common &= operand;
      if (closes) return negated ? ~common : common;
      operand = {};
      has_operand = false;
      continue;
    }
    has_operand = true;
    if (peek() != '[') {
      operand |= take_class_member();
    } else if (const auto posix = take_posix_class()) {
      operand |= *posix;
    } else {
      operand |= take_class(depth + 1);
    }
  }
}

std::optional<CharSet> Scanner::take_posix_class() {
  const std::size_t start = at;
  if (is_java() || !take("[:")) return std::nullopt;
  const bool negated = take("^");
  const std::string_view name = rest().substr(0, rest().substr(0, 8).find(":]"));
  at += name.size();
  if (const auto set = posix_set(name, true); set && take(":]")) return negated ? ~cased(*set) : cased(*set);
  at = start;
  return std::nullopt;
}

std::variant<char32_t, CharSet> Scanner::take_class_atom() {
  if (!is_java() && take("\\b")) return U'\b';
  if (take("\\")) return take_escape();
  return take_character();
}

CharSet Scanner::take_class_member() {
  const auto first = take_class_atom();
  if (const auto* set = std::get_if<CharSet>(&first)) return *set;
  const char32_t low = std::get<char32_t>(first);

  skip_ignored_in_class();
  const std::size_t hyphen = at;
  const bool is_range = rest().size() > 1 && take("-") && peek() != ']' && peek() != '[' &&
                        (is_java() || !rest().starts_with("&&"));
  if (!is_range) {
    at = hyphen;
    return cased(CharSet::range(low, low));
  }
  skip_ignored_in_class();
  if (at_end()) fail(unclosed_class, hyphen);
  const auto last = take_class_atom();
  if (!std::holds_alternative<char32_t>(last)) fail(class_ends_range, hyphen + 1);
  if (std::get<char32_t>(last) < low) fail(backward_range, hyphen + 1);
  return cased(CharSet::range(low, std::get<char32_t>(last)));
}

void Scanner::skip_ignored_in_class() {
  if (is_java()) skip_ignored();
}

}  // namespace sluice::regex
