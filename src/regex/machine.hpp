#pragma once

#include <string_view>

#include "regex/match.hpp"
#include "regex/program.hpp"
#include "regex/scratch.hpp"

namespace sluice::regex {

/// Searches by backtracking. Each instruction and each sixteen bytes scanned take a step from the budget,
/// over all the places tried. The stack of choices has a bound of its own, and reaching it spends the budget.
inline Verdict run(const Program& program, std::string_view text, const Window& window, Budget& budget,
                   Visits* visits = nullptr) {
  return program.machine(&program, text, &window, &budget, visits);
}

/// With the groups, if this thread's latest run has matched.
inline Match match_of(const Program& program, Verdict verdict) {
  if (verdict != Verdict::match) return {verdict};
  return {verdict, Scratch::latest_pairs(program.group_count + 1)};
}

/// Slower to start, but takes no turn of a loop twice from one position, outside looks and atomic groups.
Match run_remembering(const Program& program, std::string_view text, const Window& window, Budget& budget);

}  // namespace sluice::regex
