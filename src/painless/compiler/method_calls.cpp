#include <algorithm>
#include <array>
#include <atomic>

#include "document/utf8.hpp"
#include "painless/compiler/compiler.hpp"
#include "painless/compiler/screened.hpp"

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
    const Member* member = selector != nullptr ? first_receiver->method_of(*selector, *self) : nullptr;
    bool fits = member != nullptr;
    for (std::size_t index = 0; index < values.size(); ++index)
      fits = fits && takes(*member->parameters[index], values[index]);
    if (fits) count_call(frame.context, *member, reads, values);
    return frame.at(offset, fits ? member->invoke(frame.context, values.data())
                                 : dispatch(frame.context, selector, name, values));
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

/// Answers for the usual receivers without a call to the library. The shortcut gives nothing for the rest.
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

std::optional<Value> size_of(Value self) {
  if (!is_plain(self) || self.kind() < Kind::list) return std::nullopt;
  return static_cast<std::int32_t>(self.is_map() ? self.as_map().size() : self.as_list().size());
}

std::optional<Value> length_of(Value self) {
  constexpr std::size_t longest_to_scan = 128;
  if (!self.is_string() || self.as_string().size() > longest_to_scan || !utf8::is_ascii(self.as_string()))
    return std::nullopt;
  return static_cast<std::int32_t>(self.as_string().size());
}

std::optional<Value> contains_text(Value self, std::string_view text) {
  constexpr std::size_t most_uncounted = 64;
  if (!self.is_list() || !is_plain(self) || self.as_list().size() > most_uncounted) return std::nullopt;
  return std::ranges::any_of(
      self.as_list(), [&](Value item) { return item.is_string() && bytes::equal(item.as_string(), text); });
}

template <class OnMap>
auto on_plain_map(OnMap on_map) {
  return [on_map](Value self) {
    return self.is_map() && is_plain(self) ? std::optional<Value>(on_map(self.as_map())) : std::nullopt;
  };
}

Key constant_key(Value key) { return key.is_string() ? Key::interned(key.as_string()) : Key(key); }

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

  const MethodCall call{receiver.path, keep(arguments),  selector,       name,
                        syntax.offset, syntax.null_safe, reads_of(name), arena_.make<FirstReceiver>()};
  const Value* key = arguments.size() == 1 ? arguments[0].constant : nullptr;
  Expression result;
  if (name == "size" && arguments.empty()) {
    result = computed(type, with_shortcut(call, [](Value self) { return size_of(self); }));
  } else if (name == "contains" && key != nullptr && key->is_string() && is_small(*key)) {
    result = computed(type, with_shortcut(call, [text = key->as_string()](Value self) {
                        return contains_text(self, text);
                      }));
  } else if (name == "get" && key != nullptr) {
    result = computed(type, with_shortcut(call, on_plain_map([key = constant_key(*key)](const Map& map) {
                                            return map.get(key);
                                          })));
  } else if (name == "containsKey" && key != nullptr) {
    result = computed(type, with_shortcut(call, on_plain_map([key = constant_key(*key)](const Map& map) {
                                            return map.contains(key);
                                          })));
  } else if (name == "length" && arguments.empty()) {
    result = computed(type, with_shortcut(call, [](Value self) { return length_of(self); }));
  } else if (arguments.size() < 2) {
    result = arguments.empty() ? computed(type, with_arity<0>(call)) : computed(type, with_arity<1>(call));
  } else {
    result = computed(type, [call](Frame frame) { return call.on(frame, call.receiver(frame)); });
  }
  return receiver.borrowed ? as_borrowed(result) : result;
}

}  // namespace sluice::painless
