#include "painless/compiler/compiler.hpp"

#include <algorithm>

#include "document/syntax_error.hpp"
#include "painless/runtime/sharing.hpp"

namespace sluice::painless {
namespace {

struct NoClock final : Host {
  void account(std::size_t /*steps*/) const override {}
  void account_work(std::size_t /*units*/) const override {}
  [[nodiscard]] std::chrono::system_clock::time_point now() const override { return {}; }
};

/// Whether no path through a function's last statement runs off its end.
bool always_leaves(const Syntax& statement) {
  const std::vector<Syntax>& parts = statement.children;
  const auto blocks_leave = [&] {
    return std::ranges::all_of(
        parts, [](const Syntax& part) { return part.form != Form::block || always_leaves(part); });
  };
  switch (statement.form) {
    case Form::block: return !parts.empty() && always_leaves(parts.back());
    case Form::if_chain: return parts.size() % 2 == 1 && blocks_leave();
    case Form::try_block: return blocks_leave();
    case Form::loop: return !parts[1].present() || parts[1].text == "true" || statement.text == "do";
    case Form::for_each:
    case Form::declarations: return false;
    default: return true;
  }
}

}  // namespace

Compiler::Compiler(const Syntax& script, Purpose purpose, Value params, Arena& arena, const Limits& limits)
    : script_(script),
      arena_(arena),
      limits_(limits),
      forecaster_(script, params),
      borrows_(contains_form(script, Form::name, "params") || has_table(script)),
      purpose_(purpose) {}

void Compiler::refuse(const Syntax& at, std::initializer_list<std::string_view> message) {
  std::string text;
  for (const std::string_view part : message) text += part;
  throw SyntaxError(text, at.offset);
}

Type Compiler::type_of(const Syntax& type) {
  if (!type.present()) return {};
  std::optional<Type> found = Type::find(type.text);
  if (!found || (found->java_class != nullptr && found->java_class->definition->hidden)) {
    std::vector<std::string_view> names;
    for (const ClassInfo& known : registry::classes()) names.emplace_back(known.short_name);
    refuse(type, {"cannot resolve type [", type.text, "]", did_you_mean(type.text, names)});
  }
  found->dimensions = type.dimensions;
  return *found;
}

void Compiler::declare_function(const Syntax& function) {
  UserFunction declared{
      &function, arena_.make<Routine>(), function[0].text == "void" ? Type{} : type_of(function[0]), {}};
  for (const Syntax& parameter : function[1].children) declared.parameters.push_back(type_of(parameter[0]));
  const std::size_t arity = declared.parameters.size();
  if (!functions_.emplace(std::pair(function.text, arity), std::move(declared)).second) {
    refuse(function, {"invalid function definition: found duplicate function [", function.text, "/",
                      std::to_string(arity), "]."});
  }
  if (function[0].text != "void" && !always_leaves(function[2])) {
    refuse(function, {"invalid function definition: not all paths provide a return value for function [",
                      function.text, "] with [", std::to_string(arity), "] parameters"});
  }
}

void Compiler::declare_parameters(const Syntax& parameters) {
  for (const Syntax& parameter : parameters.children)
    scope_->declare(parameter.text, type_of(parameter[0]), parameter.offset);
}

void Compiler::compile_body(Routine& routine, const Syntax& body) {
  const std::size_t outer_weight = std::exchange(weight_, 0);
  const Syntax* only = body.children.size() == 1 && !scope_->returns_void ? &body[0] : nullptr;
  if (only != nullptr && only->form == Form::return_value) only = &(*only)[0];
  if (only != nullptr && only->present() && only->form < Form::block) {
    statement_offsets_.push_back(start_of(body[0]));
    routine.sole_value = (scope_->result.primitive == Kind::boolean && !scope_->result.is_array()
                              ? Expression{condition(*only)}
                              : returned(*only))
                             .node;
    routine.sole_value = weighed(routine.sole_value);
  } else {
    routine.body = block(body, true);
  }
  weight_ = outer_weight;
  routine.default_result = scope_->result.default_value();
  routine.frame_size = scope_->frame_size();
}

Routine Compiler::compile_script() {
  if (script_.children.back().children.empty())
    refuse(script_.children.back(),
           {"invalid function definition: found no statements for function [execute]"});
  for (const Syntax& function : Syntaxes(script_.children).first(script_.children.size() - 1))
    declare_function(function);
  for (const auto& [signature, function] : functions_) {
    Scope scope;
    scope_ = &scope;
    scope.result = function.result;
    scope.returns_void = (*function.syntax)[0].text == "void";
    declare_parameters((*function.syntax)[1]);
    compile_body(*function.routine, (*function.syntax)[2]);
  }

  Scope scope;
  scope_ = script_scope_ = &scope;
  scope.result = purpose_ == Purpose::condition ? Type{Kind::boolean} : Type{};
  scope.returns_void = purpose_ == Purpose::update;
  scope.declare("ctx", Type::named("Map"), 0);
  scope.declare("params", Type::named("Map"), 0);
  Routine routine;
  compile_body(routine, script_.children.back());
  scope_ = script_scope_ = nullptr;
  return routine;
}

Expression Compiler::borrow(const Syntax& syntax) {
  weigh(syntax);
  switch (syntax.form) {
    case Form::number: return number(syntax);
    case Form::string:
    case Form::word: return literal(syntax);
    case Form::regex: return pattern(syntax);
    case Form::name: return variable(syntax);
    case Form::list:
    case Form::map: return collection(syntax);
    case Form::field: return field(syntax);
    case Form::index: return index(syntax);
    case Form::method_call: return method_call(syntax);
    case Form::call: return call(syntax);
    case Form::new_object:
      return static_call(type_of(syntax[0]), Role::constructor, "new", Syntaxes(syntax.children).subspan(1),
                         syntax);
    case Form::new_array: return new_array(syntax);
    case Form::array: return array(syntax);
    case Form::lambda: return lambda(syntax);
    case Form::reference: return reference(syntax);
    case Form::unary: return unary(syntax);
    case Form::binary: return binary(syntax);
    case Form::logical: return logical(syntax);
    case Form::elvis: return elvis(syntax, nullptr, Cast::implicitly);
    case Form::conditional: return conditional(syntax, nullptr, Cast::implicitly);
    case Form::cast: return borrow_as(syntax[1], type_of(syntax[0]), Cast::explicitly);
    case Form::instance_of: return instance_of(syntax);
    default: return syntax.text == "=" ? assignment(syntax) : update(syntax);
  }
}

Expression Compiler::own(const Expression& expression) {
  if (!expression.borrowed) return expression;
  return computed(expression.type, [operand = expression.operand()](Frame frame) -> Result<Value> {
    const Result<Value> value = operand(frame);
    return value ? owned(frame.context, *value) : value;
  });
}

Expression Compiler::as_borrowed(const Expression& expression) {
  if (!borrows_ || expression.type.only_kind() != Kind::null) return expression;
  Expression result = expression;
  const FieldPath& path = expression.path;
  // Variables and fields see to this themselves.
  if (path.steps.empty() && (path.root.node != nullptr || path.root.constant != nullptr)) {
    result = computed(expression.type, [operand = path.root](Frame frame) -> Result<Value> {
      return latest(frame.context, *operand(frame));
    });
  }
  result.borrowed = true;
  return result;
}

Expression Compiler::from_path(const FieldPath& path, const Type& type) {
  Expression result = computed(type, path);
  result.path = path;
  return result;
}

Expression Compiler::constant(Value value, const Type& type) {
  return from_path({{.constant = arena_.make<Value>(value)}}, type);
}

Expression Compiler::variable(const Syntax& name) {
  if (!scope_->defines(name.text)) refuse(name, {"cannot resolve symbol [", name.text, "]"});
  const Variable found = scope_->use(name.text, name.offset);
  const Expression read = in_slot(found.slot, found.type);
  return name.text == "ctx" && script_scope_ != nullptr ? read : as_borrowed(read);
}

std::optional<Value> Compiler::evaluate_now(const Expression& expression) {
  const NoClock host;
  Context context(*Map::make(arena_, 0), limits_, host, false);
  try {
    const Result<Value> result = expression.node->evaluate({context, nullptr});
    // A processor could change a list or map that reached a document.
    return result && !result->is_list() && !result->is_map() ? std::optional(*result) : std::nullopt;
  } catch (const Aborted&) {
    return std::nullopt;
  }
}

}  // namespace sluice::painless
