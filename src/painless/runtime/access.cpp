#include "painless/runtime/access.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "document/numbers.hpp"
#include "painless/binding/bind.hpp"

namespace sluice::painless {
namespace {

constexpr ErrorType wrong_method_type{"java.lang.invoke.WrongMethodTypeException", &errors::runtime};

bool is_any_map(Value value) { return value.is_map() || (value.is_object() && is_instance(value, "Map")); }
bool is_any_list(Value value) { return value.is_list() || (value.is_object() && is_instance(value, "List")); }

/// A negative index counts from the end.
Result<std::int32_t> position_in(Context& context, Value list, Value index) {
  if (index.is_null()) return context.fail(errors::null_pointer);
  if (!index.is_integral() || index.kind() == Kind::int64) {
    return context.fail(wrong_method_type, "cannot use [{}] as the index of a list", class_name_of(index));
  }
  const Result<std::int32_t> size = list.is_list()
                                        ? static_cast<std::int32_t>(list.as_list().size())
                                        : convert<std::int32_t>(context, call_method(context, "size", list));
  if (!size) return size;
  const auto position = static_cast<std::int32_t>(index.as_integer() + (index.as_integer() < 0 ? *size : 0));
  if (position >= 0 && position < *size) return position;
  return context.fail(is_array(list) ? errors::array_index_out_of_bounds : errors::index_out_of_bounds,
                      "Index {} out of bounds for length {}", position, *size);
}

Status not_indexable(Context& context, Value receiver) {
  if (receiver.is_null()) return null_receiver(context, "normalizeIndex");
  return context.fail(errors::illegal_argument,
                      "Attempting to address a non-array-like type [{}] as an array.",
                      class_name_of(receiver));
}

/// The index that `.name` stands for.
Result<Value> shortcut_index(Context& context, Value receiver, const Property& property,
                             const char* accessor) {
  if (property.bracketed || is_any_map(receiver)) return property.name;
  if (receiver.is_null()) return null_receiver(context, property.name);
  if (!is_any_list(receiver) || is_array(receiver)) {
    return context.fail(errors::illegal_argument, "dynamic {} [{}, {}] not found", accessor,
                        class_name_of(receiver), property.name);
  }
  if (const auto index = read_long(property.name)) return Value::narrowest(*index);
  return context.fail(errors::illegal_argument, "Illegal list shortcut value [{}].", property.name);
}

const Member* member_of(const Selector* selector, Value receiver) {
  return selector != nullptr && !receiver.is_null() ? selector->for_value(receiver) : nullptr;
}

Result<Value> as_element_of(Context& context, const List& list, Value value) {
  const Kind kind = list.flavor >= first_array_flavor ? element_kind(list) : Kind::null;
  if (kind == Kind::null || kind == value.kind()) return value;
  return cast_value(context, value, TypeTest(kind == Kind::string ? Type::named("String") : Type{kind}),
                    Cast::implicitly);
}

}  // namespace

Result<Value> load_index(Context& context, Value receiver, Value index) {
  if (receiver.is_map() && is_plain(receiver)) return receiver.as_map().get(counted_key(context, index));
  if (is_any_map(receiver)) return call_method(context, "get", receiver, std::array{index});
  if (!is_any_list(receiver)) return not_indexable(context, receiver);
  const Result<std::int32_t> position = position_in(context, receiver, index);
  if (!position) return position.error();
  if (receiver.is_list()) return receiver.as_list()[static_cast<std::size_t>(*position)];
  return call_method(context, "get", receiver, std::array{Value(*position)});
}

Status store_index(Context& context, Value receiver, Value index, Value value) {
  if (receiver.is_map() && receiver.as_map().flavor == 0) {
    const Status writable = context.check_writable(receiver.as_map());
    if (writable) receiver.as_map().set(counted_key(context, index), value);
    return writable;
  }
  if (is_any_map(receiver)) return call_method(context, "put", receiver, std::array{index, value}).error();
  if (!is_any_list(receiver)) return not_indexable(context, receiver);
  const Result<std::int32_t> position = position_in(context, receiver, index);
  if (!position) return position.error();
  if (!is_plain(receiver) && !is_array(receiver))
    return call_method(context, "set", receiver, std::array{Value(*position), value}).error();

  List& list = receiver.as_list();
  const Result<Value> element = as_element_of(context, list, value);
  const Status status = element ? context.check_writable(list) : element.error();
  if (status) list[static_cast<std::size_t>(*position)] = *element;
  return status;
}

Result<Value> load_property(Context& context, Value receiver, const Property& property) {
  const bool has_length =
      is_array(receiver) || (receiver.is_list() && is_plain(receiver) && !property.bracketed);
  if (has_length && property.name == "length") return static_cast<std::int32_t>(receiver.as_list().size());
  for (const Selector* selector : {property.getter, property.boolean_getter}) {
    if (const Member* getter = member_of(selector, receiver)) return call_member(context, *getter, &receiver);
  }
  const Result<Value> index = shortcut_index(context, receiver, property, "getter");
  return index ? load_index(context, receiver, *index) : index;
}

Status store_property(Context& context, Value receiver, const Property& property, Value value) {
  if (const Member* setter = member_of(property.setter, receiver)) {
    return call_member(context, *setter, std::array{receiver, value}.data()).error();
  }
  const Result<Value> index = shortcut_index(context, receiver, property, "setter");
  return index ? store_index(context, receiver, *index, value) : index.error();
}

Result<Value> FieldPath::follow(Frame frame, Result<Value> value) const {
  for (const Step& step : steps) {
    if (value->is_map() && value->as_map().flavor == 0) [[likely]] {
      value = value->as_map().get(step.key);
    } else if (value->is_null() && step.null_ends_path) {
      break;
    } else {
      value = take_unusual_step(frame, value, step);
    }
    value = latest(frame.context, *value);
  }
  return value;
}

const Probe* FieldPath::screen(ScreenBuilder& builder, const Probe* yes, const Probe* no,
                               const Question* question) const {
  const Probe* const unsure = &screen_end<Screening::undecided>;
  const bool starts_at_ctx =
      root.node == nullptr && root.constant == nullptr && root.slot == Frame::first_parameter;
  if (!starts_at_ctx || steps.empty()) return unsure;

  std::vector<Key> keys;
  for (const Step& step : steps) keys.push_back(step.key);
  const auto strict_steps = static_cast<std::size_t>(std::ranges::count(steps, false, &Step::null_ends_path));
  const std::optional<bool> of_null = question != nullptr ? question->ask({}) : false;
  const Probe* const if_null = !of_null ? unsure : *of_null ? yes : no;
  return builder.probe(keys, strict_steps, {if_null, if_null, yes, no, unsure}, question);
}

[[gnu::noinline]] Result<Value> FieldPath::take_unusual_step(Frame frame, Result<Value> receiver,
                                                             const Step& step) {
  if (!receiver || (receiver->is_null() && step.null_safe)) return receiver;
  return frame.at(step.property->offset, load_property(frame.context, *receiver, *step.property));
}

}  // namespace sluice::painless
