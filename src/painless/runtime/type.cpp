#include "painless/runtime/type.hpp"

#include "painless/runtime/casts.hpp"

namespace sluice::painless {

std::string_view primitive_name(Kind kind) {
  constexpr std::string_view names[] = {"def", "boolean", "byte",  "short", "char",
                                        "int", "long",    "float", "double"};
  return names[static_cast<std::size_t>(kind)];
}

std::optional<Type> Type::find(std::string_view name) {
  Type type;
  for (; name.ends_with("[]"); name.remove_suffix(2)) ++type.dimensions;
  for (auto number = static_cast<unsigned>(Kind::null); number <= static_cast<unsigned>(Kind::float64);
       ++number) {
    if (name == primitive_name(static_cast<Kind>(number)))
      return Type{static_cast<Kind>(number), nullptr, type.dimensions};
  }
  type.java_class = registry::find_class(name);
  return type.java_class != nullptr ? std::optional(type) : std::nullopt;
}

Kind Type::only_kind() const {
  if (is_array()) return Kind::null;
  if (java_class == nullptr) return primitive;
  const Kind kind = java_class->definition->kind;
  return kind <= Kind::float64 || kind == Kind::string ? kind : Kind::null;
}

Value Type::default_value() const {
  if (!is_primitive()) return {};
  return primitive == Kind::boolean ? Value(false) : convert_number(0, primitive);
}

std::string Type::name() const {
  std::string result(java_class != nullptr ? java_class->name() : primitive_name(primitive));
  for (std::uint32_t level = 0; level < dimensions; ++level) result += "[]";
  return result;
}

List* make_array(Arena& arena, const Type& element, std::size_t size) {
  List* array = as_array(List::make(arena, size), element.as_array_element());
  array->resize(size);
  std::ranges::fill(*array, element.default_value());
  return array;
}

TypeTest::TypeTest(const Type& type) : type_(type) {
  if (type.holds_anything()) {
    kinds_ = anything;
  } else if (type.is_primitive()) {
    kinds_ = kinds_of(type.primitive);
  } else if (!type.is_array()) {
    for (Kind kind = Kind::boolean; kind < Kind::object; kind = next_kind(kind)) {
      if (registry::class_of_kind(kind).is_a(*type.java_class)) kinds_ |= kinds_of(kind);
    }
  }
}

bool TypeTest::test_class(Value value) const {
  if (!type_.is_array())
    return type_.java_class != nullptr && registry::class_of(value).is_a(*type_.java_class);
  if (!is_array(value)) return false;
  const Kind element = element_kind(value.as_list());
  return element == type_.element().as_array_element() ||
         (element == Kind::string && type_.element().holds_anything());
}

}  // namespace sluice::painless
