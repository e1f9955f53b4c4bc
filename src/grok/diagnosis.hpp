#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grok/pattern.hpp"

namespace sluice::grok {

/// A place in a pattern.
struct Part {
  /// The byte of the pattern.
  std::size_t offset = 0;
  /// What stands there, down through the definitions: "%{HTTPDATE:stamp} > %{MONTH}".
  std::string text;
};

/// How far a pattern got on a text that it does not match.
struct Mismatch {
  /// The bytes of the text that the longest matching start of the pattern took. The failure lies at their
  /// end.
  regex::Span matched;
  Part failed;
};

/// Nothing if the pattern matches, or the budget runs out. `bank` is the one that compiled it.
std::optional<Mismatch> diagnose(const Pattern& pattern, const Bank& bank, std::string_view text,
                                 regex::Budget& budget);

/// The loops of a pattern that can take exponential time in a backtracking engine.
std::vector<Part> find_hazards(const Pattern& pattern, const Bank& bank);

}  // namespace sluice::grok
