#include "datetime/checks.hpp"

#include <algorithm>

namespace sluice::datetime {

std::int64_t Checks::refuse(RuledField field, std::int64_t value, const Range& range) {
  if (status_)
    fail(errors::date_time, "Invalid value for {} (valid values {}): {}", field.name(), range.text(), value);
  return std::clamp<std::int64_t>(1, range.min, range.max);
}

std::int64_t Checks::to_long(Wide value) {
  if (value >= INT64_MIN && value <= INT64_MAX) return static_cast<std::int64_t>(value);
  fail(errors::arithmetic, "long overflow");
  return 0;
}

std::int32_t Checks::to_int(Wide value) {
  if (value >= INT32_MIN && value <= INT32_MAX) return static_cast<std::int32_t>(value);
  fail(errors::arithmetic, "integer overflow");
  return 0;
}

Date Checks::date(std::int64_t year, std::int64_t month, std::int64_t day) {
  if (is_valid_date(year, month, day)) return Date::of(year, month, day);
  valid(Field::year, year);
  month = valid(Field::month_of_year, month);
  if (valid(Field::day_of_month, day) == 29) {
    fail(errors::date_time, "Invalid date 'February 29' as '{}' is not a leap year", year);
  }
  fail(errors::date_time, "Invalid date '{} {}'", month_constants[month - 1], day);
  return {};
}

Date Checks::month_day(std::int64_t month, std::int64_t day) {
  if (month < 1 || month > 12) fail(errors::date_time, "Invalid value for MonthOfYear: {}", month);
  day = valid(Field::day_of_month, day);
  if (status_ && day > days_in_month(1972, month)) {
    fail(errors::date_time, "Illegal value for DayOfMonth field, value {} is not valid for month {}", day,
         month_constants[month - 1]);
  }
  return date(1972, month, day);
}

Date Checks::date_of_year(std::int64_t year, std::int64_t day_of_year) {
  year = valid(Field::year, year);
  day_of_year = valid(Field::day_of_year, day_of_year);
  if (day_of_year > days_in_year(year))
    fail(errors::date_time, "Invalid date 'DayOfYear 366' as '{}' is not a leap year", year);
  return Date::of_epoch_day(Date::of(year, 1, 1).epoch_day() + day_of_year - 1);
}

Date Checks::date_of_epoch(Wide epoch_day) {
  return Date::of_epoch_day(valid(Field::epoch_day, to_long(epoch_day)));
}

std::int64_t Checks::time(std::int64_t hour, std::int64_t minute, std::int64_t second, std::int64_t nano) {
  std::int64_t total = valid(Field::hour_of_day, hour) * nanos_per_hour;
  total += valid(Field::minute_of_hour, minute) * nanos_per_minute;
  total += valid(Field::second_of_minute, second) * nanos_per_second;
  return total + valid(Field::nano_of_second, nano);
}

std::int32_t Checks::offset(std::int64_t hours, std::int64_t minutes, std::int64_t seconds) {
  const auto within = [&](std::string_view part, std::int64_t value, std::int64_t most) {
    if (value >= -most && value <= most) return;
    fail(errors::date_time, "Zone offset {} not in valid range: value {} is not in the range {} to {}", part,
         value, -most, most);
  };
  within("hours", hours, 18);
  if (std::min({hours, minutes, seconds}) < 0 && std::max({hours, minutes, seconds}) > 0) {
    if (hours == 0) fail(errors::date_time, "Zone offset minutes and seconds must have the same sign");
    const std::string_view sign = hours > 0 ? "positive" : "negative";
    fail(errors::date_time, "Zone offset minutes and seconds must be {} because hours is {}", sign, sign);
  }
  within("minutes", minutes, 59);
  within("seconds", seconds, 59);
  return status_ ? offset(hours * 3600 + minutes * 60 + seconds) : 0;
}

std::int32_t Checks::offset(std::int64_t total_seconds) {
  if (total_seconds >= -max_offset && total_seconds <= max_offset)
    return static_cast<std::int32_t>(total_seconds);
  fail(errors::date_time, "Zone offset not in valid range: -18:00 to +18:00");
  return 0;
}

void Checks::unsupported(RuledField field) {
  fail(errors::unsupported_temporal_type, "Unsupported field: {}", field.name());
}
void Checks::unsupported(Unit unit) {
  fail(errors::unsupported_temporal_type, "Unsupported unit: {}", facts(unit).name);
}

void Checks::needs_icu(std::string_view what) {
  fail(errors::unsupported_operation, "[{}] needs a build with SLUICE_WITH_ICU", std::string(what));
}

}  // namespace sluice::datetime
