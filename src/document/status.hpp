#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "document/arena.hpp"
#include "document/error_types.hpp"
#include "document/value.hpp"

namespace sluice {

/// A Java exception as a value, in the document's arena. Its message is put together only when it is read.
struct Error {
  const ErrorType* type = nullptr;
  std::string_view format{};  ///< each `{}` stands for an argument; a null view is Java's null message
  std::span<const Value> arguments{};
  const Error* cause = nullptr;
  const Map* details = nullptr;  ///< further members of the error's JSON form, such as `script_stack`

  /// A string, or null.
  [[nodiscard]] Value message(Arena& arena) const;
  [[nodiscard]] const Error& root_cause() const { return cause != nullptr ? cause->root_cause() : *this; }
};

/// Success, which is true and costs nothing, or an Error.
class [[nodiscard]] Status {
 public:
  constexpr Status() = default;
  explicit constexpr Status(const Error* error) : error_(error) {}

  explicit constexpr operator bool() const { return error_ == nullptr; }
  /// Null on success.
  [[nodiscard]] constexpr const Error* get() const { return error_; }

 private:
  const Error* error_ = nullptr;
};

/// A value, or the failed Status that stands in its place. T is cheap to default-construct.
template <class T>
class [[nodiscard]] Result {
 public:
  template <std::convertible_to<T> From = T>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): no Result converts to its value
  constexpr Result(From&& value) : value_(std::forward<From>(value)) {}
  constexpr Result(Status failure) : status_(failure) {}

  explicit constexpr operator bool() const { return static_cast<bool>(status_); }
  constexpr const T& operator*() const { return value_; }
  constexpr T& operator*() { return value_; }
  constexpr const T* operator->() const { return &value_; }
  /// Success if there is a value.
  constexpr Status error() const { return status_; }

 private:
  T value_{};
  Status status_;
};

/// Two words, so that it is returned in registers.
template <>
class [[nodiscard]] Result<Value> {
 public:
  template <std::convertible_to<Value> From = Value>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): no Result converts to its value
  constexpr Result(From&& value) : value_(std::forward<From>(value)) {}
  Result(Status failure) : value_(Kind::error, failure.get(), 0) {}

  explicit constexpr operator bool() const { return value_.kind() != Kind::error; }
  constexpr const Value& operator*() const { return value_; }
  constexpr const Value* operator->() const { return &value_; }
  Status error() const { return *this ? Status{} : Status{value_.pointer<const Error>()}; }

 private:
  Value value_;
};

[[gnu::cold]] Status make_error(Arena& arena, const ErrorType& type, Status cause, std::string_view format,
                                std::initializer_list<Value> arguments);

inline Value message_argument(Arena& /*arena*/, Value value) { return value; }
template <std::same_as<std::size_t> Size>
Value message_argument(Arena& /*arena*/, Size size) {
  return static_cast<std::int64_t>(size);
}
template <std::same_as<std::string> String>
Value message_argument(Arena& arena, const String& text) {
  return arena.copy(text);
}

/// A failure with a cause. A std::string argument is copied; other text must live as long as the document.
template <class... Arguments>
Status fail_because(Status cause, Arena& arena, const ErrorType& type, std::string_view format,
                    const Arguments&... arguments) {
  return make_error(arena, type, cause, format, {message_argument(arena, arguments)...});
}

/// `return fail(arena, errors::illegal_argument, "field [{}] is null", path.text());`
template <class... Arguments>
Status fail(Arena& arena, const ErrorType& type, std::string_view format, const Arguments&... arguments) {
  return fail_because({}, arena, type, format, arguments...);
}

}  // namespace sluice
