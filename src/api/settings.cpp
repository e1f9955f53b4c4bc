#include "sluice/settings.hpp"

#include <stdexcept>

#include "datetime/timestamp.hpp"

namespace sluice {

Settings& Settings::fix_clock(std::string_view iso8601) {
  const std::optional<Time> now = datetime::parse_timestamp(iso8601);
  if (!now)
    throw std::invalid_argument("[" + std::string(iso8601) +
                                "] is not an ISO 8601 time, such as 2025-01-31T12:00:00Z");
  return fix_clock(*now);
}

}  // namespace sluice
