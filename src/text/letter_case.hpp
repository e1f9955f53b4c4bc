#pragma once

#include <string_view>

#include "document/status.hpp"

// String.toLowerCase and toUpperCase. `language` is a locale's ISO 639 code; only tr, az and lt differ from
// the root locale. The result is the text itself or lies in the arena. Without ICU, these fail on what is not
// ASCII.
namespace sluice {

Result<std::string_view> to_lower_case(Arena& arena, std::string_view text, std::string_view language = {});
Result<std::string_view> to_upper_case(Arena& arena, std::string_view text, std::string_view language = {});

}  // namespace sluice
