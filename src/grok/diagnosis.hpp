#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grok/pattern.hpp"

namespace sluice::grok {

/// A stretch of a pattern: plain regex, or a whole reference.
struct Part {
  std::size_t offset = 0;
  std::size_t size = 0;
  /// What stands there, down through the definitions: "%{HTTPDATE:stamp} > %{MONTH}".
  std::string text;
};

/// How far a pattern got on a text that it does not match.
struct Mismatch {
  /// All of the pattern before it matched.
  Part failed;
  /// Where in the text that part was tried.
  std::size_t text_offset = 0;
};

/// Nothing if the pattern matches, or the budget runs out. `bank` is the one that compiled it.
std::optional<Mismatch> diagnose(const Pattern& pattern, const Bank& bank, std::string_view text,
                                 regex::Budget& budget);

/// The loops of a pattern that can take exponential time in a backtracking engine.
std::vector<Part> find_hazards(const Pattern& pattern, const Bank& bank);

}  // namespace sluice::grok
