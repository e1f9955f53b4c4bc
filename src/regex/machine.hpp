#pragma once

#include <string_view>

#include "regex/match.hpp"
#include "regex/program.hpp"

namespace sluice::regex {

class Visits;

/// Searches by backtracking. Each instruction and each sixteen bytes scanned take a step from the budget,
/// over all the places tried. The stack of choices has a bound of its own, and reaching it spends the budget.
/// No match starts before `start`.
Match run_from(const Program& program, std::string_view text, const Window& window, std::size_t start,
               Budget& budget, Visits* visits = nullptr);

/// Slower to start, but takes no turn of a loop twice from one position, outside looks and atomic groups.
Match run_remembering(const Program& program, std::string_view text, const Window& window, Budget& budget);

inline Match run(const Program& program, std::string_view text, const Window& window, Budget& budget) {
  return run_from(program, text, window, window.first_start, budget);
}

}  // namespace sluice::regex
