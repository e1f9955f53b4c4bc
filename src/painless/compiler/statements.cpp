#include "painless/binding/types.hpp"
#include "painless/compiler/compiler.hpp"
#include "painless/runtime/thrown.hpp"

namespace sluice::painless {
namespace {

bool has_effect(const Syntax& expression) {
  switch (expression.form) {
    case Form::method_call:
    case Form::call:
    case Form::new_object:
    case Form::prefix:
    case Form::postfix:
    case Form::assignment: return true;
    default: return false;
  }
}

bool leaves(const Syntax& statement) {
  return statement.form == Form::jump || statement.form == Form::return_value ||
         statement.form == Form::throw_value;
}

bool is_exception(const Type& type) {
  return type.boxed_class().is_a(Type::named("Exception").boxed_class());
}

struct Handler {
  std::string_view java_name;
  Slot slot;
  const Statement* body;
};

}  // namespace

const Statement* Compiler::statement(const Syntax& syntax, bool last) {
  weigh(syntax);
  statement_offsets_.push_back(start_of(syntax));
  switch (syntax.form) {
    case Form::if_chain: return if_chain(syntax, last);
    case Form::loop: return loop(syntax);
    case Form::for_each: return for_each(syntax);
    case Form::try_block: return try_block(syntax, last);
    case Form::return_value: return return_value(syntax[0], syntax.offset);
    case Form::throw_value: return throw_value(syntax);
    case Form::jump:
      if (scope_->open_loops == 0) refuse(syntax, {"invalid ", syntax.text, " statement: not inside loop"});
      return performed(
          [flow = syntax.text == "break" ? Flow::broke : Flow::continued](Frame) { return flow; });
    case Form::declarations: {
      std::vector<const Statement*> each;
      each.reserve(syntax.children.size());
      for (const Syntax& variable : syntax.children) each.push_back(declaration(variable));
      return sequence(each);
    }
    default:
      if (last && !scope_->returns_void) return return_value(syntax, syntax.offset);
      if (!has_effect(syntax)) refuse(syntax, {"not a statement: result not used"});
      return evaluation(borrow(syntax), syntax.offset);
  }
}

const Statement* Compiler::block(const Syntax& syntax, bool last) {
  const std::size_t opened = scope_->open_block();
  const std::size_t outer_weight = std::exchange(weight_, 0);
  std::vector<const Statement*> statements;
  for (const Syntax& inner : syntax.children) {
    const bool ends_block = &inner == &syntax.children.back();
    if (leaves(inner) && !ends_block)
      refuse(syntax[statements.size() + 1], {"invalid block: unreachable statement"});
    statements.push_back(statement(inner, last && ends_block));
  }
  scope_->close_block(opened);
  const Statement* all = weighed(sequence(statements));
  weight_ += outer_weight;
  return all;
}

const Statement* Compiler::sequence(const std::vector<const Statement*>& statements) {
  if (statements.size() == 1) return statements[0];
  return performed([statements = keep(statements)](Frame frame) {
    for (const Statement* statement : statements) {
      if (const Flow flow = statement->run(frame); flow != Flow::next) return flow;
    }
    return Flow::next;
  });
}

const Statement* Compiler::store_then(Flow flow, Slot slot, const Expression& value, std::size_t offset) {
  return performed([flow, slot, source = value.operand(), offset](Frame frame) {
    const Result<Value> result = source(frame);
    if (!result) return raise(frame, offset, result.error());
    frame.slots[slot] = *result;
    return flow;
  });
}

const Statement* Compiler::declaration(const Syntax& variable) {
  weigh(variable);
  const Type type = type_of(variable[0]);
  const Expression initial =
      variable[1].present() ? borrow_as(variable[1], type) : constant(type.default_value());
  return store_then(Flow::next, scope_->declare(variable.text, type, variable.offset), initial,
                    variable.offset);
}

const Statement* Compiler::evaluation(const Expression& expression, std::size_t offset) {
  return performed([node = expression.node, offset](Frame frame) {
    const Result<Value> result = node->evaluate(frame);
    return result ? Flow::next : raise(frame, offset, result.error());
  });
}

Expression Compiler::returned(const Syntax& value) {
  if (!value.present()) return constant(scope_->result.default_value());
  // A condition may end in `a ?: false`: Elasticsearch gives a last expression its type only afterwards.
  if (scope_->result == Type{Kind::boolean} && (value.form == Form::elvis || value.form == Form::conditional))
    return convert(borrow(value), scope_->result, Cast::implicitly, value);
  return borrow_as(value, scope_->result);
}

const Statement* Compiler::return_value(const Syntax& value, std::size_t offset) {
  return store_then(Flow::returned, Frame::result_slot, returned(value), offset);
}

const Statement* Compiler::throw_value(const Syntax& syntax) {
  return performed([operand = borrow_as(syntax[0], Type::named("Exception")).operand(),
                    offset = syntax.offset](Frame frame) {
    Result<Value> thrown = operand(frame);
    if (thrown) thrown = admit(frame.context, Binding<Thrown>::type, *thrown);
    return raise(frame, offset, thrown ? Status(&Binding<Thrown>::from(*thrown).error) : thrown.error());
  });
}

const Statement* Compiler::try_block(const Syntax& syntax, bool last) {
  const Statement* body = block(syntax[0], last);
  std::vector<Handler> handlers;
  for (std::size_t index = 1; index < syntax.children.size(); index += 2) {
    const Syntax& caught = syntax[index];
    weigh(caught);
    const Type type = type_of(caught[0]);
    if (!is_exception(type))
      refuse(caught, {"cannot cast from [", type.name(), "] to [java.lang.Exception]"});
    const std::size_t opened = scope_->open_block();
    const Slot slot = scope_->declare(caught.text, type, caught.offset);
    handlers.push_back({type.java_class->name(), slot, block(syntax[index + 1], last)});
    scope_->close_block(opened);
  }
  return performed([body, handlers = keep(handlers)](Frame frame) {
    const Flow flow = body->run(frame);
    if (flow != Flow::threw) return flow;
    const Error& error = *frame.context.registers.located;
    for (const Handler& handler : handlers) {
      if (!is_caught_by(error, handler.java_name)) continue;
      frame.slots[handler.slot] = Thrown::make(frame.context.arena(), error);
      return handler.body->run(frame);
    }
    return flow;
  });
}

}  // namespace sluice::painless
