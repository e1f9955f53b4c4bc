#pragma once

#include <optional>
#include <string_view>

#include "document/arena.hpp"

namespace sluice::net {

/// A part that the name lacks is empty.
struct DomainParts {
  std::string_view subdomain = {};
  std::string_view registered_domain = {};
  std::string_view top_level_domain = {};
};

/// False in a build without libpsl, or with one that has no list compiled in.
bool has_public_suffixes();

/// Splits a name by libpsl's copy of the Public Suffix List; nothing if its suffix is not listed.
/// As in Elasticsearch, a privately run suffix, such as `github.io`, itself counts as the registered domain.
std::optional<DomainParts> split_domain(Arena& arena, std::string_view name);

}  // namespace sluice::net
