#include <algorithm>

#include "painless/syntax/parser.hpp"

namespace sluice::painless {
namespace {

struct BinaryOperator {
  std::string_view symbol;
  int precedence;
  Form form = Form::binary;
};

constexpr BinaryOperator binary_operators[] = {
    {"?:", 1, Form::elvis},
    {"||", 2, Form::logical},
    {"&&", 3, Form::logical},
    {"|", 4},
    {"^", 5},
    {"&", 6},
    {"==", 7},
    {"!=", 7},
    {"===", 7},
    {"!==", 7},
    {"instanceof", 8, Form::instance_of},
    {"<", 9},
    {"<=", 9},
    {">", 9},
    {">=", 9},
    {"<<", 10},
    {">>", 10},
    {">>>", 10},
    {"=~", 11},
    {"==~", 11},
    {"+", 12},
    {"-", 12},
    {"*", 13},
    {"/", 13},
    {"%", 13},
};

constexpr std::string_view assignments[] = {
    "=", "+=", "-=", "*=", "/=", "%=", "&=", "^=", "|=", "<<=", ">>=", ">>>="};
constexpr std::string_view built_in_types[] = {"def", "boolean", "byte",  "short", "char",
                                               "int", "long",    "float", "double"};

const BinaryOperator* binary_operator(const Token& token) {
  for (const BinaryOperator& candidate : binary_operators) {
    if (token.is(candidate.symbol)) return &candidate;
  }
  return nullptr;
}

bool starts_operand(const Token& token) {
  if (token.kind == TokenKind::symbol)
    return token.text.size() == 1 && token.text.find_first_of("([!~$") == 0;
  return token.kind != TokenKind::end && !token.is("instanceof");
}

}  // namespace

Syntax Parser::expression() {
  const Level level(*this);
  Syntax result = binary(1);
  if (peek().is("?")) {
    wrap(result, Form::conditional, next());
    add(result, expression());
    expect(":");
    add(result, expression());
  } else if (peek().kind == TokenKind::symbol && std::ranges::contains(assignments, peek().text)) {
    wrap(result, Form::assignment, next());
    add(result, expression());
  }
  return result;
}

Syntax Parser::binary(int lowest_precedence) {
  Syntax left = unary();
  for (;;) {
    const BinaryOperator* found = binary_operator(peek());
    if (found == nullptr || found->precedence < lowest_precedence) return left;
    const Level level(*this);
    const Token& token = next();
    if (left.form != Form::logical || left.text != token.text) wrap(left, found->form, token);
    const int right_precedence = found->precedence + (found->form == Form::elvis ? 0 : 1);
    add(left, found->form == Form::instance_of ? type() : binary(right_precedence));
  }
}

Syntax Parser::unary() {
  const Token& token = peek();
  if (token.is("-") && peek(1).kind == TokenKind::number && !peek(2).is(".")) {
    next();
    Syntax number = node(Form::number, next());
    number.negative = true;
    return number;
  }
  Syntax result = node(Form::unary, token);
  if (take("++") || take("--")) {
    result.form = Form::prefix;
  } else if (sees_cast()) {
    result.form = Form::cast;
    next();
    add(result, type());
    next();
  } else if (!take("-") && !take("+") && !take("!") && !take("~")) {
    return chain();
  }
  const Level level(*this);
  add(result, unary());
  return result;
}

// "(a) - b" subtracts, but "(int) - b" casts.
bool Parser::sees_cast() const {
  const std::size_t length = peek().is("(") ? type_length(1) : 0;
  if (length == 0 || !peek(length + 1).is(")")) return false;
  return std::ranges::contains(built_in_types, peek(1).text) || starts_operand(peek(length + 2));
}

Syntax Parser::chain() {
  Syntax result = primary();
  for (;;) {
    if (peek().is("[")) {
      wrap(result, Form::index, next());
      add(result, expression());
      expect("]");
    } else if (peek().is(".") || peek().is("?.")) {
      const Token& dot = next();
      wrap(result, Form::field, expect(TokenKind::member, "a field or method name"));
      result.offset = dot.offset;
      result.null_safe = dot.is("?.");
      if (!peek().is("(")) continue;
      result.form = Form::method_call;
      arguments(result);
    } else {
      if (peek().is("++") || peek().is("--")) wrap(result, Form::postfix, next());
      return result;
    }
  }
}

Syntax Parser::primary() {
  const Token& token = peek();
  if ((token.kind == TokenKind::name || token.is("$")) && peek(1).is("(")) {
    Syntax call = node(Form::call, next());
    arguments(call);
    return call;
  }
  if (token.kind == TokenKind::name) return node(Form::name, next());
  if (token.kind == TokenKind::number) return node(Form::number, next());
  if (token.kind == TokenKind::string) return node(Form::string, next());
  if (token.kind == TokenKind::regex) return node(Form::regex, next());
  if (token.is("true") || token.is("false") || token.is("null")) return node(Form::word, next());
  if (token.is("(")) return parenthesized();
  if (token.is("[")) return collection();
  if (token.is("new")) return creation();
  unexpected("an expression");
}

Syntax Parser::collection() {
  Syntax result = node(Form::list, next());
  if (take(":")) {
    result.form = Form::map;
  } else if (!peek().is("]")) {
    do {
      add(result, expression());
      if (result.children.size() == 1 && peek().is(":")) result.form = Form::map;
      if (result.form != Form::map) continue;
      expect(":");
      add(result, expression());
    } while (take(","));
  }
  expect("]");
  return result;
}

Syntax Parser::creation() {
  Syntax result = node(Form::new_object, next());
  add(result, type());
  if (result[0].dimensions > 0) {
    result.form = Form::array;
    expect("{");
    if (take("}")) return result;
    do {
      add(result, expression());
    } while (take(","));
    expect("}");
  } else if (peek().is("[")) {
    result.form = Form::new_array;
    while (take("[")) {
      add(result, expression());
      expect("]");
      check_nesting(++result.children[0].dimensions);
    }
  } else {
    arguments(result);
  }
  return result;
}

void Parser::arguments(Syntax& call) {
  expect("(");
  if (take(")")) return;
  do {
    add(call, argument());
  } while (take(","));
  expect(")");
}

Syntax Parser::argument() {
  if (sees_lambda()) return lambda();
  const std::size_t length = peek().is("this") ? 1 : type_length();
  if (length == 0 || !peek(length).is("::")) return expression();
  Syntax result = peek().is("this") ? node(Form::type, next()) : type();
  next();
  wrap(result, Form::reference, peek().is("new") ? next() : expect(TokenKind::name, "a method name"));
  return result;
}

bool Parser::sees_lambda() const {
  if (sees_declaration()) return peek(type_length() + 1).is("->");
  if (!peek().is("(")) return peek().kind == TokenKind::name && peek(1).is("->");
  std::size_t end = 1;
  while (type_length(end) > 0 || peek(end).is(",")) end += std::max<std::size_t>(type_length(end), 1);
  return peek(end).is(")") && peek(end + 1).is("->");
}

Syntax Parser::lambda() {
  Syntax result = node(Form::declarations, peek());
  if (peek().is("(")) {
    result = parameters(false);
  } else {
    add(result, variable(sees_declaration() ? type() : Syntax{}, false));
  }
  const Token& arrow = expect("->");
  wrap(result, Form::lambda, arrow);
  if (peek().is("{")) {
    add(result, block());
  } else {
    Syntax value = expression();
    wrap(value, Form::block, arrow);
    add(result, std::move(value));
  }
  return result;
}

}  // namespace sluice::painless
