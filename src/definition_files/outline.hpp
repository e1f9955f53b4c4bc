#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sluice {

[[nodiscard]] constexpr bool is_json_blank(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
}

/// The offset after the JSON string that opens at `quote`, or npos if its line ends first.
std::size_t end_of_string(std::string_view text, std::size_t quote);

/// Where a value stands in a JSON text.
struct Outline {
  std::string key{};
  /// Of a member's key, or else of the value.
  std::size_t start = 0;
  std::size_t value_start = 0;
  std::size_t end = 0;
  std::vector<Outline> children{};

  /// The JSON must be well formed, and within the limit on nesting. Values below `levels` are left out.
  static Outline of(std::string_view json, std::size_t levels = std::string_view::npos);

  /// The value at a Problem's place, or the nearest one around it.
  [[nodiscard]] const Outline& find(std::string_view place) const;
};

}  // namespace sluice
