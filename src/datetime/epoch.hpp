#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "datetime/checks.hpp"
#include "document/numbers.hpp"

/// Dates written as a count since 1970.
namespace sluice::datetime {

/// `epoch_second` and `epoch_millis`: nanoseconds, from a count with up to `decimals` decimals.
std::optional<Wide> read_epoch(std::string_view text, int decimals);

/// UNIX: milliseconds, from seconds that pass through a double.
std::optional<std::int64_t> read_unix_seconds(std::string_view text);

/// TAI64N: milliseconds.
Result<std::int64_t> read_tai64n(Arena& arena, std::string_view text);

}  // namespace sluice::datetime
