// TemporalAdjusters and TemporalQueries. Both make functions of one date.

#include "painless/library/time/bindings.hpp"

namespace sluice::painless::java_time {
namespace {

class Adjuster final : public Function {
 public:
  static constexpr ObjectType object_type{"java.time.temporal.TemporalAdjuster"};

  /// The epoch day to which a date moves.
  using Move = std::int64_t (*)(Date from, int weekday, std::int64_t count);

  Adjuster(Move move, int weekday, std::int64_t count)
      : Function(object_type), move_(move), weekday_(weekday), count_(count) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    const Result<Temporal> target = convert<Temporal>(context, arguments.empty() ? Value() : arguments[0]);
    if (!target) return target.error();
    Checks checks(context.arena());
    if (!target->has(Shape::local_date)) checks.unsupported(Field::day_of_month);
    const Temporal moved = with(checks, *target, Field::epoch_day, move_(target->date, weekday_, count_));
    return Binding<Result<Temporal>>::to(context, checks.result(moved));
  }

 private:
  Move move_;
  int weekday_;
  std::int64_t count_;
};

/// The first day of this month or year (`count` 0) or the next (1), or the last day of this one (-1).
template <bool of_year>
std::int64_t boundary(Date from, int /*weekday*/, std::int64_t count) {
  const std::int64_t first = Date::of(from.year, of_year ? 1 : from.month, 1).epoch_day();
  const int length =
      of_year ? datetime::days_in_year(from.year) : datetime::days_in_month(from.year, from.month);
  return count == 0 ? first : first + length - (count < 0 ? 1 : 0);
}

std::int64_t on_or_after(std::int64_t day, int weekday) {
  return day + datetime::floor_mod(weekday - datetime::weekday_of(day), 7);
}

/// The weekday within the seven days that start `count` days away.
std::int64_t nearby(Date from, int weekday, std::int64_t count) {
  return on_or_after(from.epoch_day() + count, weekday);
}

/// The month's `count`th such weekday, from its end if negative.
std::int64_t in_month(Date from, int weekday, std::int64_t count) {
  return on_or_after(boundary<false>(from, 0, count < 0 ? 1 : 0), weekday) +
         7 * (count < 0 ? count : count - 1);
}

template <bool of_year, int count>
const Adjuster* to_boundary(Context& context) {
  return context.arena().make<Adjuster>(boundary<of_year>, 0, count);
}

template <Adjuster::Move move, int count>
const Adjuster* to_weekday(Context& context, const DayOfWeek& day) {
  return context.arena().make<Adjuster>(move, day.date.weekday(), count);
}

const Adjuster* day_of_week_in_month(Context& context, std::int32_t count, const DayOfWeek& day) {
  return context.arena().make<Adjuster>(in_month, day.date.weekday(), count);
}

constexpr Member temporal_adjusters_members[] = {
    static_method<day_of_week_in_month>(
        "dayOfWeekInMonth",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.dayOfWeekInMonth(-2, DayOfWeek.MONDAY))",
         "2021-03-22"})
        .folded(),
    static_method<to_boundary<false, 0>>("firstDayOfMonth",
                                         {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                          "Paris]').with(TemporalAdjusters.firstDayOfMonth())",
                                          "2021-03-01T09:26:53.589+01:00[Europe/Paris]"})
        .folded(),
    static_method<to_boundary<false, 1>>("firstDayOfNextMonth",
                                         {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                          "Paris]').with(TemporalAdjusters.firstDayOfNextMonth())",
                                          "2021-04-01T09:26:53.589+02:00[Europe/Paris]"})
        .folded(),
    static_method<to_boundary<true, 1>>(
        "firstDayOfNextYear",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.firstDayOfNextYear())", "2022-01-01"})
        .folded(),
    static_method<to_boundary<true, 0>>(
        "firstDayOfYear",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.firstDayOfYear())", "2021-01-01"})
        .folded(),
    static_method<to_weekday<in_month, 1>>(
        "firstInMonth",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.firstInMonth(DayOfWeek.MONDAY))", "2021-03-01"})
        .folded(),
    static_method<to_boundary<false, -1>>(
        "lastDayOfMonth",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.lastDayOfMonth())", "2021-03-31"})
        .folded(),
    static_method<to_boundary<true, -1>>(
        "lastDayOfYear", {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.lastDayOfYear())", "2021-12-31"})
        .folded(),
    static_method<to_weekday<in_month, -1>>(
        "lastInMonth",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.lastInMonth(DayOfWeek.WEDNESDAY))", "2021-03-31"})
        .folded(),
    static_method<to_weekday<nearby, 1>>(
        "next", {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.next(DayOfWeek.SUNDAY))", "2021-03-21"})
        .folded(),
    static_method<to_weekday<nearby, 0>>(
        "nextOrSame",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.nextOrSame(DayOfWeek.SUNDAY))", "2021-03-14"})
        .folded(),
    static_method<to_weekday<nearby, -7>>(
        "previous",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.previous(DayOfWeek.SUNDAY))", "2021-03-07"})
        .folded(),
    static_method<to_weekday<nearby, -6>>(
        "previousOrSame",
        {"LocalDate.of(2021, 3, 14).with(TemporalAdjusters.previousOrSame(DayOfWeek.SUNDAY))", "2021-03-14"})
        .folded(),
};

/// Asks for one part of a date, and gives null if it has none.
class Query final : public Function {
 public:
  static constexpr ObjectType object_type{"java.time.temporal.TemporalQuery"};

  /// Shape::zoned asks for the zone, for which with `or_offset` an offset will do.
  Query(Shape part, bool or_offset) : Function(object_type), part_(part), or_offset_(or_offset) {}

  Result<Value> invoke(Context& context, std::span<const Value> arguments) const override {
    const Result<Accessor> source = convert<Accessor>(context, arguments.empty() ? Value() : arguments[0]);
    if (!source) return source.error();
    Checks checks(context.arena());
    if (part_ == Shape::zoned)
      return checks.result(Binding<std::optional<Zone>>::to(context, source->zone(checks, or_offset_)));
    return checks.result(source->gives(part_) ? datetime::box(context.arena(), source->as(checks, part_))
                                              : Value());
  }

 private:
  Shape part_;
  bool or_offset_;
};

template <Shape part, bool or_offset = false>
const Query* query_for(Context& context) {
  return context.arena().make<Query>(part, or_offset);
}

Result<Value> query_from(Context& context, const Function& self, Value source) {
  return self(context, source);
}

constexpr Member temporal_queries_members[] = {
    static_method<query_for<Shape::local_date>>("localDate",
                                                {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                                 "Paris]').query(TemporalQueries.localDate())",
                                                 "2021-03-14"})
        .folded(),
    static_method<query_for<Shape::local_time>>("localTime",
                                                {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                                 "Paris]').query(TemporalQueries.localTime())",
                                                 "09:26:53.589"})
        .folded(),
    static_method<query_for<Shape::offset>>(
        "offset",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').query(TemporalQueries.offset())",
         "+01:00"})
        .folded(),
    static_method<query_for<Shape::zoned, true>>(
        "zone", {"OffsetDateTime.parse('2021-03-14T09:26-07:00').query(TemporalQueries.zone())", "-07:00"})
        .folded(),
    static_method<query_for<Shape::zoned>>(
        "zoneId",
        {"OffsetDateTime.parse('2021-03-14T09:26-07:00').query(TemporalQueries.zoneId()) == null", "true"})
        .folded(),
};

constexpr Member temporal_query_members[] = {
    method<query_from>("queryFrom", {"TemporalQueries.zone().queryFrom(ZonedDateTime.parse('2021-03-14T09:26:"
                                     "53.589+01:00[Europe/Paris]'))",
                                     "Europe/Paris"}),
};

}  // namespace

extern constexpr Class temporal_adjusters_class{.name = "java.time.temporal.TemporalAdjusters",
                                                .members = temporal_adjusters_members};
extern constexpr Class temporal_queries_class{.name = "java.time.temporal.TemporalQueries",
                                              .members = temporal_queries_members};
extern constexpr Class temporal_query_class{.name = "java.time.temporal.TemporalQuery",
                                            .members = temporal_query_members};

}  // namespace sluice::painless::java_time
