#include "painless/binding/objects.hpp"

#include "document/java.hpp"
#include "document/nesting.hpp"
#include "document/text.hpp"

namespace sluice::painless {

void Pattern::append_to(Text& text) const { text.append(regex.pattern()); }

void MapEntry::append_to(Text& text) const {
  const Nesting nesting;
  java::append(text, key.value());
  text.append('=');
  java::append(text, value);
}

bool MapEntry::equals(Value other) const {
  const Visit visit(2);
  const MapEntry* entry = object_cast<MapEntry>(other);
  return entry != nullptr && key == entry->key && java::equals(value, entry->value);
}

std::int32_t MapEntry::hash_code() const {
  const Visit visit(2);
  return java::hash_code(key.value()) ^ java::hash_code(value);
}

}  // namespace sluice::painless
