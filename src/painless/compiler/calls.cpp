#include "document/syntax_error.hpp"
#include "painless/compiler/compiler.hpp"

namespace sluice::painless {
namespace {

/// The functions that a script calls by name alone are static methods of this class.
constexpr std::string_view imports_class = "IngestScript";

[[gnu::always_inline]] inline Status evaluate_into(Frame frame, std::span<const Operand> operands,
                                                   Value* values) {
  for (const Operand& operand : operands) {
    const Result<Value> value = operand(frame);
    if (!value) return value.error();
    *values++ = *value;
  }
  return {};
}

std::string suggestion(std::string_view name, const ClassInfo& owner, Role role) {
  return did_you_mean(name, registry::member_names(&owner, role));
}

}  // namespace

Expression Compiler::call(const Syntax& syntax) {
  const auto found = functions_.find({syntax.text, syntax.children.size()});
  if (found == functions_.end()) {
    const ClassInfo* imports = registry::find_class(imports_class);
    if (imports == nullptr || registry::find_static(*imports, Role::static_method, syntax.text,
                                                    syntax.children.size()) == nullptr) {
      refuse(syntax, {"Unknown call [", syntax.text, "] with [", std::to_string(syntax.children.size()),
                      "] arguments."});
    }
    return static_call({.java_class = imports}, Role::static_method, syntax.text, syntax.children, syntax);
  }

  const UserFunction& function = found->second;
  std::vector<Operand> arguments;
  arguments.reserve(syntax.children.size());
  for (const Syntax& given : syntax.children)
    arguments.push_back(borrow_as(given, function.parameters[arguments.size()]).operand());
  return as_borrowed(
      computed(function.result,
               [routine = function.routine, arguments = keep(arguments)](Frame frame) -> Result<Value> {
                 const Context::Call depth(frame.context);
                 Value* slots = SLUICE_STACK_VALUES(routine->frame_size);
                 if (const Status evaluated = evaluate_into(frame, arguments, slots + Frame::first_parameter);
                     !evaluated)
                   return evaluated;
                 return routine->run({frame.context, slots});
               }));
}

/// The parameter is null where the receiver is `def`. The call itself checks what is not checked here.
Expression Compiler::argument(const Syntax& syntax, const JavaType* parameter) {
  if (parameter == nullptr) return value(syntax);
  const Type type = Type::named(parameter->name);
  if (type.is_primitive() || (type.is_string() && syntax.form == Form::binary))
    return borrow_as(syntax, type);
  const Expression given = own(borrow_as(syntax, {}));
  if (!type.is_string() || given.constant() != nullptr) return given;
  return computed(type, [path = given.path, test = TypeTest(type), offset = syntax.offset](Frame frame) {
    const Result<Value> value = path(frame);
    return !value || value->is_string() || value->is_object()
               ? value
               : frame.at(offset, cast_value(frame.context, *value, test, Cast::implicitly));
  });
}

Expression Compiler::static_call(const Type& owner, Role role, std::string_view name, Syntaxes arguments,
                                 const Syntax& at) {
  const Member* member = owner.java_class != nullptr
                             ? registry::find_static(*owner.java_class, role, name, arguments.size())
                             : nullptr;
  if (member == nullptr) {
    const std::string arity = "/" + std::to_string(arguments.size());
    if (role == Role::constructor)
      refuse(at, {"constructor [", owner.name(), ", <init>", arity, "] not found"});
    refuse(at, {role == Role::static_field ? "static field [" : "static method [", owner.name(), ", ", name,
                role == Role::static_field ? "" : arity, "] not found",
                suggestion(name, *owner.java_class, role)});
  }
  const Type type = role == Role::constructor ? owner : Type::named(member->result->name);
  if (member->invoke == nullptr) return constant(member->constant, type);

  std::vector<Operand> operands;
  bool foldable = member->foldable;
  for (const Syntax& syntax : arguments) {
    operands.push_back(argument(syntax, member->parameters[operands.size()]).operand());
    foldable = foldable && operands.back().constant != nullptr;
  }
  const Expression result =
      computed(type, [member, operands = keep(operands), offset = at.offset](Frame frame) -> Result<Value> {
        Value* values = SLUICE_STACK_VALUES(operands.size() + 1);
        if (const Status evaluated = evaluate_into(frame, operands, values); !evaluated) return evaluated;
        return frame.at(offset, call_member(frame.context, *member, values));
      });
  const std::optional<Value> known = foldable ? evaluate_now(result) : std::nullopt;
  return known ? constant(*known, type) : result;
}

/// Null for a `def` receiver, whose methods are known only at run time.
const Member* Compiler::require_method(const Type& receiver, const Selector* selector, const Syntax& call) {
  if (receiver.is_def()) return nullptr;
  if (const Member* member = selector != nullptr ? selector->for_class(receiver.boxed_class()) : nullptr)
    return member;
  refuse(call,
         {"member method [", receiver.name(), ", ", call.text, "/", std::to_string(call.children.size() - 1),
          "] not found", suggestion(call.text, receiver.boxed_class(), Role::method)});
}

}  // namespace sluice::painless
