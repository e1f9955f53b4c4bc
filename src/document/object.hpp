#pragma once

#include <cstdint>
#include <string_view>

#include "document/value.hpp"

namespace sluice {

class Arena;
class Text;

/// Stands for one Java class, by its address.
struct ObjectType {
  std::string_view java_name;  ///< "java.time.ZonedDateTime"
  /// Its stored form is never a list or a map.
  bool is_scalar = false;
};

/// An instance of a Java class that Value has no kind for. It lives in an arena.
/// A subclass T has `static constexpr ObjectType object_type`, and passes it to this constructor.
class Object {
 public:
  [[nodiscard]] const ObjectType& type() const { return *type_; }

  /// Java's toString. The default names the class.
  virtual void append_to(Text& text) const;
  /// Java's equals and hashCode. The defaults go by identity.
  [[nodiscard]] virtual bool equals(Value other) const;
  [[nodiscard]] virtual std::int32_t hash_code() const;

  /// What a document holds for it when written: a date's text, a set's list.
  /// The default, the object itself, says that no document can hold it.
  [[nodiscard]] virtual Value stored_form(Arena& arena) const;
  /// For a deep copy into `arena`. The default, the object itself, suits one that never changes.
  [[nodiscard]] virtual Value clone(Arena& arena) const;

 protected:
  explicit constexpr Object(const ObjectType& type) : type_(&type) {}
  ~Object() = default;  // not virtual, so that most objects cost their arena no clean-up

 private:
  const ObjectType* type_;
};

/// The object if the value is exactly a T, or else null.
template <class T>
T* object_cast(Value value) {
  return value.is_object() && &value.as_object().type() == &T::object_type
             ? static_cast<T*>(&value.as_object())
             : nullptr;
}

}  // namespace sluice
