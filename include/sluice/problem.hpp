#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sluice/export.hpp"

namespace sluice {

/// Something wrong with a definition, and where.
struct SLUICE_API Problem {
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

  /// The pipeline, the place and the message; then, for a fault inside a text, its line and a caret.
  [[nodiscard]] std::string describe() const;
};

/// A definition was refused. what() describes every problem.
class SLUICE_API DefinitionError : public std::runtime_error {
 public:
  explicit DefinitionError(std::vector<Problem> problems);

  /// Never empty.
  [[nodiscard]] const std::vector<Problem>& problems() const { return *problems_; }

 private:
  std::shared_ptr<const std::vector<Problem>> problems_;  // shared, so that copying cannot throw
};

}  // namespace sluice
