#include "datetime/timestamp.hpp"

#include "datetime/date_reader.hpp"
#include "datetime/temporal_object.hpp"

namespace sluice::datetime {

using std::chrono::system_clock;

Value make_timestamp(Arena& arena, system_clock::time_point time) {
  const std::int64_t nanos = std::chrono::nanoseconds(time.time_since_epoch()).count();
  const auto date = Date::of_epoch_day(floor_div(nanos, nanos_per_day));
  return box(arena, {.date = date, .time = floor_mod(nanos, nanos_per_day)});
}

std::optional<system_clock::time_point> parse_timestamp(std::string_view iso8601) {
  Arena arena;
  Checks checks(arena);
  Temporal time;
  if (!DateReader("ISO8601").read(iso8601, {.arena = arena}, time)) return std::nullopt;
  const std::chrono::nanoseconds nanos(checks.to_long(time.epoch_nano()));
  if (!checks) return std::nullopt;
  return system_clock::time_point(std::chrono::floor<system_clock::duration>(nanos));
}

}  // namespace sluice::datetime
