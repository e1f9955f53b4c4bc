#pragma once

#include "document/map.hpp"
#include "document/status.hpp"
#include "sluice/limits.hpp"

namespace sluice {

/// Fails unless the source can be written as JSON within the limits. Its time is bounded by them too.
Status audit_shape(Map& source, const Limits& limits);

}  // namespace sluice
