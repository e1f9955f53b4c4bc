#include <algorithm>

#include "document/syntax_error.hpp"
#include "painless/compiler/compiler.hpp"

namespace sluice::painless {
namespace {

/// The functions that a script calls by name alone are static methods of this class.
constexpr std::string_view imports_class = "IngestScript";

/// They neither change a receiver nor hand it on, so it may stay borrowed.
constexpr std::string_view reading_methods[] = {
    "contains", "containsKey", "get", "getKey", "getOrDefault", "getValue", "indexOf", "isEmpty", "size"};

Status evaluate_into(Frame frame, std::span<const Operand> operands, Value* values) {
  for (const Operand& operand : operands) {
    const Result<Value> value = operand(frame);
    if (!value) return value.error();
    *values++ = *value;
  }
  return {};
}

struct MethodCall {
  FieldPath receiver;
  std::span<const Operand> arguments;
  const Selector* selector;
  std::string_view name;
  std::size_t offset;
  bool null_safe;

  Result<Value> operator()(Frame frame) const { return on(frame, receiver(frame)); }

  [[gnu::noinline]] Result<Value> on(Frame frame, Result<Value> self) const {
    if (!self || (null_safe && self->is_null())) return self;
    Value* values = SLUICE_STACK_VALUES(arguments.size() + 1);
    values[0] = *self;
    if (const Status evaluated = evaluate_into(frame, arguments, values + 1); !evaluated) return evaluated;
    const Member* member = selector != nullptr ? selector->for_value(*self) : nullptr;
    return frame.at(offset, member != nullptr
                                ? call_member(frame.context, *member, values)
                                : dispatch(frame.context, selector, name, {values, arguments.size() + 1}));
  }
};

/// Answers for the usual receivers without a call to the library. The shortcut gives nothing for the rest.
template <class Shortcut>
auto with_shortcut(const MethodCall& call, Shortcut shortcut) {
  return [call, shortcut](Frame frame) -> Result<Value> {
    const Result<Value> self = call.receiver(frame);
    const std::optional<Value> answer = shortcut(*self);
    return answer ? *answer : call.on(frame, self);
  };
}

std::optional<Value> size_of(Value self) {
  if (!is_plain(self) || self.kind() < Kind::list) return std::nullopt;
  return static_cast<std::int32_t>(self.is_map() ? self.as_map().size() : self.as_list().size());
}

std::optional<Value> contains_text(Value self, std::string_view text) {
  if (!self.is_list() || !is_plain(self)) return std::nullopt;
  return std::ranges::any_of(
      self.as_list(), [&](Value item) { return item.is_string() && bytes::equal(item.as_string(), text); });
}

template <class OnMap>
auto on_plain_map(OnMap on_map) {
  return [on_map](Value self) {
    return self.is_map() && is_plain(self) ? std::optional<Value>(on_map(self.as_map())) : std::nullopt;
  };
}

std::string suggestion(std::string_view name, const ClassInfo& owner, Role role) {
  return did_you_mean(name, registry::member_names(&owner, role));
}

bool is_key_set(const Syntax& syntax) {
  return syntax.form == Form::method_call && syntax.text == "keySet" && syntax.children.size() == 1;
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

Expression Compiler::method_call(const Syntax& syntax) {
  const Syntaxes given = Syntaxes(syntax.children).subspan(1);
  if (given.size() > most_arguments)
    refuse(syntax, {"no method takes [", std::to_string(given.size()), "] arguments"});
  if (const std::optional<Type> owner = named_class(syntax[0]))
    return static_call(*owner, Role::static_method, syntax.text, given, syntax);
  if (is_membership_test(syntax)) return membership(syntax);
  if (std::optional<Expression> pruned = pruning(syntax)) return *pruned;

  // "x.keySet().contains(k)" need not copy a borrowed x.
  const bool asks_for_key = borrows_ && syntax.text == "contains" && given.size() == 1 &&
                            is_key_set(syntax[0]) && !syntax[0].null_safe;
  const std::string_view name = asks_for_key ? "containsKey" : syntax.text;
  Expression receiver = borrow(asks_for_key ? syntax[0][0] : syntax[0]);
  if (std::ranges::count(reading_methods, name) == 0) receiver = own(receiver);
  if (name == "equals") receiver = as_asked_for_equality(receiver, syntax[0]);
  const Selector* selector = registry::find_selector(name, given.size());
  const Member* member = require_method(receiver.type, selector, syntax);

  std::vector<Operand> arguments;
  for (const Syntax& each : given)
    arguments.push_back(
        argument(each, member != nullptr ? member->parameters[arguments.size() + 1] : nullptr).operand());
  Type type = member != nullptr ? Type::named(member->result->name) : Type{};
  if (syntax.null_safe && type.is_primitive()) type = {};

  const MethodCall call{receiver.path, keep(arguments), selector, name, syntax.offset, syntax.null_safe};
  const Value* key = arguments.size() == 1 ? arguments[0].constant : nullptr;
  Expression result;
  if (name == "size" && arguments.empty()) {
    result = computed(type, with_shortcut(call, [](Value self) { return size_of(self); }));
  } else if (name == "contains" && key != nullptr && key->is_string()) {
    result = computed(type, with_shortcut(call, [text = key->as_string()](Value self) {
                        return contains_text(self, text);
                      }));
  } else if (name == "get" && key != nullptr) {
    result = computed(
        type, with_shortcut(call, on_plain_map([key = Key(*key)](const Map& map) { return map.get(key); })));
  } else if (name == "containsKey" && key != nullptr) {
    result = computed(
        type,
        with_shortcut(call, on_plain_map([key = Key(*key)](const Map& map) { return map.contains(key); })));
  } else {
    result = computed(type, call);
  }
  return receiver.borrowed ? as_borrowed(result) : result;
}

}  // namespace sluice::painless
