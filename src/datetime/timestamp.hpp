#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "document/arena.hpp"
#include "document/value.hpp"

namespace sluice::datetime {

/// `_ingest.timestamp`: a ZonedDateTime in UTC.
Value make_timestamp(Arena& arena, std::chrono::system_clock::time_point time);

/// Reads what the date processor's ISO8601 does, in UTC unless the text has a zone.
/// Nothing for other text, or for a time that the clock cannot hold.
std::optional<std::chrono::system_clock::time_point> parse_timestamp(std::string_view iso8601);

}  // namespace sluice::datetime
