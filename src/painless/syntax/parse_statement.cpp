#include "painless/syntax/parser.hpp"

namespace sluice::painless {

Syntax Parser::script() {
  Syntax result = node(Form::script, peek());
  while (sees_declaration() && peek(type_length() + 1).is("(")) add(result, function());
  Syntax statements = node(Form::block, peek());
  while (peek().kind != TokenKind::end) add(statements, statement());
  add(result, std::move(statements));
  return result;
}

Syntax Parser::function() {
  Syntax result = type();
  wrap(result, Form::function, next());
  add(result, parameters(true));
  add(result, block());
  return result;
}

Syntax Parser::block() {
  Syntax result = node(Form::block, expect("{"));
  while (!take("}")) add(result, statement());
  return result;
}

Syntax Parser::body() {
  if (peek().is("{")) return block();
  Syntax result = node(Form::block, peek());
  if (!take(";")) add(result, statement());
  return result;
}

Syntax Parser::statement() {
  const Level level(*this);
  if (peek().is("if")) return if_chain();
  if (peek().is("while")) return while_loop();
  if (peek().is("for")) return for_loop();
  if (peek().is("try")) return try_block();
  Syntax result = simple_statement();
  if (peek().kind != TokenKind::end && !peek().is("}")) expect(";");
  return result;
}

Syntax Parser::simple_statement() {
  if (peek().is("do")) return do_loop();
  if (peek().is("break") || peek().is("continue")) return node(Form::jump, next());
  if (!peek().is("return") && !peek().is("throw")) return sees_declaration() ? declarations() : expression();

  const Form form = peek().is("return") ? Form::return_value : Form::throw_value;
  Syntax result = node(form, next());
  const bool ends = peek().is(";") || peek().is("}") || peek().kind == TokenKind::end;
  add(result, form == Form::return_value && ends ? Syntax{} : expression());
  return result;
}

Syntax Parser::declarations() {
  Syntax result = node(Form::declarations, peek());
  const Syntax declared = type();
  do {
    add(result, variable(declared, true));
  } while (take(","));
  return result;
}

Syntax Parser::parenthesized() {
  expect("(");
  Syntax result = expression();
  expect(")");
  return result;
}

// "else if" lengthens the chain rather than deepening the tree: scripts have hundreds of them.
Syntax Parser::if_chain() {
  Syntax result = node(Form::if_chain, peek());
  while (take("if")) {
    add(result, parenthesized());
    add(result, body());
    if (!take("else")) return result;
  }
  add(result, body());
  return result;
}

Syntax Parser::while_loop() {
  Syntax result;
  wrap(result, Form::loop, next());
  add(result, parenthesized());
  add(result, {});
  add(result, body());
  return result;
}

Syntax Parser::do_loop() {
  Syntax result;
  wrap(result, Form::loop, next());
  Syntax statements = block();
  expect("while");
  add(result, parenthesized());
  add(result, {});
  add(result, std::move(statements));
  return result;
}

Syntax Parser::for_loop() {
  Syntax result = node(Form::loop, next());
  expect("(");
  const bool untyped = peek(1).is("in");
  if (untyped || (sees_declaration() && peek(type_length() + 1).is(":"))) {
    result.form = Form::for_each;
    add(result, variable(untyped ? Syntax{} : type(), false));
    next();
    add(result, expression());
  } else {
    add(result, peek().is(";") ? Syntax{} : sees_declaration() ? declarations() : expression());
    expect(";");
    add(result, peek().is(";") ? Syntax{} : expression());
    expect(";");
    add(result, peek().is(")") ? Syntax{} : expression());
  }
  expect(")");
  add(result, body());
  return result;
}

Syntax Parser::try_block() {
  Syntax result = node(Form::try_block, next());
  add(result, block());
  do {
    expect("catch");
    expect("(");
    add(result, variable(class_name(), false));
    expect(")");
    add(result, block());
  } while (peek().is("catch"));
  return result;
}

}  // namespace sluice::painless
