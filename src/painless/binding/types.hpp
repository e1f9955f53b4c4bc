#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "document/object.hpp"
#include "painless/binding/array.hpp"
#include "painless/binding/class.hpp"
#include "painless/binding/context.hpp"

namespace sluice::painless {

/// How the C++ type T appears to scripts. Specialise it for a type of your own:
///   `type`                 its JavaType;
///   `from(Value)`          a T from a value that `type` accepted, for a parameter;
///   `to(Context&, T)`      a Value or Result<Value>, for a result.
template <class T>
struct Binding;

/// For the types that Value is made from as they are.
struct PlainResult {
  static Value to(Context& /*context*/, Value value) { return value; }
};

/// Those that widen to `widest`.
constexpr std::uint32_t numbers_up_to(Kind widest) { return (kinds_of(widest) << 1U) - kinds_of(Kind::int8); }

template <class Number>
struct NumberBinding : PlainResult {
  static Number from(Value value) {
    if (std::is_floating_point_v<Number> && value.is_floating())
      return static_cast<Number>(value.as_double());
    return static_cast<Number>(value.as_integer());
  }
};

template <>
struct Binding<void> {
  static constexpr JavaType type{"void"};
};
template <>
struct Binding<Value> : PlainResult {
  static constexpr JavaType type{"def", ~0U};
  static Value from(Value value) { return value; }
};
template <>
struct Binding<bool> : NumberBinding<bool> {
  static constexpr JavaType type{"boolean", kinds_of(Kind::boolean)};
};
template <>
struct Binding<std::int8_t> : NumberBinding<std::int8_t> {
  static constexpr JavaType type{"byte", numbers_up_to(Kind::int8)};
};
template <>
struct Binding<std::int16_t> : NumberBinding<std::int16_t> {
  static constexpr JavaType type{"short", numbers_up_to(Kind::int16)};
};
template <>
struct Binding<char16_t> : NumberBinding<char16_t> {
  static constexpr JavaType type{"char", kinds_of(Kind::character)};
};
template <>
struct Binding<std::int32_t> : NumberBinding<std::int32_t> {
  static constexpr JavaType type{"int", numbers_up_to(Kind::int32)};
};
template <>
struct Binding<std::int64_t> : NumberBinding<std::int64_t> {
  static constexpr JavaType type{"long", numbers_up_to(Kind::int64)};
};
template <>
struct Binding<float> : NumberBinding<float> {
  static constexpr JavaType type{"float", numbers_up_to(Kind::float32)};
};
template <>
struct Binding<double> : NumberBinding<double> {
  static constexpr JavaType type{"double", numbers_up_to(Kind::float64)};
};

/// As a parameter it also takes any other CharSequence, by its text.
template <>
struct Binding<std::string_view> : PlainResult {
  static constexpr JavaType type{"java.lang.String", kinds_of(Kind::string)};
  static std::string_view from(Value value) { return value.as_string(); }
};

/// A String that may be null.
template <>
struct Binding<std::optional<std::string_view>> {
  static constexpr JavaType type{"java.lang.String", kinds_of(Kind::string, Kind::null)};
  static std::optional<std::string_view> from(Value value) {
    return value.is_null() ? std::nullopt : std::optional(value.as_string());
  }
  static Value to(Context& /*context*/, std::optional<std::string_view> text) {
    return text ? Value(*text) : Value();
  }
};

/// Any flavor, and arrays too.
template <>
struct Binding<List> {
  static constexpr JavaType type{"java.util.List", kinds_of(Kind::list)};
  static List& from(Value value) { return value.as_list(); }
};
template <>
struct Binding<Map> {
  static constexpr JavaType type{"java.util.Map", kinds_of(Kind::map)};
  static Map& from(Value value) { return value.as_map(); }
};

/// A subclass of Object. An abstract one may give `static constexpr ObjectType object_type` too, for its Java
/// name.
template <std::derived_from<Object> T>
struct Binding<T> {
  static bool accepts(Value value) {
    if constexpr (requires { T::object_type; }) {
      if (object_cast<T>(value) != nullptr) return true;
    }
    return value.is_object() && dynamic_cast<T*>(&value.as_object()) != nullptr;
  }
  static constexpr std::string_view name() {
    if constexpr (requires { T::object_type; }) return T::object_type.java_name;
    return "def";
  }
  static constexpr JavaType type{name(), 0, accepts};
  static T& from(Value value) { return static_cast<T&>(value.as_object()); }
};

/// A result that is a List, Map or Object, or null.
template <class T>
struct Binding<T*> {
  static constexpr const JavaType& type = Binding<std::remove_const_t<T>>::type;
  static Value to(Context& /*context*/, T* pointer) { return pointer != nullptr ? Value(pointer) : Value(); }
};

constexpr std::string_view array_name(Kind element) {
  constexpr std::string_view names[] = {
      "def[]",   "boolean[]", "byte[]", "short[]",           "char[]", "int[]", "long[]",
      "float[]", "double[]",  "def[]",  "java.lang.String[]"};
  return element <= Kind::string ? names[static_cast<std::size_t>(element)] : "def[]";
}

/// ArrayOf<Kind::null> takes any array.
template <Kind element>
struct Binding<ArrayOf<element>> {
  static bool accepts(Value value) {
    return is_array(value) && (element == Kind::null || element_kind(value.as_list()) == element);
  }
  static constexpr JavaType type{array_name(element), 0, accepts};
  static ArrayOf<element> from(Value value) { return {&value.as_list()}; }
  static Value to(Context& /*context*/, ArrayOf<element> array) { return as_array(array.items, element); }
};

template <>
struct Binding<Status> : Binding<void> {
  static Result<Value> to(Context& /*context*/, Status status) {
    return status ? Result<Value>(Value()) : status;
  }
};
template <class T>
struct Binding<Result<T>> {
  static constexpr const JavaType& type = Binding<T>::type;
  static Result<Value> to(Context& context, const Result<T>& result) {
    if (!result) return result.error();
    return Binding<T>::to(context, *result);
  }
};

/// Reads what a Function returned, or any other value, as a T: `convert<std::int32_t>(context,
/// compare(context, a, b))`.
template <class T>
Result<T> convert(Context& context, Result<Value> value) {
  if (value && (Binding<T>::type.kinds & kinds_of(value->kind())) == 0)
    value = admit(context, Binding<T>::type, *value);
  if (!value) return value.error();
  return Binding<T>::from(*value);
}

}  // namespace sluice::painless
