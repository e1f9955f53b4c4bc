#include "document/ascii.hpp"
#include "document/syntax_error.hpp"
#include "painless/compiler/compiler.hpp"

namespace sluice::painless {
namespace {

bool extends(const Type& type, std::string_view ancestor) {
  const ClassInfo* found = registry::find_class(ancestor);
  return found != nullptr && !type.is_array() && type.java_class != nullptr && type.java_class->is_a(*found);
}

const Member* accessor_of(const Type& receiver, const Property& property) {
  for (const Selector* selector : {property.getter, property.boolean_getter}) {
    const Member* member = selector != nullptr ? selector->for_class(receiver.boxed_class()) : nullptr;
    if (member != nullptr) return member;
  }
  return nullptr;
}

}  // namespace

std::optional<Type> Compiler::named_class(const Syntax& syntax) const {
  const Syntax* root = &syntax;
  while (root->form == Form::field) root = &(*root)[0];
  if (root->form != Form::name || scope_->defines(root->text)) return std::nullopt;
  const std::optional<Type> type = Type::find({root->text.data(), syntax.text.data() + syntax.text.size()});
  return type && type->java_class != nullptr && !type->java_class->definition->hidden ? type : std::nullopt;
}

const Property* Compiler::property(std::string_view name, const Syntax& at, bool stored) {
  auto* result = arena_.make<Property>(name, at.offset, at.form != Form::field);
  if (result->bracketed) return result;
  std::string capitalized(name);
  capitalized[0] = ascii::to_upper(capitalized[0]);
  result->getter = registry::find_selector("get" + capitalized, 0);
  result->boolean_getter = registry::find_selector("is" + capitalized, 0);
  if (stored) result->setter = registry::find_selector("set" + capitalized, 1);
  return result;
}

Type Compiler::property_type(const Type& receiver, const Property& property, const Syntax& at) {
  if (property.bracketed) return element_type(receiver, at);
  if (receiver.is_def()) return {};
  if (receiver.is_array() && property.name == "length") return {Kind::int32};
  if (const Member* getter = accessor_of(receiver, property))
    return at.null_safe ? Type{} : Type::named(getter->result->name);
  if (extends(receiver, "Map") || (extends(receiver, "List") && ascii::is_digit(property.name[0])) ||
      property.setter != nullptr)
    return {};
  refuse(at, {"field [", receiver.name(), ", ", property.name, "] not found"});
}

Expression Compiler::read_property(const Expression& receiver, const Property* property, const Syntax& at) {
  const Type type = property_type(receiver.type, *property, at);
  Expression result;
  if (accessor_of(Type{.java_class = &registry::class_of_kind(Kind::map)}, *property) != nullptr) {
    // A getter comes before a map's member of that name.
    result = computed(
        type, [operand = receiver.operand(), step = Step{{}, property, at.null_safe, false}](Frame frame) {
          return FieldPath::take_unusual_step(frame, operand(frame), step);
        });
  } else {
    std::vector<Step> steps(receiver.path.steps.begin(), receiver.path.steps.end());
    for (Step& step : steps) step.null_ends_path = step.null_ends_path && at.null_safe;
    steps.push_back({Key::interned(property->name), property, at.null_safe, at.null_safe});
    result = from_path({receiver.path.root, keep(steps)}, type);
  }
  return receiver.borrowed ? as_borrowed(result) : result;
}

Expression Compiler::field(const Syntax& syntax) {
  if (const std::optional<Type> owner = named_class(syntax[0]))
    return static_call(*owner, Role::static_field, syntax.text, {}, syntax);
  return read_property(borrow(syntax[0]), property(syntax.text, syntax, false), syntax);
}

Type Compiler::element_type(const Type& receiver, const Syntax& at) {
  if (receiver.is_array()) return receiver.element();
  if (!receiver.is_def() && !extends(receiver, "Map") && !extends(receiver, "List"))
    refuse(at, {"Illegal array access on type [", receiver.name(), "]."});
  return {};
}

Expression Compiler::index(const Syntax& syntax) {
  const Expression receiver = borrow(syntax[0]);
  return read_index(receiver, value(syntax[1]), syntax);
}

Expression Compiler::read_index(const Expression& receiver, const Expression& key, const Syntax& at) {
  if (key.constant() != nullptr && key.constant()->is_string())
    return read_property(receiver, property(key.constant()->as_string(), at, false), at);
  const Expression result =
      computed(element_type(receiver.type, at),
               [path = receiver.path, key = key.operand(), offset = at.offset](Frame frame) -> Result<Value> {
                 const Result<Value> container = path(frame);
                 const Result<Value> index = container ? key(frame) : container;
                 if (!index) return index;
                 if (container->is_list() && index->kind() == Kind::int32 &&
                     static_cast<std::size_t>(index->as_integer()) < container->as_list().size()) {
                   return container->as_list()[static_cast<std::size_t>(index->as_integer())];
                 }
                 return frame.at(offset, load_index(frame.context, *container, *index));
               });
  return receiver.borrowed ? as_borrowed(result) : result;
}

}  // namespace sluice::painless
