#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "document/status.hpp"
#include "document/value.hpp"

namespace sluice::painless {

class Context;

template <class... Kinds>
constexpr std::uint32_t kinds_of(Kinds... kinds) {
  return ((1U << static_cast<unsigned>(kinds)) | ... | 0U);
}

/// The Java type of a parameter or result, and the values that it takes.
struct JavaType {
  std::string_view name;             ///< "int", "def", "java.lang.String", "byte[]"
  std::uint32_t kinds = 0;           ///< any value of these kinds,
  bool (*accepts)(Value) = nullptr;  ///< and any other that this accepts
};

/// The value as that type takes it, or Java's NullPointerException or ClassCastException.
Result<Value> admit(Context& context, const JavaType& type, Value value);

/// A script, and the text of its result. It is both a test and the member's documentation.
struct Example {
  const char* script;
  const char* expected;
};

enum class Role : std::uint8_t { method, static_method, constructor, static_field };

/// One row of a class's table. The functions in bind.hpp make them.
struct Member {
  std::string_view name;
  Role role;
  bool foldable;
  const JavaType* result;
  std::span<const JavaType* const> parameters;  ///< a method's receiver comes first
  /// Takes arguments that the parameters have accepted. Null for a field that has a `constant`.
  Result<Value> (*invoke)(Context&, const Value* arguments);
  Example example;
  Value constant{};

  /// Marks a static member or constructor whose result depends on its arguments alone and never changes, not
  /// even inside. With constant arguments it runs once, at load, and all threads share the result.
  [[nodiscard]] constexpr Member folded() const {
    Member member = *this;
    member.foldable = true;
    return member;
  }
  [[nodiscard]] constexpr std::size_t arity() const {
    return parameters.size() - (role == Role::method ? 1 : 0);
  }
};

/// A Java class or interface. An Object belongs to the class whose `name` is its type's java_name.
struct Class {
  std::string_view name;       ///< "java.util.Map$Entry", which scripts call Map.Entry
  std::string_view extends{};  ///< its direct parents as scripts call them, between spaces; Object is implied
  std::span<const Member> members{};
  Kind kind = Kind::object;  ///< if it is not `object`, all values of this kind belong to the class,
  std::uint8_t flavor = 0;   ///< or for lists and maps, those of this flavor
  bool hidden = false;       ///< scripts cannot name it, as with an iterator's own class
};

using Classes = std::span<const Class* const>;

}  // namespace sluice::painless
