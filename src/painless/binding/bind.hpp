#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include "painless/binding/errors.hpp"
#include "painless/binding/function.hpp"
#include "painless/binding/types.hpp"

// Makes table rows of plain functions. A function may take `Context&` first; its other parameters and its
// result are types that have a Binding. Painless tells overloads apart by the number of arguments alone.
namespace sluice::painless {
namespace detail {

template <class T>
using BindingOf = Binding<std::remove_cvref_t<T>>;

/// One for each signature, however many functions have it.
template <bool takes_context, class Returned, class... Parameters>
struct Adapter {
  static constexpr const JavaType* result = &BindingOf<Returned>::type;
  static constexpr std::array<const JavaType*, sizeof...(Parameters)> parameters{
      &BindingOf<Parameters>::type...};

  template <auto function, std::size_t... index>
  static Result<Value> invoke([[maybe_unused]] Context& context, [[maybe_unused]] const Value* arguments) {
    if constexpr (std::is_void_v<Returned> && takes_context) {
      function(context, BindingOf<Parameters>::from(arguments[index])...);
      return Value();
    } else if constexpr (std::is_void_v<Returned>) {
      function(BindingOf<Parameters>::from(arguments[index])...);
      return Value();
    } else if constexpr (takes_context) {
      return BindingOf<Returned>::to(context,
                                     function(context, BindingOf<Parameters>::from(arguments[index])...));
    } else {
      return BindingOf<Returned>::to(context, function(BindingOf<Parameters>::from(arguments[index])...));
    }
  }
};

template <class Returned, class... Parameters>
Adapter<false, Returned, Parameters...> adapter_for(Returned (*)(Parameters...));
template <class Returned, class... Parameters>
Adapter<true, Returned, Parameters...> adapter_for(Returned (*)(Context&, Parameters...));

template <auto function, class Adapted, std::size_t... index>
constexpr Member row(std::string_view name, Role role, Example example,
                     std::index_sequence<index...> /*indexes*/) {
  return {
      name,   role, false, Adapted::result, Adapted::parameters, Adapted::template invoke<function, index...>,
      example};
}

template <auto function>
constexpr Member row(std::string_view name, Role role, Example example) {
  using Adapted = decltype(adapter_for(function));
  return row<function, Adapted>(name, role, example, std::make_index_sequence<Adapted::parameters.size()>());
}

}  // namespace detail

/// The function takes the receiver first.
template <auto function>
constexpr Member method(std::string_view name, Example example) {
  return detail::row<function>(name, Role::method, example);
}

template <auto function>
constexpr Member static_method(std::string_view name, Example example) {
  return detail::row<function>(name, Role::static_method, example);
}

template <auto function>
constexpr Member constructor(Example example) {
  return detail::row<function>("new", Role::constructor, example);
}

/// The function runs once, at load, and all threads share its result.
template <auto function>
constexpr Member static_field(std::string_view name, Example example) {
  return detail::row<function>(name, Role::static_field, example).folded();
}

/// A static field that is a number or a boolean.
template <class Number>
constexpr Member constant(std::string_view name, Number value, Example example) {
  return {name, Role::static_field, true, &Binding<Number>::type, {}, nullptr, example, value};
}

/// For library code that takes any receiver: calls its method of that name, as a script would.
Result<Value> call_method(Context& context, std::string_view name, Value receiver,
                          std::span<const Value> arguments = {});

/// Java's instanceof, for a class as scripts name it.
bool is_instance(Value value, std::string_view class_name);

}  // namespace sluice::painless
