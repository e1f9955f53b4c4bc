// The Resolver's steps for dates.

#include <algorithm>

#include "datetime/arithmetic.hpp"
#include "datetime/resolver.hpp"

namespace sluice::datetime {

void Resolver::set_date(Date date) {
  if (parsed_.date && *parsed_.date != date) {
    const auto text = [&](Date one) { return Temporal::of(Shape::local_date, one).text(checks_.arena()); };
    checks_.fail(errors::date_time, "Conflict found: Fields resolved to two different dates: {} {}",
                 text(*parsed_.date), text(date));
  }
  parsed_.date = date;
}

void Resolver::resolve_year() {
  if (fields_.has(Field::proleptic_month)) {
    const std::int64_t month = take(Field::proleptic_month);
    derive(Field::month_of_year, floor_mod(month, 12) + 1);
    derive(Field::year, floor_div(month, 12));
  }
  if (!fields_.has(Field::year_of_era)) return;
  const std::int64_t year = take(Field::year_of_era);
  // A strict formatter does not guess the era.
  if (strict() && !fields_.has(Field::era) && !fields_.has(Field::year))
    return fields_.set(Field::year_of_era, year);
  const bool current_era =
      fields_.has(Field::era) ? take_valid(Field::era) == 1 : fields_.get_or(Field::year, 1) > 0;
  derive(Field::year, current_era ? year : checks_.to_long(1 - Wide{year}));
}

void Resolver::resolve_date() {
  if (fields_.has(Field::epoch_day)) return set_date(checks_.date_of_epoch(fields_.take(Field::epoch_day)));
  resolve_year();
  if (!fields_.has(Field::year)) return;
  const auto has_week = [&](Field week, Field aligned_day) {
    return fields_.has(week, aligned_day) || fields_.has(week, Field::day_of_week);
  };
  if (fields_.has(Field::month_of_year, Field::day_of_month)) {
    const std::int64_t year = take_valid(Field::year);
    const std::int64_t month = take(Field::month_of_year);
    const std::int64_t day = take(Field::day_of_month);
    if (!lenient())
      return set_date(strict() ? checks_.date(year, month, day) : Date::clamped(year, month, day));
    set_date(checks_.date_of_epoch(plus_months(checks_, Date::of(year, 1, 1), Wide{month} - 1).epoch_day() +
                                   Wide{day} - 1));
  } else if (fields_.has(Field::month_of_year) &&
             has_week(Field::aligned_week_of_month, Field::aligned_day_of_week_in_month)) {
    resolve_aligned_week(Field::aligned_week_of_month, Field::aligned_day_of_week_in_month, true);
  } else if (fields_.has(Field::day_of_year)) {
    const std::int64_t year = take_valid(Field::year);
    const std::int64_t day = take(Field::day_of_year);
    set_date(lenient() ? checks_.date_of_epoch(Date::of(year, 1, 1).epoch_day() + Wide{day} - 1)
                       : checks_.date_of_year(year, day));
  } else if (has_week(Field::aligned_week_of_year, Field::aligned_day_of_week_in_year)) {
    resolve_aligned_week(Field::aligned_week_of_year, Field::aligned_day_of_week_in_year, false);
  }
}

/// Strictly, a week must not lead out of its year, or of its month unless that is 0.
void Resolver::check_period(Date date, std::int64_t year, std::int64_t month) {
  if (strict() && (month != 0 ? date.month != month : date.year != year)) {
    checks_.fail(errors::date_time, "Strict mode rejected resolved date as it is in a different {}",
                 month != 0 ? "month" : "year");
  }
  set_date(date);
}

void Resolver::resolve_aligned_week(Field week, Field aligned_day, bool in_month) {
  const std::int64_t year = take_valid(Field::year);
  const std::int64_t month = in_month ? take_valid(Field::month_of_year) : 0;
  const std::int64_t first = Date::of(year, std::max<std::int64_t>(month, 1), 1).epoch_day();
  const Wide start = first + (Wide{take(week)} - 1) * 7;
  const Wide days = fields_.has(aligned_day)
                        ? Wide{take(aligned_day)} - 1
                        : floor_mod(take_valid(Field::day_of_week) - weekday_of(first), 7);
  check_period(checks_.date_of_epoch(start + days), year, month);
}

void Resolver::resolve_week(Field week_field, Field year_field) {
  const WeekRule weeks = RuledField(week_field, parsed_.weeks).weeks;
  const std::int64_t year = take_valid(year_field);
  const std::int64_t days = floor_mod(take_valid(Field::day_of_week) - weeks.first_day, 7);
  const std::int64_t month = week_field == Field::week_of_month ? take_valid(Field::month_of_year) : 0;
  if (week_field == Field::iso_week && strict() && fields_[week_field] != 1) {
    checks_.valid(week_field, fields_[week_field], Range::of(1, weeks.weeks_in(year)));
  }
  std::int64_t week = take(week_field);
  if (week_field == Field::local_week && !lenient())
    week = std::min<std::int64_t>(week, weeks.weeks_in(year));

  const Date date = checks_.date_of_epoch(weeks.first_week(year, std::max<std::int64_t>(month, 1)) +
                                          (Wide{week} - 1) * 7 + days);
  year_field == Field::year ? check_period(date, year, month) : set_date(date);
}

void Resolver::resolve_other_dates() {
  if (fields_.present() < mask_of(Field::day_of_quarter)) return;
  if (fields_.has(Field::local_day_of_week)) {
    fields_.set(Field::day_of_week,
                (parsed_.weeks.first_day + take_valid(Field::local_day_of_week) - 2) % 7 + 1);
    resolve_date();
  }
  const auto try_week = [&](Field week, Field year, bool allowed = true) {
    if (allowed && fields_.has(week, year, Field::day_of_week)) resolve_week(week, year);
  };
  try_week(Field::week_of_month, Field::year, fields_.has(Field::month_of_year));
  try_week(Field::week_of_year, Field::year);
  try_week(Field::local_week, Field::local_week_based_year, !fields_.has(Field::year));
  try_week(Field::iso_week, Field::iso_week_based_year);
  if (fields_.has(Field::year, Field::quarter_of_year, Field::day_of_quarter)) {
    const Date new_year = Date::of(take_valid(Field::year), 1, 1);
    const Date first = plus_months(checks_, new_year, (Wide{take(Field::quarter_of_year)} - 1) * 3);
    if (strict())
      checks_.valid(Field::day_of_quarter, fields_[Field::day_of_quarter],
                    range_at(first, Field::day_of_quarter));
    set_date(checks_.date_of_epoch(first.epoch_day() + Wide{take(Field::day_of_quarter)} - 1));
  }
  for (const Field field : {Field::julian_day, Field::modified_julian_day, Field::rata_die}) {
    if (fields_.has(field)) set_date(checks_.date_of_epoch(Wide{take(field)} - day_count_origin(field)));
  }
}

}  // namespace sluice::datetime
