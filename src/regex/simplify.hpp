#pragma once

#include "regex/tree.hpp"

namespace sluice::regex {

/// Rewrites a tree to one that matches and captures alike, and runs faster.
void simplify(Node& node);

}  // namespace sluice::regex
