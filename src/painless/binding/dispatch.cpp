#include "document/java.hpp"
#include "painless/binding/bind.hpp"
#include "painless/binding/registry.hpp"

namespace sluice::painless {

Selector::Selector(std::vector<const Member*> by_class) : by_class_(std::move(by_class)) {
  for (Kind kind = Kind::boolean; kind < Kind::object; kind = next_kind(kind)) {
    by_kind_[static_cast<std::size_t>(kind)] = for_class(registry::class_of_kind(kind));
  }
}

const Member* Selector::for_class_of(Value receiver) const { return for_class(registry::class_of(receiver)); }

std::string_view class_name_of(Value value) {
  if (is_array(value)) return array_name(element_kind(value.as_list()));
  return value.is_list() || value.is_map() ? registry::class_of(value).name() : java::class_name(value);
}

bool is_instance(Value value, std::string_view class_name) {
  const ClassInfo* type = registry::find_class(class_name);
  return type != nullptr && !value.is_null() && registry::class_of(value).is_a(*type);
}

Result<Value> admit(Context& context, const JavaType& type, Value value) {
  if ((type.kinds & kinds_of(value.kind())) != 0 || (type.accepts != nullptr && type.accepts(value)))
    return value;
  if (value.is_null()) return context.fail(errors::null_pointer, "Cannot use null as a [{}]", type.name);
  if ((type.kinds & kinds_of(Kind::string)) != 0 && is_instance(value, "CharSequence")) {
    return java::to_string(context.arena(), value);
  }
  return context.fail(errors::class_cast, "Cannot cast {} to {}", class_name_of(value), type.name);
}

bool may_keep_arguments(std::string_view member_name) {
  constexpr std::string_view only_looking[] = {"between",      "contains", "equals",
                                               "getOrDefault", "parse",    "removeIf"};
  return !std::ranges::contains(only_looking, member_name);
}

Status null_receiver(Context& context, std::string_view member_name) {
  return context.fail(errors::null_pointer, "cannot access method/field [{}] from a null def reference",
                      member_name);
}

Result<Value> dispatch(Context& context, const Selector* selector, std::string_view name,
                       std::span<Value> arguments) {
  if (arguments[0].is_null()) return null_receiver(context, name);
  const Member* member = selector != nullptr ? selector->for_value(arguments[0]) : nullptr;
  if (member != nullptr) return call_member(context, *member, arguments.data());
  return context.fail(errors::illegal_argument, "dynamic method [{}, {}/{}] not found",
                      class_name_of(arguments[0]), name, arguments.size() - 1);
}

Result<Value> call_method(Context& context, std::string_view name, Value receiver,
                          std::span<const Value> arguments) {
  std::array<Value, 16> all{receiver};
  std::ranges::copy(arguments.first(std::min(arguments.size(), all.size() - 1)), all.begin() + 1);
  return dispatch(context, registry::find_selector(name, arguments.size()), name,
                  {all.data(), arguments.size() + 1});
}

Result<bool> Function::run_test(Context& context, Value argument) const {
  return convert<bool>(context, invoke(context, {&argument, 1}));
}

}  // namespace sluice::painless
