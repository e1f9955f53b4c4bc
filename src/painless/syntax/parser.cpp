#include "painless/syntax/parser.hpp"

#include <algorithm>
#include <string>

#include "document/syntax_error.hpp"

namespace sluice::painless {

Syntax parse(std::string_view source, std::size_t max_nesting) {
  return Parser(source, max_nesting).script();
}

std::size_t start_of(const Syntax& tree) {
  return tree.children.empty() || !tree[0].present() ? tree.offset : std::min(tree.offset, start_of(tree[0]));
}

bool contains_form(const Syntax& tree, Form form, std::string_view text) {
  if (tree.form == form && (text.empty() || tree.text == text)) return true;
  return std::ranges::any_of(tree.children,
                             [&](const Syntax& child) { return contains_form(child, form, text); });
}

const Token& Parser::peek(std::size_t ahead) const {
  return tokens_[std::min(position_ + ahead, tokens_.size() - 1)];
}

const Token& Parser::next() {
  const Token& token = peek();
  ++position_;
  return token;
}

bool Parser::take(std::string_view symbol) {
  const bool found = peek().is(symbol);
  if (found) ++position_;
  return found;
}

const Token& Parser::expect(std::string_view symbol) {
  if (!peek().is(symbol)) unexpected("'" + std::string(symbol) + "'");
  return next();
}

const Token& Parser::expect(TokenKind kind, std::string_view description) {
  if (peek().kind != kind) unexpected(description);
  return next();
}

void Parser::unexpected(std::string_view wanted) const {
  const std::string found =
      peek().kind == TokenKind::end ? "end of script" : "token ['" + std::string(peek().text) + "']";
  throw SyntaxError("unexpected " + found + " was expecting " + std::string(wanted), peek().offset);
}

void Parser::check_nesting(std::size_t depth) const {
  if (depth <= max_nesting_) return;
  throw SyntaxError("script is nested deeper than the limit of [" + std::to_string(max_nesting_) + "]",
                    peek().offset);
}

void Parser::add(Syntax& parent, Syntax&& child) const {
  parent.height = std::max(parent.height, child.height + 1);
  check_nesting(parent.height);
  parent.children.push_back(std::move(child));
}

void Parser::wrap(Syntax& inner, Form form, const Token& token) const {
  Syntax outer = node(form, token);
  add(outer, std::move(inner));
  inner = std::move(outer);
}

std::size_t Parser::type_length(std::size_t ahead) const {
  if (peek(ahead).kind != TokenKind::name) return 0;
  std::size_t end = ahead + 1;
  while (peek(end).is(".") && peek(end + 1).kind == TokenKind::member) end += 2;
  while (peek(end).is("[") && peek(end + 1).is("]")) end += 2;
  return end - ahead;
}

bool Parser::sees_declaration() const {
  const std::size_t length = type_length();
  return length > 0 && peek(length).kind == TokenKind::name;
}

Syntax Parser::class_name() {
  Syntax result = node(Form::type, expect(TokenKind::name, "a type"));
  while (take(".")) {
    const Token& part = expect(TokenKind::member, "a class name");
    result.text = {result.text.data(), part.offset + part.text.size() - result.offset};
  }
  return result;
}

Syntax Parser::type() {
  Syntax result = class_name();
  while (peek().is("[") && peek(1).is("]")) {
    position_ += 2;
    check_nesting(++result.dimensions);
  }
  return result;
}

Syntax Parser::variable(Syntax type, bool may_initialize) {
  wrap(type, Form::variable, expect(TokenKind::name, "a variable name"));
  add(type, may_initialize && take("=") ? expression() : Syntax{});
  return type;
}

Syntax Parser::parameters(bool need_types) {
  Syntax result = node(Form::declarations, expect("("));
  if (take(")")) return result;
  do {
    add(result, variable(need_types || sees_declaration() ? type() : Syntax{}, false));
  } while (take(","));
  expect(")");
  return result;
}

}  // namespace sluice::painless
