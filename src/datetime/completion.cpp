#include "datetime/completion.hpp"

#include "datetime/arithmetic.hpp"

namespace sluice::datetime {
namespace {

class Completion {
 public:
  Completion(Checks& checks, const Parsed& parsed, const ReadContext& context)
      : checks_(checks), parsed_(parsed), context_(context) {}

  Temporal run() {
    if (!has_year() && !has_week_year() && !has(Field::instant_seconds)) return in_current_year();
    const Zone zone = parsed_.zone_or_offset(checks_).value_or(context_.zone);
    const Date date = has_whole_date() ? whole_date() : first_date();
    const Temporal zoned =
        parsed_.time ? Temporal::in_zone(date, *parsed_.time, zone) : Temporal::start_of_day(date, zone);
    return zoned.seen_in(checks_, context_.zone);
  }

 private:
  [[nodiscard]] bool has(Field field) const { return parsed_.supports(field); }
  std::int64_t get(Field field) { return parsed_.get_valid(checks_, {field, context_.locale.weeks}); }

  [[nodiscard]] bool has_year() const { return has(Field::year) || has(Field::year_of_era); }
  [[nodiscard]] bool has_week_year() const {
    return has(Field::local_week_based_year) || has(Field::iso_week_based_year);
  }
  [[nodiscard]] bool has_month_day() const { return has(Field::month_of_year) && has(Field::day_of_month); }
  [[nodiscard]] bool has_whole_date() const {
    return has_year() && (has_month_day() || has(Field::day_of_year));
  }
  std::int64_t year() { return has_year() ? get(has(Field::year) ? Field::year : Field::year_of_era) : 1970; }

  /// Any zone in the text is lost, and a day past the month's end becomes its last.
  Temporal in_current_year() {
    const std::int64_t nano = has(Field::nano_of_second) ? get(Field::nano_of_second) : 0;
    const std::int64_t hour = has(Field::hour_of_day) ? get(Field::hour_of_day) : 0;
    const std::int64_t day = has(Field::day_of_month) ? get(Field::day_of_month) : 1;
    const std::int64_t month = has(Field::month_of_year) ? get(Field::month_of_year) : 1;
    return Temporal::in_zone(Date::clamped(context_.current_year, month, day),
                             parsed_.time.value_or(hour * nanos_per_hour + nano), context_.zone, 0);
  }

  Date whole_date() {
    if (parsed_.date) return *parsed_.date;
    const std::int64_t given_year = year();
    if (!has_month_day()) return checks_.date_of_year(given_year, get(Field::day_of_year));
    const std::int64_t month = get(Field::month_of_year);
    return checks_.date(given_year, month, get(Field::day_of_month));
  }

  /// The first day of the week, month or year that is all the text gives.
  Date first_date() {
    // Java takes a year and a weekday for a week-based date, and then misses the day.
    if (parsed_.time && has(Field::year) && has(Field::day_of_week) && !has_week_year())
      checks_.unsupported(Field::day_of_year);
    const bool by_calendar = has(Field::month_of_year) || (has_year() && !parsed_.time);
    if (has_week_year() && (parsed_.time || !by_calendar)) return first_of_week();
    if (!by_calendar) return {};
    const std::int64_t given_year = year();
    const std::int64_t month = has(Field::month_of_year) ? get(Field::month_of_year) : 1;
    return checks_.date(given_year, month, has_month_day() ? get(Field::day_of_month) : 1);
  }

  Date first_of_week() {
    const bool local = has(Field::local_week_based_year);
    const WeekRule weeks = local ? context_.locale.weeks : WeekRule{};
    const Field week = local ? Field::local_week : Field::iso_week;
    const std::int64_t first =
        weeks.first_week(get(local ? Field::local_week_based_year : Field::iso_week_based_year));
    return checks_.date_of_epoch(first + (has(week) ? 7 * (get(week) - 1) : 0));
  }

  Checks& checks_;
  const Parsed& parsed_;
  const ReadContext& context_;
};

}  // namespace

bool complete_plain(const Parsed& unresolved, const ReadContext& context, Temporal& out) {
  constexpr std::uint64_t needed = mask_of(Field::month_of_year, Field::day_of_month, Field::hour_of_day,
                                           Field::minute_of_hour, Field::second_of_minute);
  constexpr std::uint64_t allowed = needed | mask_of(Field::nano_of_second, Field::offset_seconds);
  const Fields& fields = unresolved.fields;
  // Java checks a weekday only against a year that it has resolved, which it does for `uuuu` but not `yyyy`.
  const std::uint64_t others = fields.present() & ~allowed;
  const bool year_fits =
      others == mask_of(Field::year) || (others & ~mask_of(Field::year_of_era, Field::day_of_week)) == 0;
  if ((fields.present() & needed) != needed || !year_fits || unresolved.day_period != nullptr) return false;

  const auto below = [](std::int64_t value, std::int64_t limit) { return value >= 0 && value < limit; };
  const bool has_year = (others & ~mask_of(Field::day_of_week)) != 0;
  const std::int64_t year =
      fields.get_or(Field::year_of_era, fields.get_or(Field::year, context.current_year));
  const std::int64_t nano = fields.get_or(Field::nano_of_second, 0);
  const std::int64_t offset = fields.get_or(Field::offset_seconds, 0);
  if (!below(year - 1, 9999) ||
      !is_valid_date(year, fields[Field::month_of_year], fields[Field::day_of_month]) ||
      !below(fields[Field::hour_of_day], 24) || !below(fields[Field::minute_of_hour], 60) ||
      !below(fields[Field::second_of_minute], 60) || !below(nano, nanos_per_second) ||
      std::abs(offset) > max_offset) {
    return false;
  }

  const Date date = Date::of(year, fields[Field::month_of_year], fields[Field::day_of_month]);
  const std::int64_t time = ((fields[Field::hour_of_day] * 60 + fields[Field::minute_of_hour]) * 60 +
                             fields[Field::second_of_minute]) *
                                nanos_per_second +
                            nano;
  if (!has_year || !(unresolved.zone || fields.has(Field::offset_seconds))) {
    out = Temporal::in_zone(date, time, context.zone, has_year ? std::nullopt : std::optional(0));
  } else {
    Checks unfailing(context.arena);
    out = Temporal::in_zone(date, time,
                            unresolved.zone.value_or(Zone::fixed(static_cast<std::int32_t>(offset))))
              .seen_in(unfailing, context.zone);
  }
  return true;
}

Temporal complete(Checks& checks, const Parsed& resolved, const ReadContext& context) {
  return Completion(checks, resolved, context).run();
}

}  // namespace sluice::datetime
