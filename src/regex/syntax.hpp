#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "sluice/limits.hpp"

namespace sluice::regex {

/// java.util.regex, or Ruby's as the Joni library reads it.
enum class Dialect : std::uint8_t { java, ruby };

/// The flags of java.util.regex.Pattern, with its values.
namespace flag {
inline constexpr unsigned unix_lines = 1;
inline constexpr unsigned case_insensitive = 2;
inline constexpr unsigned comments = 4;
inline constexpr unsigned multiline = 8;
inline constexpr unsigned literal = 16;
inline constexpr unsigned dotall = 32;
inline constexpr unsigned unicode_case = 64;
inline constexpr unsigned canonical_equivalence = 128;
inline constexpr unsigned unicode_classes = 256;
}  // namespace flag

/// How to read a pattern.
struct Syntax {
  Dialect dialect = Dialect::java;
  unsigned flags = 0;
  std::size_t max_nesting = Limits{}.definition_nesting;
};

/// In Ruby's dialect, several groups may have one name.
struct NamedGroup {
  std::string name;
  std::uint32_t number;
};

}  // namespace sluice::regex
