#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "painless/binding/bind.hpp"
#include "painless/binding/work.hpp"

namespace sluice::painless {
namespace collections {

/// A result that scripts see as that Java type.
template <const JavaType& java_type>
struct As {
  As() = default;
  template <std::convertible_to<Value> From>
  As(From from) : value(from) {}
  Value value;
};

inline constexpr JavaType set_type{"java.util.Set"};
inline constexpr JavaType entry_type{"java.util.Map$Entry"};
inline constexpr JavaType comparator_type{"java.util.Comparator"};

using Array = ArrayOf<Kind::null>;

inline std::int32_t to_int(std::size_t size) { return static_cast<std::int32_t>(size); }
/// A negative index becomes one that is past every end.
inline std::size_t to_size(std::int64_t index) { return static_cast<std::size_t>(index); }

/// Counts a search or a move over so many items as the script's work.
inline void count_scan(Context& context, std::size_t items) { context.work(items); }

/// The ClassCastException of a cast inside Java's own library.
Status cannot_cast(Context& context, Value value, std::string_view class_name);

template <class T>
struct Fallible {
  using Type = Result<T>;
};
template <class T>
struct Fallible<Result<T>> : Fallible<T> {};
template <>
struct Fallible<Status> {
  using Type = Status;
};

/// What `next` makes of the result's value, or else the result's failure.
template <class T, class Next>
auto then(const Result<T>& result, Next next) -> Fallible<decltype(next(*result))>::Type {
  if (!result) return result.error();
  return next(*result);
}

/// The value, if the status is success.
template <class T>
Result<T> then_give(Status status, T value) {
  if (!status) return status;
  return value;
}

template <class T>
Result<Value> as_value(const Result<T>& result) {
  return then(result, [](T value) { return Value(value); });
}

}  // namespace collections

template <const JavaType& java_type>
struct Binding<collections::As<java_type>> {
  static constexpr const JavaType& type = java_type;
  static Value to(Context& /*context*/, collections::As<java_type> typed) { return typed.value; }
};

}  // namespace sluice::painless
