#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace sluice {

/// Something wrong with a definition, and where.
struct Problem {
  enum class Kind {
    error,
    unsupported,  ///< right for Elasticsearch, but needs what this library or this build lacks
    warning,      ///< allowed, but seldom meant
  };

  Kind kind = Kind::error;
  std::string message{};
  /// The pipeline's id.
  std::string pipeline{};
  /// "processors[3].grok.patterns[0]"; empty for the definition as a whole.
  std::string place{};
  /// For a fault inside a pattern, a template or a script: that text, and the byte in it.
  std::string text{};
  std::optional<std::size_t> offset{};
  /// A warning's short name.
  std::string rule{};
};

}  // namespace sluice
