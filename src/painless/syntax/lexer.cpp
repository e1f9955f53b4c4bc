#include "painless/syntax/lexer.hpp"

#include <algorithm>
#include <string>

#include "document/syntax_error.hpp"

namespace sluice::painless {
namespace {

constexpr std::string_view keywords[] = {"if",       "in",    "else",       "while", "do",    "for",
                                         "continue", "break", "return",     "new",   "try",   "catch",
                                         "throw",    "this",  "instanceof", "true",  "false", "null"};

// Longest first, so that the first one that matches is the right one.
constexpr std::string_view long_symbols[] = {
    ">>>=", ">>>", "===", "!==", "==~", "<<=", ">>=", "?.", "?:", "::", "->", "=~", "++", "--", "<<",
    ">>",   "<=",  ">=",  "==",  "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "&=", "^=", "|="};
constexpr std::string_view short_symbols = "{}[]().,;!~*/%+-<>&^|?:=$";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view name_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

SyntaxError bad_escape(const std::string& quote, std::size_t offset) {
  return SyntaxError("unexpected character. The only valid escape sequences in strings starting with [" +
                         quote + "] are [\\\\] and [\\" + quote + "].",
                     offset);
}

class Lexer {
 public:
  explicit Lexer(std::string_view source) : source_(source) {}

  std::vector<Token> run() {
    while (skip_blanks()) {
      start_ = position_;
      const TokenKind kind = scan();
      tokens_.push_back({kind, scanned(), start_});
    }
    tokens_.push_back({TokenKind::end, "<EOF>", source_.size()});
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] std::string_view rest() const { return source_.substr(position_); }
  [[nodiscard]] std::string_view scanned() const { return source_.substr(start_, position_ - start_); }

  [[nodiscard]] bool sees(std::string_view characters, std::size_t ahead = 0) const {
    return position_ + ahead < source_.size() && characters.contains(source_[position_ + ahead]);
  }
  bool take(std::string_view characters) {
    const bool found = sees(characters);
    if (found) ++position_;
    return found;
  }
  void take_all(std::string_view characters) {
    while (take(characters)) {
    }
  }

  /// False at the end of the source.
  bool skip_blanks() {
    for (;;) {
      take_all(" \t\r\n");
      if (rest().starts_with("//")) {
        position_ = std::min(source_.find_first_of("\r\n", position_), source_.size());
      } else if (rest().starts_with("/*")) {
        const std::size_t end = source_.find("*/", position_ + 2);
        if (end == std::string_view::npos) throw SyntaxError("unterminated comment", position_);
        position_ = end + 2;
      } else {
        return position_ < source_.size();
      }
    }
  }

  TokenKind scan() {
    const bool after_dot = !tokens_.empty() && (tokens_.back().is(".") || tokens_.back().is("?."));
    if (after_dot && sees(name_characters)) {
      take_all(sees(digits) ? digits : name_characters);
      return TokenKind::member;
    }
    if (sees(digits)) return scan_number();
    if (sees(name_characters)) {
      take_all(name_characters);
      return std::ranges::contains(keywords, scanned()) ? TokenKind::keyword : TokenKind::name;
    }
    if (sees("'\"")) return scan_string();
    if (sees("/") && !follows_operand()) return scan_regex();
    return scan_symbol();
  }

  [[nodiscard]] bool follows_operand() const {
    if (tokens_.empty()) return false;
    const Token& last = tokens_.back();
    return last.kind == TokenKind::name || last.kind == TokenKind::member || last.kind == TokenKind::number ||
           last.is(")") || last.is("]");
  }

  TokenKind scan_number() {
    if (sees("0") && sees("xX", 1)) {
      position_ += 2;
      take_all("0123456789abcdefABCDEF");
    } else {
      take_all(digits);
      if (sees(".") && sees(digits, 1) && take(".")) take_all(digits);
      if (sees("eE") && sees(digits, sees("+-", 1) ? 2 : 1)) {
        take("eE");
        take("+-");
        take_all(digits);
      }
    }
    take("lLfFdD");
    return TokenKind::number;
  }

  TokenKind scan_string() {
    const std::string quote(1, source_[position_++]);
    while (!take(quote)) {
      if (position_ == source_.size()) throw SyntaxError("unterminated string", start_);
      if (source_[position_++] == '\\' && !take(quote + '\\')) {
        throw bad_escape(quote, position_ - 1);
      }
    }
    return TokenKind::string;
  }

  TokenKind scan_regex() {
    ++position_;
    while (!take("/")) {
      if (position_ == source_.size() || sees("\n"))
        throw SyntaxError("unterminated regular expression", start_);
      if (source_[position_++] == '\\') take("/\\");
    }
    take_all("cilmsUux");
    return TokenKind::regex;
  }

  TokenKind scan_symbol() {
    for (const std::string_view symbol : long_symbols) {
      if (symbol[0] != source_[position_] || !rest().starts_with(symbol)) continue;
      position_ += symbol.size();
      return TokenKind::symbol;
    }
    if (take(short_symbols)) return TokenKind::symbol;
    do {
      ++position_;
    } while (position_ < source_.size() && (source_[position_] & 0xC0) == 0x80);
    throw SyntaxError("unexpected character [" + std::string(scanned()) + "].", start_);
  }

  std::string_view source_;
  std::size_t start_ = 0;
  std::size_t position_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view source) { return Lexer(source).run(); }

}  // namespace sluice::painless
