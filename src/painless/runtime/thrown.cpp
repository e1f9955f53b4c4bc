#include "painless/runtime/thrown.hpp"

#include "document/text.hpp"
#include "painless/binding/registry.hpp"

namespace sluice::painless {

Thrown* Thrown::make(Arena& arena, const Error& error) {
  const ErrorType* type = error.type;
  while (type->parent != nullptr && registry::find_class(type->java_name) == nullptr) type = type->parent;
  return arena.make<Thrown>(*arena.make<ObjectType>(type->java_name), error);
}

void Thrown::append_to(Text& text) const {
  text.append(error.type->java_name);
  const Value message = error.message(text.arena());
  if (message.is_null()) return;
  text.append(": ");
  text.append(message.as_string());
}

bool is_caught_by(const Error& error, std::string_view java_name) {
  for (const ErrorType* type = error.type; type != nullptr; type = type->parent) {
    if (type->java_name == java_name) return true;
  }
  return false;
}

}  // namespace sluice::painless
