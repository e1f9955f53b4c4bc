#pragma once

#include <string_view>

#include "document/status.hpp"

namespace sluice::net {

/// A new map of a URI's parts, under their names in the Elastic Common Schema. They are decoded if the text
/// is a valid URI, and left as they are if it only passes as a URL.
Result<Value> uri_parts(Arena& arena, std::string_view text);

}  // namespace sluice::net
