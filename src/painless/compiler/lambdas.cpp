#include <algorithm>
#include <array>

#include "painless/compiler/compiler.hpp"
#include "painless/runtime/sharing.hpp"

namespace sluice::painless {
namespace {

Status wrong_arity(Context& context, std::string_view name, std::size_t given) {
  return context.fail(errors::illegal_argument,
                      "function reference [{}/{}] not found due to an incorrect number of arguments", name,
                      given);
}

/// A routine as the library calls it.
struct Callee {
  const Routine* routine;
  std::span<const TypeTest> parameters;
  std::span<const Capture> captures{};

  Result<Value> call(Context& context, std::span<const Value> arguments, const Value* captured) const {
    const Context::Call depth(context);
    Value* slots = SLUICE_STACK_VALUES(routine->frame_size);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const TypeTest& type = parameters[index];
      const Result<Value> argument = type(arguments[index])
                                         ? arguments[index]
                                         : cast_value(context, arguments[index], type, Cast::implicitly);
      if (!argument) return argument;
      slots[Frame::first_parameter + index] = *argument;
    }
    for (const Capture& capture : captures) slots[capture.inner] = *captured++;
    const Result<Value> result = routine->run({context, slots});
    return result ? owned(context, *result) : result;
  }
};

/// A lambda, or `this::name`, which may stand for several functions.
class Closure final : public Function {
 public:
  Closure(std::span<const Callee> callees, Verdicts verdicts, const Value* captured)
      : Function(object_type, verdicts), callees_(callees), captured_(captured) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    for (const Callee& callee : callees_) {
      if (callee.parameters.size() == arguments.size()) return callee.call(context, arguments, captured_);
    }
    return wrong_arity(context, "this::lambda", arguments.size());
  }

 private:
  std::span<const Callee> callees_;
  const Value* captured_;
};

/// What `Type::name` or `variable::name` means for each number of arguments.
struct Overloads {
  static constexpr std::size_t count = 4;
  std::string_view name;
  std::array<const Member*, count> statics{};
  std::array<const Selector*, count> methods{};  ///< counting the receiver
};

class MethodReference final : public Function {
 public:
  MethodReference(const Overloads* overloads, std::optional<Value> receiver)
      : overloads_(overloads), receiver_(receiver) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    const Context::Call depth(context);
    const std::size_t count = arguments.size() + (receiver_ ? 1 : 0);
    if (count >= Overloads::count) return wrong_arity(context, overloads_->name, arguments.size());
    std::array<Value, Overloads::count> values{receiver_.value_or(Value{})};
    std::ranges::copy(arguments, values.begin() + (receiver_ ? 1 : 0));
    if (const Member* member = overloads_->statics[count])
      return call_member(context, *member, values.data());
    if (count == 0) return wrong_arity(context, overloads_->name, 0);
    return dispatch(context, overloads_->methods[count], overloads_->name, {values.data(), count});
  }

 private:
  const Overloads* overloads_;
  std::optional<Value> receiver_;
};

/// `String[]::new`
class ArrayMaker final : public Function {
 public:
  explicit ArrayMaker(const Type& element) : element_(element) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    if (arguments.size() != 1 || arguments[0].kind() != Kind::int32 || arguments[0].as_integer() < 0)
      return wrong_arity(context, "new", arguments.size());
    return make_array(context.arena(), element_, static_cast<std::size_t>(arguments[0].as_integer()));
  }

 private:
  Type element_;
};

}  // namespace

Expression Compiler::lambda(const Syntax& syntax) {
  // "v -> f(v)" is "this::f", which takes one call less.
  const Syntax* called = forwarded_call(syntax);
  if (called != nullptr && functions_.contains({called->text, 1}) && !scope_->defines(syntax[0][0].text))
    return function_reference(*called);

  Scope scope(scope_);
  Scope* const enclosing = std::exchange(scope_, &scope);
  declare_parameters(syntax[0]);
  auto* routine = arena_.make<Routine>();
  compile_body(*routine, syntax[1]);
  scope_ = enclosing;

  std::vector<TypeTest> parameters;
  for (const Syntax& parameter : syntax[0].children) parameters.emplace_back(type_of(parameter[0]));
  const Verdicts verdicts = parameters.size() == 1 ? forecaster_.of_predicate(syntax, false) : Verdicts{};
  const std::span<const Callee> callee =
      keep(std::vector<Callee>{{routine, keep(parameters), keep(scope.captures())}});
  if (scope.captures().empty()) return constant(arena_.make<Closure>(callee, verdicts, nullptr));
  return computed({}, [callee, verdicts](Frame frame) -> Result<Value> {
    const std::span<const Capture> captures = callee[0].captures;
    auto* captured = frame.context.arena().allocate_array<Value>(captures.size());
    std::ranges::transform(captures, captured,
                           [&](const Capture& capture) { return frame.slots[capture.outer]; });
    return frame.context.arena().make<Closure>(callee, verdicts, captured);
  });
}

Expression Compiler::function_reference(const Syntax& syntax) {
  std::vector<Callee> callees;
  for (const auto& [signature, function] : functions_) {
    if (signature.first == syntax.text)
      callees.push_back({function.routine, keep(std::vector<TypeTest>(function.parameters.begin(),
                                                                      function.parameters.end()))});
  }
  if (callees.empty()) refuse(syntax, {"function reference [this::", syntax.text, "] not found"});
  const Closure* function =
      arena_.make<Closure>(keep(callees), forecaster_.of_function(syntax.text), nullptr);
  return constant(with_recursion(*function, syntax.text));
}

Expression Compiler::reference(const Syntax& syntax) {
  const Syntax& owner = syntax[0];
  if (owner.text == "this") return function_reference(syntax);

  auto* overloads = arena_.make<Overloads>(syntax.text);
  for (std::size_t count = 1; count < Overloads::count; ++count)
    overloads->methods[count] = registry::find_selector(syntax.text, count - 1);
  if (scope_->defines(owner.text)) {
    return computed({}, [overloads, receiver = own(variable(owner)).operand()](Frame frame) -> Result<Value> {
      return frame.context.arena().make<MethodReference>(overloads, std::optional(*receiver(frame)));
    });
  }

  const Type type = type_of(owner);
  if (type.is_array() && syntax.text == "new") return constant(arena_.make<ArrayMaker>(type.element()));
  const ClassInfo& java_class = type.boxed_class();
  bool exists = false;
  for (std::size_t count = 0; count < Overloads::count; ++count) {
    const Selector* method = overloads->methods[count];
    overloads->statics[count] = registry::find_static(
        java_class, syntax.text == "new" ? Role::constructor : Role::static_method, syntax.text, count);
    exists = exists || overloads->statics[count] != nullptr ||
             (method != nullptr && method->for_class(java_class) != nullptr);
  }
  if (!exists) refuse(syntax, {"function reference [", owner.text, "::", syntax.text, "] not found"});
  return constant(arena_.make<MethodReference>(overloads, std::nullopt));
}

}  // namespace sluice::painless
