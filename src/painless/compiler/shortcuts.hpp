#pragma once

#include <algorithm>
#include <optional>

#include "document/utf8.hpp"
#include "painless/binding/objects.hpp"
#include "painless/binding/registry.hpp"

// The commonest method calls, answered without the library for the usual operands, which are small enough to
// need no counting. Each gives nothing for any others.
namespace sluice::painless::shortcuts {

using Answer = std::optional<Value>;

inline bool is_plain_map(Value value) { return value.is_map() && is_plain(value); }
inline bool is_short_text(Value value) { return value.is_string() && is_small(value); }

inline Answer size(Value self) {
  if (!is_plain(self) || (!self.is_map() && !self.is_list())) return std::nullopt;
  return static_cast<std::int32_t>(self.is_map() ? self.as_map().size() : self.as_list().size());
}

inline Answer is_empty(Value self) {
  if (self.is_string()) return self.as_string().empty();
  const Answer count = size(self);
  return count ? Answer(count->as_integer() == 0) : count;
}

inline Answer length(Value self) {
  constexpr std::size_t longest_to_scan = 128;
  if (!self.is_string() || self.text_size() > longest_to_scan || !utf8::is_ascii(self.as_string()))
    return std::nullopt;
  return static_cast<std::int32_t>(self.text_size());
}

inline Answer get_key(Value self) {
  const MapEntry* entry = object_cast<MapEntry>(self);
  return entry != nullptr ? Answer(entry->key.value()) : std::nullopt;
}

inline Answer get_value(Value self) {
  const MapEntry* entry = object_cast<MapEntry>(self);
  return entry != nullptr ? Answer(entry->current_value()) : std::nullopt;
}

// These take a short text.

inline Answer get(Value self, const Key& key) {
  return is_plain_map(self) ? Answer(self.as_map().get(key)) : std::nullopt;
}

inline Answer contains_key(Value self, const Key& key) {
  return is_plain_map(self) ? Answer(self.as_map().contains(key)) : std::nullopt;
}

inline Answer contains(Value self, std::string_view text) {
  constexpr std::size_t most_items = 64;
  if (is_short_text(self)) return self.as_string().contains(text);
  if (!self.is_list() || !is_plain(self) || self.as_list().size() > most_items) return std::nullopt;
  for (const Value item : self.as_list()) {
    if (item.is_string() && bytes::equal(item.as_string(), text)) return true;
  }
  return false;
}

inline Answer starts_with(Value self, std::string_view text) {
  return self.is_string() ? Answer(bytes::starts_with(self.as_string(), text)) : std::nullopt;
}

inline Answer ends_with(Value self, std::string_view text) {
  return self.is_string() ? Answer(bytes::ends_with(self.as_string(), text)) : std::nullopt;
}

inline Answer equals(Value self, std::string_view text) {
  return self.is_string() ? Answer(bytes::equal(self.as_string(), text)) : std::nullopt;
}

}  // namespace sluice::painless::shortcuts
