#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sluice {

/// Thrown by an engine for text that it cannot compile. The pipeline adds the place in the definition.
class SyntaxError : public std::runtime_error {
 public:
  explicit SyntaxError(const std::string& message, std::optional<std::size_t> offset = std::nullopt)
      : std::runtime_error(message), offset_(offset) {}

  /// The byte of the text at which the fault lies, if it has one.
  [[nodiscard]] std::optional<std::size_t> offset() const { return offset_; }

 private:
  std::optional<std::size_t> offset_;
};

/// "; did you mean [x]?" for the known name nearest to a mistyped one, or nothing if none is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known);

}  // namespace sluice
