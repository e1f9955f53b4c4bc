#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "document/text.hpp"

namespace sluice::datetime {

/// How an offset from UTC is written, as in Java's patterns from `+H` to `+HH:MM:SS`.
struct OffsetStyle {
  enum class Part : std::uint8_t { never, if_not_zero, always };

  bool padded_hour = true;
  bool colon = true;
  Part minutes = Part::always;
  Part seconds = Part::if_not_zero;

  /// Nothing for a pattern that Java lacks.
  static std::optional<OffsetStyle> of(std::string_view pattern);
  [[nodiscard]] std::string pattern() const;
};

struct OffsetMatch {
  std::int32_t seconds = 0;
  /// Bytes read; 0 if the text starts with no offset.
  std::uint32_t size = 0;
};

/// Reads a signed offset from the start of `text`. Its hours, like its other parts, may be up to
/// `largest_part`.
OffsetMatch read_offset(std::string_view text, OffsetStyle style, bool lenient = false,
                        int largest_part = 59);

/// Appends an offset, or `zero` if all that the style shows of it is zero.
void append_offset(Text& out, std::int32_t seconds, OffsetStyle style = {}, std::string_view zero = "Z");

}  // namespace sluice::datetime
