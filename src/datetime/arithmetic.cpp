#include "datetime/arithmetic.hpp"

#include <algorithm>

namespace sluice::datetime {
namespace {

Date with_week_based_year(Checks& checks, Date from, WeekRule weeks, std::int64_t year) {
  const std::int64_t week = std::min(weeks.week_in(from, weeks.week_based_year(from)), weeks.weeks_in(year));
  return checks.date_of_epoch(weeks.first_week(year) + (week - 1) * 7 + weeks.day_of_week(from.epoch_day()) -
                              1);
}

Date with_date_field(Checks& checks, Date from, RuledField field, std::int64_t value) {
  const auto in_year = [&](std::int64_t year) {
    return Date::clamped(checks.valid(Field::year, year), from.month, from.day);
  };
  const std::int64_t change = value - field_of_date(from, field);
  switch (field.field) {
    case Field::day_of_month: return checks.date(from.year, from.month, value);
    case Field::day_of_year: return checks.date_of_year(from.year, value);
    case Field::year_of_era: return in_year(from.year >= 1 ? value : 1 - value);
    case Field::era: return change == 0 ? from : in_year(1 - std::int64_t{from.year});
    case Field::iso_week_based_year:
    case Field::local_week_based_year: return with_week_based_year(checks, from, field.weeks, value);
    default: break;
  }
  const UnitFacts& unit = facts(facts(field.field).base_unit);
  if (unit.months > 0) return plus_months(checks, from, change * unit.months);
  return checks.date_of_epoch(from.epoch_day() + change * (unit.seconds / seconds_per_day));
}

std::int64_t with_time_field(std::int64_t from, Field field, std::int64_t value) {
  const FieldFacts& about = facts(field);
  const std::int64_t unit = nanos_in(about.base_unit);
  const std::int64_t span = nanos_in(about.range_unit);
  const std::int64_t kept_below = about.base_unit < Unit::seconds ? 0 : from % unit;
  return from - from % span + value * unit % span + kept_below;
}

Temporal plus_nanos(Checks& checks, const Temporal& from, Wide nanos) {
  if (from.shape == Shape::instant)
    return Temporal::instant(checks, from.epoch_second(), nanos + from.nano());
  const Wide total = nanos + from.time;
  const std::int64_t time = floor_mod(static_cast<std::int64_t>(total % nanos_per_day), nanos_per_day);
  Temporal result = from;
  result.time = time;
  if (from.has(Shape::local_date) && total != time)
    result.date = checks.date_of_epoch(from.date.epoch_day() + (total - time) / nanos_per_day);
  return from.zone.rules() != nullptr ? result.seen_in(checks, from.zone) : result;
}

}  // namespace

Temporal with_local(const Temporal& from, Date date, std::int64_t time) {
  if (from.shape == Shape::zoned) return Temporal::in_zone(date, time, from.zone, from.offset);
  if (from.shape == Shape::instant) return {Shape::instant, 0, date, time};
  return Temporal::of(from.shape, date, time, from.offset);
}

Temporal with(Checks& checks, const Temporal& from, RuledField field, std::int64_t value) {
  if (field.field != Field::instant_seconds) value = checks.valid(field, value);
  if (!from.supports(field.field)) checks.unsupported(field);
  if (!checks) return from;
  if (is_time_based(field.field))
    return with_local(from, from.date, with_time_field(from.time, field.field, value));
  if (is_date_based(field.field))
    return with_local(from, with_date_field(checks, from.date, field, value), from.time);
  if (field.field == Field::instant_seconds) {
    const Temporal instant = Temporal::instant(checks, value, from.nano());
    return from.shape == Shape::instant ? instant : instant.seen_in(checks, from.zone).as(checks, from.shape);
  }
  const auto offset = static_cast<std::int32_t>(value);
  if (from.shape != Shape::zoned) return Temporal::of(from.shape, from.date, from.time, offset);
  return from.zone.around_local(from.local_second()).allows(offset)
             ? Temporal::in_zone(from.date, from.time, from.zone, offset)
             : from;
}

Date plus_months(Checks& checks, Date from, Wide months) {
  const std::int64_t month = checks.to_long(from.proleptic_month() + months);
  return Date::clamped(checks.valid(Field::year, floor_div(month, 12)), floor_mod(month, 12) + 1, from.day);
}

Temporal plus(Checks& checks, const Temporal& from, Wide amount, Unit unit) {
  if (!from.supports(unit)) {
    checks.unsupported(unit);
    return from;
  }
  if (is_time_based(unit) || from.shape == Shape::instant)
    return plus_nanos(checks, from, amount * nanos_in(unit));
  if (unit == Unit::eras || unit == Unit::week_based_years) {
    const Field field = unit == Unit::eras ? Field::era : Field::iso_week_based_year;
    return with(checks, from, field, checks.to_long(from[field] + amount));
  }
  const Date date =
      facts(unit).months > 0
          ? plus_months(checks, from.date, amount * facts(unit).months)
          : checks.date_of_epoch(from.date.epoch_day() + amount * (unit == Unit::weeks ? 7 : 1));
  return with_local(from, date, from.time);
}

std::int64_t until(Checks& checks, const Temporal& from, const Temporal& to, Unit unit) {
  Temporal end = to.as(checks, from.shape);
  if (!from.supports(unit)) checks.unsupported(unit);
  if (!checks) return 0;
  if (is_time_based(unit) || from.shape == Shape::instant)
    return checks.to_long((end.epoch_nano() - from.epoch_nano()) / nanos_in(unit));

  if (from.has(Shape::offset)) end = end.seen_in(checks, from.zone);
  if (unit == Unit::week_based_years)
    return end[Field::iso_week_based_year] - from[Field::iso_week_based_year];
  // A last day that is not whole does not count.
  std::int64_t last_day = end.date.epoch_day();
  const std::int64_t first_day = from.date.epoch_day();
  if (last_day > first_day && end.time < from.time) --last_day;
  if (last_day < first_day && end.time > from.time) ++last_day;
  const Date last = Date::of_epoch_day(last_day);
  if (unit == Unit::eras) return field_of_date(last, Field::era) - from[Field::era];
  if (facts(unit).months == 0) return (last_day - first_day) / (unit == Unit::weeks ? 7 : 1);
  const auto packed = [](Date date) { return date.proleptic_month() * 32 + date.day; };
  return (packed(last) - packed(from.date)) / 32 / facts(unit).months;
}

Temporal truncated(Checks& checks, const Temporal& from, Unit unit) {
  if (unit <= Unit::days) return with_local(from, from.date, from.time - from.time % nanos_in(unit));
  checks.fail(errors::unsupported_temporal_type, "Unit is too large to be used for truncation");
  return from;
}

}  // namespace sluice::datetime
