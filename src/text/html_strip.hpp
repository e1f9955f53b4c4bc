#pragma once

#include <string_view>

#include "document/arena.hpp"

namespace sluice::html {

/// What Lucene's HTMLStripCharFilter leaves: a line break for each tag that is not inline, entities decoded,
/// and what is not well-formed markup as it stands. Takes linear time.
[[nodiscard]] std::string_view strip(Arena& arena, std::string_view markup);

}  // namespace sluice::html
