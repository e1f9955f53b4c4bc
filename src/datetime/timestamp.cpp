#include "datetime/timestamp.hpp"

#include "datetime/date_reader.hpp"
#include "datetime/temporal_object.hpp"

namespace sluice {

using std::chrono::system_clock;

Value make_timestamp(Arena& arena, system_clock::time_point time) {
  const std::int64_t nanos = std::chrono::nanoseconds(time.time_since_epoch()).count();
  const auto date = datetime::Date::of_epoch_day(datetime::floor_div(nanos, datetime::nanos_per_day));
  return datetime::box(arena, {.date = date, .time = datetime::floor_mod(nanos, datetime::nanos_per_day)});
}

std::optional<system_clock::time_point> parse_timestamp(std::string_view iso8601) {
  Arena arena;
  datetime::Checks checks(arena);
  datetime::Temporal time;
  if (!datetime::DateReader("ISO8601").read(iso8601, {.arena = arena}, time)) return std::nullopt;
  const std::chrono::nanoseconds nanos(checks.to_long(time.epoch_nano()));
  if (!checks) return std::nullopt;
  return system_clock::time_point(std::chrono::floor<system_clock::duration>(nanos));
}

}  // namespace sluice
