#include "painless/library/time/legacy.hpp"

namespace sluice::painless::java_time {
namespace {

/// Calendar's field numbers.
enum Part : std::int32_t {
  era,
  year,
  month,
  week_of_year,
  week_of_month,
  day_of_month,
  day_of_year,
  day_of_week,
  day_of_week_in_month,
  am_pm,
  hour,
  hour_of_day,
  minute,
  second,
  millisecond,
  zone_offset,
  dst_offset,
  part_count,
};

constexpr std::array<Field, zone_offset> fields{Field::era,
                                                Field::year_of_era,
                                                Field::month_of_year,
                                                Field::local_week,
                                                Field::week_of_month,
                                                Field::day_of_month,
                                                Field::day_of_year,
                                                Field::local_day_of_week,
                                                Field::aligned_week_of_month,
                                                Field::ampm_of_day,
                                                Field::hour_of_ampm,
                                                Field::hour_of_day,
                                                Field::minute_of_hour,
                                                Field::second_of_minute,
                                                Field::milli_of_second};

/// A lenient Gregorian calendar, whose weeks start on Sunday. As in Java, what is set is carried over only
/// when next read, so that setting the month and then the day never passes through a day that does not exist.
class Calendar final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.GregorianCalendar"};

  explicit Calendar(const TimeZone& time_zone) : Object(object_type), zone(time_zone) {}

  [[nodiscard]] Value clone(Arena& arena) const override { return arena.make<Calendar>(*this); }

  [[nodiscard]] Value stored_form(Arena& arena) const override {
    Checks checks(arena);
    return LegacyDate(Calendar(*this).millis(checks)).stored_form(arena);
  }

  void move_to(Arena& arena, std::int64_t epoch_milli) {
    millis_ = epoch_milli;
    const Temporal local = local_time_of(arena, epoch_milli, zone.zone);
    years_ = local.date.year;
    months_ = local.date.month - 1;
    days_ = local.date.day - 1;
    clock_ = {local[Field::hour_of_day], local[Field::minute_of_hour], local[Field::second_of_minute],
              local[Field::milli_of_second]};
  }

  std::int64_t millis(Checks& checks) {
    if (!millis_) {
      const std::int64_t milli_of_day = ((clock_[0] * 60 + clock_[1]) * 60 + clock_[2]) * 1000 + clock_[3];
      const Temporal first =
          Temporal::of(Shape::local_date_time, plus_months(checks, checks.date(years_, 1, 1), months_));
      const Temporal local = plus(checks, plus(checks, first, days_, Unit::days), milli_of_day, Unit::millis);
      move_to(checks.arena(), millis_of_local(checks, local.date, local.time, zone.zone));
    }
    return millis_.value_or(0);
  }

  Temporal local(Checks& checks) { return local_time_of(checks.arena(), millis(checks), zone.zone); }

  std::int32_t get(Checks& checks, std::int32_t part) {
    const Temporal now = local(checks);
    const std::int32_t saving = zone.zone.saving_at(now.epoch_second());
    if (part == zone_offset || part == dst_offset)
      return (part == dst_offset ? saving : now.offset - saving) * 1000;
    return static_cast<std::int32_t>(now[field_of(checks, part)]) - (part == month ? 1 : 0);
  }

  void set(Checks& checks, std::int32_t part, std::int32_t value) {
    if (part == year) {
      years_ = value;
    } else if (part == month) {
      months_ = value;
    } else if (part == day_of_month || part == day_of_year) {
      days_ = std::int64_t{value} - 1;
      if (part == day_of_year) months_ = 0;
    } else if (part >= hour_of_day && part <= millisecond) {
      clock_[part - hour_of_day] = value;
    } else {
      const Unit unit = facts(field_of(checks, part).field).base_unit;
      if (unit == Unit::eras)
        checks.fail(errors::unsupported_operation, "Calendar.set(ERA) is not supported");
      const std::int64_t change = std::int64_t{value} - get(checks, part);
      (is_time_based(unit) ? clock_[0] : days_) +=
          change * facts(unit).seconds / (is_time_based(unit) ? 3600 : datetime::seconds_per_day);
    }
    millis_.reset();
  }

  static RuledField field_of(Checks& checks, std::int32_t part) {
    if (part >= 0 && part < zone_offset) return {fields[part], datetime::sunday_weeks};
    checks.fail(errors::array_index_out_of_bounds, "Index {} out of bounds for length {}", part,
                std::int32_t{part_count});
    return Field::year;
  }

