#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "document/status.hpp"

// Numbers as Java reads and writes them.
namespace sluice {

inline constexpr std::size_t longest_number = 32;

/// Writes an integral or floating value in at most longest_number bytes, and returns their end.
char* write_number(Value number, char* out);

/// Long.parseLong, Double.parseDouble and Float.parseFloat, for callers that need no reason.
[[nodiscard]] std::optional<std::int64_t> read_long(std::string_view text, int radix = 10);
[[nodiscard]] std::optional<double> read_double(std::string_view text);
[[nodiscard]] std::optional<float> read_float(std::string_view text);

/// The same, and Integer.parseInt, failing with Java's NumberFormatException.
Result<std::int32_t> parse_int(Arena& arena, std::string_view text, int radix = 10);
Result<std::int64_t> parse_long(Arena& arena, std::string_view text, int radix = 10);
Result<double> parse_double(Arena& arena, std::string_view text);
Result<float> parse_float(Arena& arena, std::string_view text);

/// String.trim: without the control characters and spaces at either end.
[[nodiscard]] constexpr std::string_view java_trim(std::string_view text) {
  while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
  while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
  return text;
}

}  // namespace sluice
