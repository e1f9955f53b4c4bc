#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace sluice::cef {

enum class Type : std::uint8_t { text, int32, int64, real, ip, mac, time };

/// What Elasticsearch makes of an extension's key. Any other key stays as it is, with its text.
struct Extension {
  std::string_view key;
  std::string_view name;  ///< empty where it is the key
  Type type = Type::text;
};

/// Those that become fields of the Elastic Common Schema, at the top of the document.
std::span<const Extension> ecs_extensions();
/// Those that stay extensions, under their full name or with a type.
std::span<const Extension> other_extensions();

}  // namespace sluice::cef
