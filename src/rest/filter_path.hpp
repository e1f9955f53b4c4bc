#pragma once

#include <string_view>

#include "document/map.hpp"

namespace sluice::rest {

/// What `?filter_path=docs.*._source,-**.secret` leaves of an answer. The result shares parts with it.
Value filter_paths(Arena& arena, Value answer, std::string_view filters);

}  // namespace sluice::rest
