#include "document/object.hpp"

#include "document/text.hpp"

namespace sluice {

void Object::append_to(Text& text) const { text.append(type_->java_name); }

bool Object::equals(Value other) const { return other.is_identical(this); }

std::int32_t Object::hash_code() const {
  return static_cast<std::int32_t>(reinterpret_cast<std::uintptr_t>(this) / Arena::alignment);
}

Value Object::stored_form(Arena& /*arena*/) const { return this; }

Value Object::clone(Arena& /*arena*/) const { return this; }

}  // namespace sluice
