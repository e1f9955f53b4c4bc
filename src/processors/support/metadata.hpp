#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "document/map.hpp"
#include "document/path.hpp"
#include "document/status.hpp"

/// The top-level fields that say where and how a document is stored, and are no part of its source.
namespace sluice::metadata {

/// What `_version` is when nobody has set it.
inline constexpr std::int64_t any_version = -3;

/// Of all the fields, in the order in which Elasticsearch shows them.
[[nodiscard]] std::span<const Key, 8> keys();
inline constexpr std::size_t version_index = 1;
[[nodiscard]] inline const Key& version_key() { return keys()[version_index]; }
[[nodiscard]] bool is_name(std::string_view name);
[[nodiscard]] inline bool is_key(const Key& key) {
  return key.is_string() && key.text().starts_with('_') && is_name(key.text());
}

[[nodiscard]] bool has_any(const Map& source);

/// Whether the field may hold the value. One that is not metadata may hold any.
Status check(Arena& arena, std::string_view name, Value value);
/// The same for every field of a document's top map.
Status check_all(const Map& source);
/// Whether the field may be removed or renamed: any but `_version` may.
inline Status check_removal(Arena& arena, const Path& path) {
  if (!path.may_be_metadata() || path.segments().front().key.text() != "_version") return {};
  return fail(arena, errors::illegal_argument, "_version cannot be removed");
}

}  // namespace sluice::metadata
