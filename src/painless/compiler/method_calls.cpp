#include <algorithm>
#include <array>
#include <atomic>

#include "painless/compiler/compiler.hpp"
#include "painless/compiler/screened.hpp"
#include "painless/compiler/shortcuts.hpp"

namespace sluice::painless {
namespace {

/// They neither change a receiver nor hand it on, so it may stay borrowed.
constexpr std::string_view reading_methods[] = {
    "contains", "containsKey", "get", "getKey", "getOrDefault", "getValue", "indexOf", "isEmpty", "size"};

bool takes(const JavaType& parameter, Value value) {
  return (parameter.kinds & kinds_of(value.kind())) != 0 ||
         (parameter.accepts != nullptr && parameter.accepts(value));
}

/// A call nearly always meets one class of object, so it remembers the method of the first. That is written
/// once, so threads do not contend for it.
class FirstReceiver {
 public:
  const Member* method_of(const Selector& selector, Value self) {
    if (!self.is_object()) return selector.for_value(self);
    return type_.load(std::memory_order_acquire) == &self.as_object().type() ? member_ : meet(selector, self);
  }

 private:
  [[gnu::noinline]] const Member* meet(const Selector& selector, Value self) {
    const Member* member = selector.for_value(self);
    if (!taken_.load(std::memory_order_relaxed) && !taken_.exchange(true)) {
      member_ = member;
      type_.store(&self.as_object().type(), std::memory_order_release);
    }
    return member;
  }

  std::atomic<const ObjectType*> type_ = nullptr;
  const Member* member_ = nullptr;
  std::atomic<bool> taken_ = false;
};

struct MethodCall {
  FieldPath receiver;
  std::span<const Operand> arguments;
  const Selector* selector;
  std::string_view name;
  std::size_t offset;
  bool null_safe;
  Reads reads;
  FirstReceiver* first_receiver;
  bool keeps_arguments = may_keep_arguments(name);

  /// `values` has room for the receiver and the arguments. Where its size is a constant, the loops unroll.
  [[gnu::always_inline]] Result<Value> call_with(Frame frame, Result<Value> self,
                                                 std::span<Value> values) const {
    if (!self || (null_safe && self->is_null())) return self;
    values[0] = *self;
    for (std::size_t index = 1; index < values.size(); ++index) {
      const Result<Value> argument = arguments[index - 1](frame);
      if (!argument) return argument;
      values[index] = *argument;
    }
    return invoke(frame, values);
  }

  [[gnu::always_inline]] Result<Value> invoke(Frame frame, std::span<Value> values) const {
    const Member* member = selector != nullptr ? first_receiver->method_of(*selector, values[0]) : nullptr;
    bool fits = member != nullptr;
    for (std::size_t index = 0; index < values.size(); ++index)
      fits = fits && takes(*member->parameters[index], values[index]);
    if (keeps_arguments) frame.context.note_stored(values.subspan(1));
    if (fits) count_call(frame.context, *member, reads, values);
    return frame.at(offset, fits ? member->invoke(frame.context, values.data())
                                 : dispatch(frame.context, selector, name, values));
  }

  [[gnu::noinline]] Result<Value> invoke(Frame frame, Value self, Value argument) const {
    std::array values{self, argument};
    return invoke(frame, values);
  }

