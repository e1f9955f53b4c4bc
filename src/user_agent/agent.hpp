#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sluice::user_agent {

/// The three things that an agent string tells of.
enum Subject : std::uint8_t { browser, system, device };

struct Product {
  std::string_view name;
  /// Empty if it is unknown.
  std::string_view version;
};

/// What was recognised, by Subject.
using Agent = std::array<std::optional<Product>, 3>;

}  // namespace sluice::user_agent
