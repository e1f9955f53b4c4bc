#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Text for a person at a terminal.
namespace sluice {

/// The values are the terminal's codes.
enum class Ink : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Painter {
  bool colour = false;

  [[nodiscard]] std::string operator()(Ink ink, std::string_view text) const;
};

[[nodiscard]] std::size_t count_characters(std::string_view text);
/// The columns that a terminal gives valid text.
[[nodiscard]] std::size_t width_of(std::string_view text);

/// Any bytes as one printable line, which ends in "…" where it would pass a width other than zero.
[[nodiscard]] std::string one_line(std::string_view text, std::size_t width = 0);

/// The two sides of an offset, as one_line shows them.
struct Excerpt {
  std::string before;
  std::string after;
};

/// Both sides together keep within the width.
[[nodiscard]] Excerpt excerpt(std::string_view text, std::size_t offset, std::size_t width);

/// "1 error", "2 errors".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

}  // namespace sluice
