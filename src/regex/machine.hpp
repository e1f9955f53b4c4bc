#pragma once

#include <string_view>

#include "regex/match.hpp"
#include "regex/program.hpp"

namespace sluice::regex {

/// Searches by backtracking. Each instruction and each sixteen bytes scanned take a step from the budget,
/// over all the places tried. The stack of choices has a bound of its own, and reaching it spends the budget.
Match run(const Program& program, std::string_view text, const Window& window, Budget& budget);

}  // namespace sluice::regex
