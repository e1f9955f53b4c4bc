#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "regex/regex.hpp"

namespace sluice::regex {

/// Why a replacement stopped. As in Java, a bad template shows only once something matches.
struct ReplaceError {
  enum class Kind : std::uint8_t { illegal_argument, index_out_of_bounds, out_of_budget, too_long };

  Kind kind;
  /// Java's message, for the first two kinds.
  std::string message = {};
};

/// A template in which $1 and ${name} stand for groups, and a backslash quotes the next character.
struct Replacement {
  std::string_view text;
  /// Bytes that the output may reach.
  std::size_t max_output = Limits{}.document_memory;
  /// Matches to replace: 1 for replaceFirst.
  std::size_t max_matches = SIZE_MAX;
};

/// Appends the replacement for one match of `regex` in `text`.
[[nodiscard]] std::optional<ReplaceError> expand(const Regex& regex, std::string_view text,
                                                 std::span<const Span> groups, const Replacement& replacement,
                                                 std::string& out);

/// Appends `text` with its matches replaced.
[[nodiscard]] std::optional<ReplaceError> replace(const Regex& regex, std::string_view text,
                                                  const Replacement& replacement, Budget& budget,
                                                  std::string& out);

}  // namespace sluice::regex
