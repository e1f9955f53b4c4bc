#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "regex/regex.hpp"

// For tools that explain and check patterns. These compile as they go: they are not for every document.
namespace sluice::regex {

/// The longest start of a pattern that matches, and what could not follow it.
struct Progress {
  struct Step {
    std::size_t pattern_offset;
    std::size_t text_offset;
  };

  /// Where each step began, through the one that failed.
  std::vector<Step> reached;
  /// The bytes of the pattern that hold that step.
  Span failed;
};

/// Nothing if the pattern matches, or the budget runs out.
std::optional<Progress> furthest_progress(const Regex& regex, std::string_view text, Budget& budget);

/// The bytes of the pattern that hold loops on which plain backtracking takes exponential time. Each is
/// confirmed by running it on a text made from its own body, so none is a false alarm.
std::vector<Span> explosive_loops(const Regex& regex);

}  // namespace sluice::regex