  /// Keeps the instant, unless fields have been set since it was last read.
  void change_zone(Arena& arena, const TimeZone& other) {
    zone = other;
    if (millis_) move_to(arena, *millis_);
  }

  TimeZone zone;

 private:
  std::optional<std::int64_t> millis_;
  std::int64_t years_ = 1970;
  std::int64_t months_ = 0;
  std::int64_t days_ = 0;
  std::array<std::int64_t, 4> clock_{};
};

using Int = std::int32_t;

Calendar* calendar_in(Context& context, const TimeZone& zone) {
  auto* calendar = context.arena().make<Calendar>(zone);
  calendar->move_to(context.arena(), current_millis(context));
  return calendar;
}

Calendar* calendar_now(Context& context) { return calendar_in(context, {}); }

/// Sets the year, month, day, hour, minute and second, as far as they are given.
template <class... Values>
Status set_parts(Context& context, Calendar& self, Values... values) {
  constexpr std::array parts{year, month, day_of_month, hour_of_day, minute, second};
  Checks checks(context.arena());
  std::size_t index = 0;
  (self.set(checks, parts[index++], values), ...);
  return checks.status();
}

template <class... Values>
Result<Calendar*> calendar_of(Context& context, Values... values) {
  auto* calendar = context.arena().make<Calendar>(TimeZone{});
  const Status status = set_parts(context, *calendar, values...);
  return status ? Result<Calendar*>(calendar) : status;
}

Status set(Context& context, Calendar& self, Int part, Int value) {
  Checks checks(context.arena());
  self.set(checks, part, value);
  return checks.status();
}

Status add(Context& context, Calendar& self, Int part, Int amount) {
  Checks checks(context.arena());
  const Unit unit = facts(Calendar::field_of(checks, part).field).base_unit;
  const std::int64_t millis = to_epoch_milli(checks, plus(checks, self.local(checks), amount, unit));
  if (checks) self.move_to(context.arena(), millis);
  return checks.status();
}

Int get(Checks& checks, Calendar& self, Int part) { return self.get(checks, part); }

Int get_actual_maximum(Checks& checks, Calendar& self, Int part) {
  return static_cast<Int>(self.local(checks).range(checks, Calendar::field_of(checks, part)).max) -
         (part == month ? 1 : 0);
}

void clear(Calendar& self) { self = Calendar(self.zone); }
Calendar* clone(Context& context, const Calendar& self) { return context.arena().make<Calendar>(self); }
std::int64_t get_millis(Checks& checks, Calendar& self) { return self.millis(checks); }
LegacyDate* get_time(Checks& checks, Calendar& self) {
  return checks.arena().make<LegacyDate>(self.millis(checks));
}
TimeZone get_time_zone(const Calendar& self) { return self.zone; }
void set_millis(Context& context, Calendar& self, std::int64_t millis) {
  self.move_to(context.arena(), millis);
}
void set_time(Context& context, Calendar& self, const LegacyDate& date) {
  set_millis(context, self, date.millis);
}
void set_time_zone(Context& context, Calendar& self, const TimeZone& zone) {
  self.change_zone(context.arena(), zone);
}
Instant to_instant(Checks& checks, Calendar& self) { return instant_of_millis(checks, self.millis(checks)); }
ZonedDateTime to_zoned(Checks& checks, Calendar& self) { return self.local(checks); }
bool after(Checks& checks, Calendar& self, Calendar& other) {
  return self.millis(checks) > other.millis(checks);
}
bool before(Checks& checks, Calendar& self, Calendar& other) { return after(checks, other, self); }
Int compare_to(Checks& checks, Calendar& self, Calendar& other) {
  return (after(checks, self, other) ? 1 : 0) - (before(checks, self, other) ? 1 : 0);
}

constexpr Member calendar_members[] = {
    constant("ERA", Int{era}, {"Calendar.ERA", "0"}),
    constant("YEAR", Int{year}, {"Calendar.YEAR", "1"}),
    constant("MONTH", Int{month}, {"Calendar.MONTH", "2"}),
    constant("WEEK_OF_YEAR", Int{week_of_year}, {"Calendar.WEEK_OF_YEAR", "3"}),
    constant("WEEK_OF_MONTH", Int{week_of_month}, {"Calendar.WEEK_OF_MONTH", "4"}),
    constant("DAY_OF_MONTH", Int{day_of_month}, {"Calendar.DAY_OF_MONTH", "5"}),
    constant("DAY_OF_YEAR", Int{day_of_year}, {"Calendar.DAY_OF_YEAR", "6"}),
    constant("DAY_OF_WEEK", Int{day_of_week}, {"Calendar.DAY_OF_WEEK", "7"}),
    constant("DAY_OF_WEEK_IN_MONTH", Int{day_of_week_in_month}, {"Calendar.DAY_OF_WEEK_IN_MONTH", "8"}),
    constant("AM_PM", Int{am_pm}, {"Calendar.AM_PM", "9"}),
    constant("HOUR", Int{hour}, {"Calendar.HOUR", "10"}),
    constant("HOUR_OF_DAY", Int{hour_of_day}, {"Calendar.HOUR_OF_DAY", "11"}),
    constant("MINUTE", Int{minute}, {"Calendar.MINUTE", "12"}),
    constant("SECOND", Int{second}, {"Calendar.SECOND", "13"}),
    constant("MILLISECOND", Int{millisecond}, {"Calendar.MILLISECOND", "14"}),
    constant("ZONE_OFFSET", Int{zone_offset}, {"Calendar.ZONE_OFFSET", "15"}),
    constant("DST_OFFSET", Int{dst_offset}, {"Calendar.DST_OFFSET", "16"}),
    constant("DATE", Int{day_of_month}, {"Calendar.DATE", "5"}),
    constant("AM", 0, {"Calendar.AM", "0"}),
    constant("PM", 1, {"Calendar.PM", "1"}),
    constant("JANUARY", 0, {"Calendar.JANUARY", "0"}),
    constant("FEBRUARY", 1, {"Calendar.FEBRUARY", "1"}),
    constant("MARCH", 2, {"Calendar.MARCH", "2"}),
    constant("APRIL", 3, {"Calendar.APRIL", "3"}),
    constant("MAY", 4, {"Calendar.MAY", "4"}),
    constant("JUNE", 5, {"Calendar.JUNE", "5"}),
    constant("JULY", 6, {"Calendar.JULY", "6"}),
    constant("AUGUST", 7, {"Calendar.AUGUST", "7"}),
    constant("SEPTEMBER", 8, {"Calendar.SEPTEMBER", "8"}),
    constant("OCTOBER", 9, {"Calendar.OCTOBER", "9"}),
    constant("NOVEMBER", 10, {"Calendar.NOVEMBER", "10"}),
    constant("DECEMBER", 11, {"Calendar.DECEMBER", "11"}),
    constant("SUNDAY", 1, {"Calendar.SUNDAY", "1"}),
    constant("MONDAY", 2, {"Calendar.MONDAY", "2"}),
    constant("TUESDAY", 3, {"Calendar.TUESDAY", "3"}),
    constant("WEDNESDAY", 4, {"Calendar.WEDNESDAY", "4"}),
    constant("THURSDAY", 5, {"Calendar.THURSDAY", "5"}),
    constant("FRIDAY", 6, {"Calendar.FRIDAY", "6"}),
    constant("SATURDAY", 7, {"Calendar.SATURDAY", "7"}),
    static_method<calendar_now>("getInstance", {"Calendar.getInstance().get(Calendar.YEAR) > 1970", "true"}),
    static_method<calendar_in>(
        "getInstance", {"Calendar.getInstance(TimeZone.getTimeZone('CET')).getTimeZone().getID()", "CET"}),
    method<add>("add", {"def c = new GregorianCalendar(2021, 0, 31); c.add(Calendar.MONTH, 1); c.toInstant()",
                        "2021-02-28T00:00:00Z"}),
    method<checked<after>>(
        "after",
        {"def c = new GregorianCalendar(2021, 0, 31); c.after(new GregorianCalendar(2020, 0, 1))", "true"}),
    method<checked<before>>(
        "before",
        {"def c = new GregorianCalendar(2021, 0, 31); c.before(new GregorianCalendar(2020, 0, 1))", "false"}),
    method<clear>("clear",
                  {"def c = new GregorianCalendar(2021, 0, 31); c.clear(); c.getTimeInMillis()", "0"}),
    method<clone>("clone", {"def c = new GregorianCalendar(2021, 0, 31); c.clone().getTime()",
                            "Sun Jan 31 00:00:00 UTC 2021"}),
    method<checked<compare_to>>("compareTo",
                                {"def c = new GregorianCalendar(2021, 0, 31); c.compareTo(c)", "0"}),
    method<checked<get>>("get",
                         {"def c = new GregorianCalendar(2021, 0, 31); c.get(Calendar.WEEK_OF_YEAR)", "6"}),
    method<checked<get_actual_maximum>>(
        "getActualMaximum",
        {"def c = new GregorianCalendar(2021, 0, 31); c.getActualMaximum(Calendar.DAY_OF_MONTH)", "31"}),
    method<checked<get_time>>("getTime", {"def c = new GregorianCalendar(2021, 0, 31); c.getTime()",
                                          "Sun Jan 31 00:00:00 UTC 2021"}),
    method<checked<get_millis>>(
        "getTimeInMillis",
        {"def c = new GregorianCalendar(2021, 0, 31); c.getTimeInMillis()", "1612051200000"}),
    method<get_time_zone>(
        "getTimeZone", {"def c = new GregorianCalendar(2021, 0, 31); c.getTimeZone().getRawOffset()", "0"}),
    method<set>("set", {"def c = new GregorianCalendar(2021, 0, 31); c.set(Calendar.MONTH, 1); "
                        "c.set(Calendar.DATE, 5); c.toInstant()",
                        "2021-02-05T00:00:00Z"}),
    method<set_parts<Int, Int, Int>>(
        "set", {"def c = new GregorianCalendar(2021, 0, 31); c.set(2020, 12, 32); c.toInstant()",
                "2021-02-01T00:00:00Z"}),
    method<set_parts<Int, Int, Int, Int, Int>>(
        "set", {"def c = new GregorianCalendar(2021, 0, 31); c.set(2020, 0, 1, 25, 0); c.toInstant()",
                "2020-01-02T01:00:00Z"}),
    method<set_parts<Int, Int, Int, Int, Int, Int>>(
        "set", {"def c = new GregorianCalendar(2021, 0, 31); c.set(2020, 0, 1, 0, 0, -1); c.toInstant()",
                "2019-12-31T23:59:59Z"}),
    method<set_time>(
        "setTime",
        {"def c = new GregorianCalendar(2021, 0, 31); c.setTime(new Date(0)); c.get(Calendar.DAY_OF_WEEK)",
         "5"}),
    method<set_millis>(
        "setTimeInMillis",
        {"def c = new GregorianCalendar(2021, 0, 31); c.setTimeInMillis(1500); c.get(Calendar.MILLISECOND)",
         "500"}),
    method<set_time_zone>("setTimeZone", {"def c = new GregorianCalendar(2021, 0, 31); "
                                          "c.setTimeZone(TimeZone.getTimeZone('JST')); c.toInstant()",
                                          "2021-01-30T15:00:00Z"}),
    method<checked<to_instant>>(
        "toInstant", {"def c = new GregorianCalendar(2021, 0, 31); c.toInstant()", "2021-01-31T00:00:00Z"}),
};

constexpr Member gregorian_calendar_members[] = {
    constructor<calendar_now>({"new GregorianCalendar().getTimeInMillis() > 0", "true"}),
    constructor<calendar_in>(
        {"new GregorianCalendar(TimeZone.getTimeZone('JST')).get(Calendar.ZONE_OFFSET)", "32400000"}),
    constructor<calendar_of<Int, Int, Int>>(
        {"new GregorianCalendar(2021, 2, 14).toInstant()", "2021-03-14T00:00:00Z"}),
    constructor<calendar_of<Int, Int, Int, Int, Int>>(
        {"new GregorianCalendar(2021, 2, 14, 9, 26).toInstant()", "2021-03-14T09:26:00Z"}),
    constructor<calendar_of<Int, Int, Int, Int, Int, Int>>(
        {"new GregorianCalendar(2021, 2, 14, 9, 26, 53).toInstant()", "2021-03-14T09:26:53Z"}),
    method<checked<to_zoned>>(
        "toZonedDateTime",
        {"new GregorianCalendar(2021, 2, 14).toZonedDateTime().toLocalDate()", "2021-03-14"}),
};

}  // namespace

extern constexpr Class calendar_class{
    .name = "java.util.Calendar", .extends = "Comparable", .members = calendar_members};
extern constexpr Class gregorian_calendar_class{
    .name = "java.util.GregorianCalendar", .extends = "Calendar", .members = gregorian_calendar_members};

}  // namespace sluice::painless::java_time
