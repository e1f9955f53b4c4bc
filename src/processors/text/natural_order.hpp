#pragma once

#include <span>

#include "document/status.hpp"

namespace sluice {

/// Collections.sort: the items must be of one comparable class, or it fails and moves nothing.
Status sort_naturally(Arena& arena, std::span<Value> items, bool descending);

}  // namespace sluice
