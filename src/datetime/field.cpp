#include "datetime/field.hpp"

namespace sluice::datetime {
namespace {

constexpr std::int64_t first_day = Date::of(-max_year, 1, 1).epoch_day();
constexpr std::int64_t last_day = Date::of(max_year, 12, 31).epoch_day();
constexpr Range year_range = Range::of(-max_year, max_year);

constexpr Range below(std::int64_t count) { return Range::of(0, count - 1); }
constexpr Range one_to(std::int64_t smallest_max, std::int64_t max) { return {1, 1, smallest_max, max}; }
constexpr Range one_to(std::int64_t max) { return Range::of(1, max); }
constexpr Range days_of(Field field) {
  return Range::of(first_day + day_count_origin(field), last_day + day_count_origin(field));
}

constexpr std::array<FieldFacts, field_count> fields{{
    {"NanoOfSecond", Unit::nanos, Unit::seconds, below(nanos_per_second)},
    {"NanoOfDay", Unit::nanos, Unit::days, below(nanos_per_day)},
    {"MicroOfSecond", Unit::micros, Unit::seconds, below(1'000'000)},
    {"MicroOfDay", Unit::micros, Unit::days, below(seconds_per_day * 1'000'000)},
    {"MilliOfSecond", Unit::millis, Unit::seconds, below(1000)},
    {"MilliOfDay", Unit::millis, Unit::days, below(seconds_per_day * 1000)},
    {"SecondOfMinute", Unit::seconds, Unit::minutes, below(60)},
    {"SecondOfDay", Unit::seconds, Unit::days, below(seconds_per_day)},
    {"MinuteOfHour", Unit::minutes, Unit::hours, below(60)},
    {"MinuteOfDay", Unit::minutes, Unit::days, below(1440)},
    {"HourOfAmPm", Unit::hours, Unit::half_days, below(12)},
    {"ClockHourOfAmPm", Unit::hours, Unit::half_days, one_to(12)},
    {"HourOfDay", Unit::hours, Unit::days, below(24)},
    {"ClockHourOfDay", Unit::hours, Unit::days, one_to(24)},
    {"AmPmOfDay", Unit::half_days, Unit::days, below(2)},
    {"DayOfWeek", Unit::days, Unit::weeks, one_to(7)},
    {"AlignedDayOfWeekInMonth", Unit::days, Unit::weeks, one_to(7)},
    {"AlignedDayOfWeekInYear", Unit::days, Unit::weeks, one_to(7)},
    {"DayOfMonth", Unit::days, Unit::months, one_to(28, 31)},
    {"DayOfYear", Unit::days, Unit::years, one_to(365, 366)},
    {"EpochDay", Unit::days, Unit::forever, days_of(Field::epoch_day)},
    {"AlignedWeekOfMonth", Unit::weeks, Unit::months, one_to(4, 5)},
    {"AlignedWeekOfYear", Unit::weeks, Unit::years, one_to(53)},
    {"MonthOfYear", Unit::months, Unit::years, one_to(12)},
    {"ProlepticMonth", Unit::months, Unit::forever, Range::of(year_range.min * 12, year_range.max * 12 + 11)},
    {"YearOfEra", Unit::years, Unit::forever, one_to(max_year, max_year + 1)},
    {"Year", Unit::years, Unit::forever, year_range},
    {"Era", Unit::eras, Unit::forever, below(2)},
    {"InstantSeconds", Unit::seconds, Unit::forever,
     Range::of(-31'557'014'167'219'200, 31'556'889'864'403'199)},
    {"OffsetSeconds", Unit::seconds, Unit::forever, Range::of(-max_offset, max_offset)},
    {"DayOfQuarter", Unit::days, Unit::quarter_years, one_to(90, 92)},
    {"QuarterOfYear", Unit::quarter_years, Unit::years, one_to(4)},
    {"WeekOfWeekBasedYear", Unit::weeks, Unit::week_based_years, one_to(52, 53)},
    {"WeekBasedYear", Unit::week_based_years, Unit::forever, year_range},
    {"DayOfWeek", Unit::days, Unit::weeks, one_to(7)},
    {"WeekOfMonth", Unit::weeks, Unit::months, {0, 1, 4, 6}},
    {"WeekOfYear", Unit::weeks, Unit::years, {0, 1, 52, 54}},
    {"WeekOfWeekBasedYear", Unit::weeks, Unit::week_based_years, one_to(52, 53)},
    {"WeekBasedYear", Unit::week_based_years, Unit::forever, year_range},
    {"JulianDay", Unit::days, Unit::forever, days_of(Field::julian_day)},
    {"ModifiedJulianDay", Unit::days, Unit::forever, days_of(Field::modified_julian_day)},
    {"RataDie", Unit::days, Unit::forever, days_of(Field::rata_die)},
}};

constexpr std::int64_t mean_year = days_per_400_years * seconds_per_day / 400;

constexpr std::array<UnitFacts, 18> units{{
    {"Nanos", 0, 1, 0},
    {"Micros", 0, 1000, 0},
    {"Millis", 0, 1'000'000, 0},
    {"Seconds", 1, 0, 0},
    {"Minutes", 60, 0, 0},
    {"Hours", 3600, 0, 0},
    {"HalfDays", seconds_per_day / 2, 0, 0},
    {"Days", seconds_per_day, 0, 0},
    {"Weeks", seconds_per_day * 7, 0, 0},
    {"Months", mean_year / 12, 0, 1},
    {"Years", mean_year, 0, 12},
    {"Decades", mean_year * 10, 0, 120},
    {"Centuries", mean_year * 100, 0, 1200},
    {"Millennia", mean_year * 1000, 0, 12'000},
    {"Eras", mean_year * 1'000'000'000, 0, 0},
    {"Forever", INT64_MAX, 999'999'999, 0},
    {"WeekBasedYears", mean_year, 0, 0},
    {"QuarterYears", mean_year / 4, 0, 3},
}};

}  // namespace

const FieldFacts& facts(Field field) { return fields[static_cast<std::size_t>(field)]; }
const UnitFacts& facts(Unit unit) { return units[static_cast<std::size_t>(unit)]; }

std::string name_of(WeekRule weeks) {
  return "WeekFields[" + std::string(weekday_constants[weeks.first_day - 1]) + ',' +
         std::to_string(weeks.minimal_days) + ']';
}

std::string RuledField::name() const {
  const std::string plain(facts(field).name);
  return follows_week_rule(field) ? plain + '[' + name_of(weeks) + ']' : plain;
}

std::string Range::text() const {
  const auto bound = [](std::int64_t low, std::int64_t high) {
    return low == high ? std::to_string(low) : std::to_string(low) + '/' + std::to_string(high);
  };
  return bound(min, largest_min) + " - " + bound(smallest_max, max);
}

std::int64_t field_of_date(Date date, RuledField which) {
  const Field field = which.field;
  const WeekRule weeks = which.weeks;
  switch (field) {
    case Field::day_of_week:
    case Field::local_day_of_week: return weeks.day_of_week(date.epoch_day());
    case Field::aligned_day_of_week_in_month: return (date.day - 1) % 7 + 1;
    case Field::aligned_day_of_week_in_year: return (date.day_of_year() - 1) % 7 + 1;
    case Field::day_of_month: return date.day;
    case Field::day_of_year: return date.day_of_year();
    case Field::aligned_week_of_month: return (date.day - 1) / 7 + 1;
    case Field::aligned_week_of_year: return (date.day_of_year() - 1) / 7 + 1;
    case Field::month_of_year: return date.month;
    case Field::proleptic_month: return date.proleptic_month();
    case Field::year_of_era: return date.year >= 1 ? date.year : 1 - date.year;
    case Field::year: return date.year;
    case Field::era: return date.year >= 1 ? 1 : 0;
    case Field::day_of_quarter: return date.day_of_quarter();
    case Field::quarter_of_year: return date.quarter();
    case Field::iso_week:
    case Field::local_week: return weeks.week_in(date, weeks.week_based_year(date));
    case Field::iso_week_based_year:
    case Field::local_week_based_year: return weeks.week_based_year(date);
    case Field::week_of_month: return weeks.week_in(date, date.year, date.month);
    case Field::week_of_year: return weeks.week_in(date, date.year);
    default: return date.epoch_day() + day_count_origin(field);
  }
}

std::int64_t field_of_time(std::int64_t nano_of_day, Field field) {
  switch (field) {
    case Field::nano_of_second: return nano_of_day % nanos_per_second;
    case Field::second_of_minute: return nano_of_day / nanos_per_second % 60;
    case Field::minute_of_hour: return nano_of_day / nanos_per_minute % 60;
    case Field::hour_of_day: return nano_of_day / nanos_per_hour;
    default: break;
  }
  const FieldFacts& about = facts(field);
  const std::int64_t value = nano_of_day % nanos_in(about.range_unit) / nanos_in(about.base_unit);
  return value < about.range.min ? about.range.max : value;  // A clock's hour 0 is 12 or 24.
}

Range range_at(Date date, RuledField which) {
  const Field field = which.field;
  const WeekRule weeks = which.weeks;
  const int month_length = days_in_month(date.year, date.month);
  const auto between = [&](Date first, Date last) {
    return Range::of(field_of_date(first, which), field_of_date(last, which));
  };
  switch (field) {
    case Field::day_of_month:
    case Field::aligned_week_of_month:
    case Field::week_of_month:
      return between(Date::of(date.year, date.month, 1), Date::of(date.year, date.month, month_length));
    case Field::day_of_year:
    case Field::week_of_year: return between(Date::of(date.year, 1, 1), Date::of(date.year, 12, 31));
    case Field::year_of_era: return one_to(date.year <= 0 ? max_year + 1 : max_year);
    case Field::day_of_quarter:
      return one_to(Date::clamped(date.year, date.quarter() * 3, 31).day_of_quarter());
    case Field::iso_week:
    case Field::local_week: return one_to(weeks.weeks_in(weeks.week_based_year(date)));
    default: return facts(field).range;
  }
}

}  // namespace sluice::datetime
