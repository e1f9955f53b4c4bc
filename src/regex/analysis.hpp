#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "regex/regex.hpp"

// For tools that explain and check patterns. These compile as they go: they are not for every document.
namespace sluice::regex {

struct Progress {
  /// The bytes of the text that the longest matching start of the pattern took.
  Span matched;
  /// The bytes of the pattern that could not follow.
  Span failed;
  /// The text that they stand for, if they are a literal.
  std::string literal;
};

/// Nothing if the pattern matches, or the budget runs out.
std::optional<Progress> furthest_progress(const Regex& regex, std::string_view text, Budget& budget);

/// The bytes of the pattern that hold loops on which plain backtracking takes exponential time. Each is
/// confirmed by running it on a text made from its own body, so none is a false alarm.
std::vector<Span> explosive_loops(const Regex& regex);

}  // namespace sluice::regex
