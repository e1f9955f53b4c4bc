#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "datetime/calendar.hpp"

namespace sluice::datetime {

/// Java's ChronoUnit in its order, then the units of IsoFields.
enum class Unit : std::uint8_t {
  nanos,
  micros,
  millis,
  seconds,
  minutes,
  hours,
  half_days,
  days,
  weeks,
  months,
  years,
  decades,
  centuries,
  millennia,
  eras,
  forever,
  week_based_years,
  quarter_years,
};

/// Java's ChronoField in its order, then IsoFields, the fields that depend on a WeekRule, and JulianFields.
enum class Field : std::uint8_t {
  nano_of_second,
  nano_of_day,
  micro_of_second,
  micro_of_day,
  milli_of_second,
  milli_of_day,
  second_of_minute,
  second_of_day,
  minute_of_hour,
  minute_of_day,
  hour_of_ampm,
  clock_hour_of_ampm,
  hour_of_day,
  clock_hour_of_day,
  ampm_of_day,
  day_of_week,
  aligned_day_of_week_in_month,
  aligned_day_of_week_in_year,
  day_of_month,
  day_of_year,
  epoch_day,
  aligned_week_of_month,
  aligned_week_of_year,
  month_of_year,
  proleptic_month,
  year_of_era,
  year,
  era,
  instant_seconds,
  offset_seconds,
  day_of_quarter,
  quarter_of_year,
  iso_week,
  iso_week_based_year,
  local_day_of_week,
  week_of_month,
  week_of_year,
  local_week,
  local_week_based_year,
  julian_day,
  modified_julian_day,
  rata_die,
};

inline constexpr std::size_t field_count = static_cast<std::size_t>(Field::rata_die) + 1;

constexpr bool is_time_based(Field field) { return field < Field::day_of_week; }
constexpr bool is_date_based(Field field) {
  return !is_time_based(field) && field != Field::instant_seconds && field != Field::offset_seconds;
}
constexpr bool follows_week_rule(Field field) {
  return field >= Field::local_day_of_week && field <= Field::local_week_based_year;
}
constexpr bool is_time_based(Unit unit) { return unit < Unit::days; }
constexpr bool is_date_based(Unit unit) { return !is_time_based(unit) && unit != Unit::forever; }

/// The values that a field may take. The inner bounds differ from the outer where they vary, as months'
/// lengths do.
struct Range {
  std::int64_t min = 0;
  std::int64_t largest_min = 0;
  std::int64_t smallest_max = 0;
  std::int64_t max = 0;

  static constexpr Range of(std::int64_t min, std::int64_t max) { return {min, min, max, max}; }
  [[nodiscard]] constexpr bool contains(std::int64_t value) const { return value >= min && value <= max; }
  [[nodiscard]] constexpr bool is_fixed() const { return min == largest_min && max == smallest_max; }
  [[nodiscard]] constexpr bool fits_int() const { return min >= INT32_MIN && max <= INT32_MAX; }
  /// As "1 - 28/31".
  [[nodiscard]] std::string text() const;
  friend constexpr bool operator==(const Range&, const Range&) = default;
};

/// A field with the week rule that it follows, if it follows one.
struct RuledField {
  constexpr RuledField(Field id = Field::year, WeekRule rule = {})
      : field(id), weeks(follows_week_rule(id) ? rule : WeekRule{}) {}

  /// As Java prints it: "MonthOfYear", "WeekBasedYear[WeekFields[SUNDAY,1]]".
  [[nodiscard]] std::string name() const;
  friend constexpr bool operator==(RuledField, RuledField) = default;

  Field field;
  WeekRule weeks;
};

inline constexpr std::array<std::string_view, 7> weekday_constants{
    "MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"};
inline constexpr std::array<std::string_view, 12> month_constants{
    "JANUARY", "FEBRUARY", "MARCH",     "APRIL",   "MAY",      "JUNE",
    "JULY",    "AUGUST",   "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER"};

/// As "WeekFields[SUNDAY,1]".
std::string name_of(WeekRule weeks);

struct FieldFacts {
  std::string_view name;
  Unit base_unit;
  Unit range_unit;
  Range range;
};

struct UnitFacts {
  std::string_view name;
  /// The unit's length; an estimate from days up.
  std::int64_t seconds;
  std::int32_t nanos;
  /// Its length in months, if that is a whole number.
  std::int32_t months;
};

const FieldFacts& facts(Field field);
const UnitFacts& facts(Unit unit);

/// The length of a unit no longer than a week.
inline std::int64_t nanos_in(Unit unit) { return facts(unit).seconds * nanos_per_second + facts(unit).nanos; }

/// What a field that counts days adds to the epoch day.
constexpr std::int64_t day_count_origin(Field field) {
  switch (field) {
    case Field::julian_day: return 2'440'588;
    case Field::modified_julian_day: return 40'587;
    case Field::rata_die: return 719'163;
    default: return 0;
  }
}

/// The value of a date-based field.
std::int64_t field_of_date(Date date, RuledField which);
/// The value of a time-based field.
std::int64_t field_of_time(std::int64_t nano_of_day, Field field);
/// The values that a field takes around a date, such as the days of its month.
Range range_at(Date date, RuledField which);

}  // namespace sluice::datetime
