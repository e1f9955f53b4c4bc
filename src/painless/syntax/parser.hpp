#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "painless/syntax/lexer.hpp"
#include "painless/syntax/stack_guard.hpp"
#include "painless/syntax/syntax.hpp"

namespace sluice::painless {

/// Recursive descent, with precedence climbing for the binary operators.
class Parser {
 public:
  Parser(std::string_view source, std::size_t max_nesting)
      : tokens_(tokenize(source)), max_nesting_(max_nesting) {}

  Syntax script();

 private:
  /// Counts one level of the parser's own recursion while it lives.
  class Level {
   public:
    explicit Level(Parser& parser) : parser_(parser) {
      parser.stack_.check(parser.peek().offset);
      parser.check_nesting(++parser.depth_);
    }
    ~Level() { --parser_.depth_; }

   private:
    Parser& parser_;
  };

  // parser.cpp
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& next();
  bool take(std::string_view symbol);
  const Token& expect(std::string_view symbol);
  const Token& expect(TokenKind kind, std::string_view description);
  [[noreturn]] void unexpected(std::string_view wanted) const;
  void check_nesting(std::size_t depth) const;
  void add(Syntax& parent, Syntax&& child) const;
  /// Makes `inner` the first child of a new node, which takes its place.
  void wrap(Syntax& inner, Form form, const Token& token) const;
  static Syntax node(Form form, const Token& token) { return {form, token.text, token.offset}; }
  /// How many tokens a type that starts `ahead` would take; 0 if none starts there.
  [[nodiscard]] std::size_t type_length(std::size_t ahead = 0) const;
  [[nodiscard]] bool sees_declaration() const;
  Syntax class_name();
  Syntax type();
  Syntax variable(Syntax type, bool may_initialize);
  Syntax parameters(bool need_types);

  // parse_statement.cpp
  Syntax function();
  Syntax block();
  Syntax body();
  Syntax statement();
  Syntax simple_statement();
  Syntax declarations();
  Syntax if_chain();
  Syntax while_loop();
  Syntax do_loop();
  Syntax for_loop();
  Syntax try_block();
  Syntax parenthesized();

  // parse_expression.cpp
  Syntax expression();
  Syntax binary(int lowest_precedence);
  Syntax unary();
  [[nodiscard]] bool sees_cast() const;
  Syntax chain();
  Syntax primary();
  Syntax collection();
  Syntax creation();
  void arguments(Syntax& call);
  Syntax argument();
  [[nodiscard]] bool sees_lambda() const;
  Syntax lambda();

  std::vector<Token> tokens_;
  std::size_t position_ = 0;
  std::size_t depth_ = 0;
  std::size_t max_nesting_;
  StackGuard stack_;
};

}  // namespace sluice::painless
