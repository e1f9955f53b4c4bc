#pragma once

#include <cstdint>
#include <string_view>

#include "painless/library/text/locale.hpp"

// What Java knows about locales. Without ICU, whatever needs its data ends the script.
namespace sluice::painless {

struct NumberSymbols {
  std::string_view decimal = ".";
  std::string_view grouping = ",";
  std::string_view minus = "-";
};

/// The root locale and American English need no data.
[[nodiscard]] bool has_default_numbers(const Locale& locale);
[[nodiscard]] NumberSymbols number_symbols(Arena& arena, const Locale& locale);

/// Appends a number such as 1234.5e+06, with the symbols' separators. A group size of zero means no groups.
void append_localized(Text& out, std::string_view number, const NumberSymbols& symbols,
                      std::size_t group_size);

enum class LocalePart : std::uint8_t { language, country, script };
[[nodiscard]] std::string_view display_name(Arena& arena, const Locale& locale, LocalePart part,
                                            const Locale& reader);
[[nodiscard]] std::string_view three_letter_code(Arena& arena, const Locale& locale, LocalePart part);

}  // namespace sluice::painless
