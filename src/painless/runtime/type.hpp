#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "painless/binding/registry.hpp"

namespace sluice::painless {

/// The static type of a variable or an expression. The default is `def`.
struct Type {
  Kind primitive = Kind::null;  ///< of the elements, in an array
  const ClassInfo* java_class = nullptr;
  std::uint32_t dimensions = 0;

  /// "int", "def", "Map.Entry", "java.lang.String[]". Nothing if the library lacks the class.
  static std::optional<Type> find(std::string_view name);
  /// `def` if the library lacks the class.
  static Type named(std::string_view name) { return find(name).value_or(Type{}); }

  [[nodiscard]] bool is_array() const { return dimensions > 0; }
  [[nodiscard]] bool is_def() const { return *this == Type{}; }
  /// `def` or Object.
  [[nodiscard]] bool holds_anything() const {
    return !is_array() && primitive == Kind::null && (java_class == nullptr || java_class->number == 0);
  }
  [[nodiscard]] bool is_primitive() const { return !is_array() && primitive != Kind::null; }
  [[nodiscard]] bool is_string() const { return only_kind() == Kind::string; }
  /// The kind of a primitive, of its box, or of String; null for any other type.
  [[nodiscard]] Kind only_kind() const;

  /// The class whose methods it has: a primitive's box, and Object for an array or `def`.
  [[nodiscard]] const ClassInfo& boxed_class() const {
    if (is_array()) return registry::classes().front();
    return java_class != nullptr ? *java_class : registry::class_of_kind(primitive);
  }
  [[nodiscard]] Type element() const { return {primitive, java_class, dimensions - 1}; }
  /// The kind that marks an array of this type.
  [[nodiscard]] Kind as_array_element() const {
    return is_primitive() || is_string() ? only_kind() : Kind::null;
  }
  /// What a variable or array element holds before it is assigned.
  [[nodiscard]] Value default_value() const;
  [[nodiscard]] std::string name() const;

  bool operator==(const Type&) const = default;
};

std::string_view primitive_name(Kind kind);

/// Filled with the default value.
List* make_array(Arena& arena, const Type& element, std::size_t size);

/// instanceof, with the answers for all the plain kinds worked out ahead.
class TypeTest {
 public:
  explicit TypeTest(const Type& type);

  bool operator()(Value value) const {
    const bool has_kind = (kinds_ & kinds_of(value.kind())) != 0;
    return is_plain(value) ? has_kind : kinds_ == anything || test_class(value);
  }
  /// The kinds whose plain values pass.
  [[nodiscard]] std::uint32_t kinds() const { return kinds_; }
  [[nodiscard]] const Type& type() const { return type_; }

 private:
  static constexpr std::uint32_t anything = ~kinds_of(Kind::null);

  [[nodiscard]] bool test_class(Value value) const;

  Type type_;
  std::uint32_t kinds_ = 0;
};

}  // namespace sluice::painless
