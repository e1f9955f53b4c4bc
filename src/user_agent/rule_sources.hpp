#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "document/arena.hpp"

namespace sluice::user_agent {

/// One line of a file in uap-core's format. A section's name, with no value, comes before its rules, and each
/// rule starts with its `regex`.
struct Line {
  std::string_view key;
  std::string_view value;
};

/// uap-core's regexes as they were at build time. Throws SyntaxError in a build without them.
std::span<const Line> built_in_lines();

/// Reads a YAML file; the text lies in `arena`. Throws SyntaxError.
std::vector<Line> read_lines(Arena& arena, const std::filesystem::path& file);

}  // namespace sluice::user_agent
