#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "regex/char_set.hpp"
#include "regex/syntax.hpp"
#include "regex/tree.hpp"

namespace sluice::regex {

/// One fault, in the words of each dialect.
struct Fault {
  std::string_view java;
  std::string_view ruby;
};

/// The characters of a pattern, and the flags in force where they are being read.
class Scanner {
 public:
  Scanner(std::string_view pattern, const Syntax& syntax)
      : flags(syntax.flags), pattern_(pattern), syntax_(syntax) {}

  unsigned flags;
  std::size_t at = 0;
  /// Between Java's \Q and \E, where no character is special.
  bool quoting = false;

  [[nodiscard]] const Syntax& syntax() const { return syntax_; }
  [[nodiscard]] bool is_java() const { return syntax_.dialect == Dialect::java; }
  [[nodiscard]] bool has(unsigned wanted) const { return (flags & wanted) != 0; }
  [[nodiscard]] bool at_end() const { return at >= pattern_.size(); }
  [[nodiscard]] std::string_view rest() const { return pattern_.substr(at); }
  /// The next byte as syntax: zero at the end, and where it is quoted.
  [[nodiscard]] char peek() const { return at_end() || quoting ? '\0' : pattern_[at]; }

  bool take(std::string_view expected) {
    if (quoting || !rest().starts_with(expected)) return false;
    at += expected.size();
    return true;
  }
  char32_t take_character();
  /// The text before the next `closer`, which is passed too.
  std::string_view take_until(char closer, const Fault& if_missing);
  std::optional<std::uint32_t> take_number(int base, std::size_t max_digits);
  /// Passes over comments, free spacing and the marks of quoting.
  void skip_ignored();

  /// After a backslash: a character, or a class such as \d.
  std::variant<char32_t, CharSet> take_escape();
  /// At a `[`.
  CharSet take_class(std::size_t depth);

  [[nodiscard]] Folding folding() const;
  /// `set`, with other letter cases if the flags ignore case.
  [[nodiscard]] CharSet cased(const CharSet& set) const;
  void check_nesting(std::size_t depth) const;

  [[noreturn]] void fail(const Fault& fault, std::size_t offset) const;
  /// For a message with `name` in place of its "{}".
  [[noreturn]] void fail(const Fault& fault, std::size_t offset, std::string_view name) const;

 private:
  char32_t take_hexadecimal();
  char32_t take_utf16();
  char32_t take_octal();
  CharSet take_property(bool negated);
  std::optional<CharSet> take_posix_class();
  std::variant<char32_t, CharSet> take_class_atom();
  CharSet take_class_member();
  void skip_ignored_in_class();

  std::string_view pattern_;
  Syntax syntax_;
};

}  // namespace sluice::regex