  [[gnu::noinline]] Result<Value> on(Frame frame, Result<Value> self) const {
    Value* values = SLUICE_STACK_VALUES(arguments.size() + 1);
    return call_with(frame, self, {values, arguments.size() + 1});
  }
};

template <std::size_t arity>
auto with_arity(const MethodCall& call) {
  return [call](Frame frame) {
    std::array<Value, arity + 1> values;
    return call.call_with(frame, call.receiver(frame), values);
  };
}

/// Tries a shortcut on the receiver first.
template <class Shortcut>
auto with_shortcut(const MethodCall& call, Shortcut shortcut) {
  const auto as_condition = [shortcut](Value self) {
    const std::optional<Value> answer = shortcut(self);
    return answer && answer->is_boolean() ? std::optional(answer->as_boolean()) : std::nullopt;
  };
  return Screened(call.receiver, as_condition, [call, shortcut](Frame frame) -> Result<Value> {
    const Result<Value> self = call.receiver(frame);
    const std::optional<Value> answer = shortcut(*self);
    return answer ? *answer : call.on(frame, self);
  });
}

/// The same, where the one argument turns out to be a short text.
template <auto shortcut>
auto with_text_shortcut(const MethodCall& call) {
  return [call](Frame frame) -> Result<Value> {
    const Result<Value> self = call.receiver(frame);
    if (!self || (call.null_safe && self->is_null())) return self;
    const Result<Value> argument = call.arguments[0](frame);
    if (!argument) return argument;
    const auto answer =
        shortcuts::is_short_text(*argument) ? shortcut(*self, argument->as_string()) : std::nullopt;
    return answer ? *answer : call.invoke(frame, *self, *argument);
  };
}

template <class Closure>
const Node* make_node(Arena& arena, Closure closure) {
  return arena.make<ValueNode<Closure>>(std::move(closure));
}

template <auto shortcut>
const Node* without_arguments(Arena& arena, const MethodCall& call) {
  return make_node(arena, with_shortcut(call, [](Value self) { return shortcut(self); }));
}

template <auto shortcut>
const Node* with_text(Arena& arena, const MethodCall& call) {
  const Value* known = call.arguments[0].constant;
  if (known == nullptr || !shortcuts::is_short_text(*known))
    return make_node(arena, with_text_shortcut<shortcut>(call));
  return make_node(arena, with_shortcut(call, [key = Key::interned(known->as_string())](Value self) {
                     if constexpr (std::is_invocable_v<decltype(shortcut), Value, Key>) {
                       return shortcut(self, key);
                     } else {
                       return shortcut(self, key.text());
                     }
                   }));
}

struct Shortcut {
  std::string_view name;
  std::size_t arity;
  const Node* (*make)(Arena&, const MethodCall&);
};

constexpr Shortcut all_shortcuts[] = {
    {"size", 0, without_arguments<shortcuts::size>},
    {"isEmpty", 0, without_arguments<shortcuts::is_empty>},
    {"length", 0, without_arguments<shortcuts::length>},
    {"getKey", 0, without_arguments<shortcuts::get_key>},
    {"getValue", 0, without_arguments<shortcuts::get_value>},
    {"get", 1, with_text<shortcuts::get>},
    {"containsKey", 1, with_text<shortcuts::contains_key>},
    {"contains", 1, with_text<shortcuts::contains>},
    {"startsWith", 1, with_text<shortcuts::starts_with>},
    {"endsWith", 1, with_text<shortcuts::ends_with>},
    {"equals", 1, with_text<shortcuts::equals>},
};

const Node* node_of(Arena& arena, const MethodCall& call) {
  for (const Shortcut& shortcut : all_shortcuts) {
    if (shortcut.name == call.name && shortcut.arity == call.arguments.size())
      return shortcut.make(arena, call);
  }
  switch (call.arguments.size()) {
    case 0: return make_node(arena, with_arity<0>(call));
    case 1: return make_node(arena, with_arity<1>(call));
    case 2: return make_node(arena, with_arity<2>(call));
    default: return make_node(arena, [call](Frame frame) { return call.on(frame, call.receiver(frame)); });
  }
}

bool is_key_set(const Syntax& syntax) {
  return syntax.form == Form::method_call && syntax.text == "keySet" && syntax.children.size() == 1;
}

}  // namespace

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
  if (!std::ranges::contains(reading_methods, name)) receiver = own(receiver);
  if (name == "equals") receiver = as_asked_for_equality(receiver, syntax[0]);
  const Selector* selector = registry::find_selector(name, given.size());
  const Member* member = require_method(receiver.type, selector, syntax);

  std::vector<Operand> arguments;
  for (const Syntax& each : given)
    arguments.push_back(
        argument(each, member != nullptr ? member->parameters[arguments.size() + 1] : nullptr).operand());
  Type type = member != nullptr ? Type::named(member->result->name) : Type{};
  if (syntax.null_safe && type.is_primitive()) type = {};

  const MethodCall call{receiver.path, keep(arguments),  selector,       name,
                        syntax.offset, syntax.null_safe, reads_of(name), arena_.make<FirstReceiver>()};
  const Expression result{node_of(arena_, call), type};
  return receiver.borrowed ? as_borrowed(result) : result;
}

}  // namespace sluice::painless
