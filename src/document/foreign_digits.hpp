#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sluice {

/// A whole number without a sign, where Java also takes the digits of other scripts, and wide letters.
[[nodiscard, gnu::cold]] std::optional<std::uint64_t> read_foreign_digits(std::string_view text, int radix);

}  // namespace sluice
