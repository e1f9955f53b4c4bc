// The interfaces that all dates and times share.

#include <algorithm>

#include "painless/library/time/amounts.hpp"
#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {
namespace {

std::int64_t get_long_field(Checks& checks, Accessor self, RuledField field) {
  return self.get(checks, field);
}

bool is_supported(Accessor self, Value field_or_unit) {
  if (const Unit* unit = Boxed<Unit>::in(field_or_unit))
    return self.temporal != nullptr && self.temporal->supports(*unit);
  const RuledField* field = Boxed<RuledField>::in(field_or_unit);
  return field != nullptr && self.supports(field->field);
}

Result<Value> query(Context& context, Value self, const Function& question) {
  return question(context, self);
}

std::int64_t epoch_milli(Checks& checks, Accessor self) {
  return to_epoch_milli(checks, self.as(checks, Shape::instant));
}

constexpr Member temporal_accessor_members[] = {
    method<checked<get_field>>("get", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                       "Paris]').get(ChronoField.MILLI_OF_SECOND)",
                                       "589"}),
    method<checked<get_long_field>>("getLong", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                                "Paris]').getLong(ChronoField.INSTANT_SECONDS)",
                                                "1615710413"}),
    method<is_supported>("isSupported",
                         {"LocalDate.of(2021, 3, 14).isSupported(ChronoField.HOUR_OF_DAY)", "false"}),
    method<query>(
        "query", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').query(LocalDate::from)",
                  "2021-03-14"}),
    method<checked<range_of>>("range",
                              {"LocalDate.of(2021, 3, 14).range(ChronoField.DAY_OF_MONTH)", "1 - 31"}),
    method<checked<epoch_milli>>("toEpochMilli",
                                 {"Instant.ofEpochMilli(1615710413589L).toEpochMilli()", "1615710413589"}),
};

/// Sets in `target` the parts that `self` has.
Temporal adjust_into(Checks& checks, const Temporal& self, const Temporal& target) {
  if (self.shape == target.shape) return self;
  if (self.has(Shape::local_date_time) && target.shape == Shape::zoned) {
    return Temporal::in_zone(self.date, self.time, target.zone,
                             self.has(Shape::offset) ? self.offset : target.offset);
  }
  Temporal result = target;
  const auto copy = [&](Field field) { result = with(checks, result, field, self[field]); };
  switch (self.shape) {
    case Shape::instant:
      copy(Field::instant_seconds);
      copy(Field::nano_of_second);
      break;
    case Shape::year: copy(Field::year); break;
    case Shape::year_month: copy(Field::proleptic_month); break;
    case Shape::month: copy(Field::month_of_year); break;
    case Shape::day_of_week: copy(Field::day_of_week); break;
    case Shape::month_day:
      copy(Field::month_of_year);
      return with(checks, result, Field::day_of_month,
                  Date::clamped(result.date.year, self.date.month, self.date.day).day);
    default:
      if (self.has(Shape::local_date)) copy(Field::epoch_day);
      if (self.has(Shape::local_time)) copy(Field::nano_of_day);
      if (self.has(Shape::offset)) copy(Field::offset_seconds);
  }
  return result;
}

Result<Value> adjust(Context& context, Value adjuster, Value target) {
  if (Binding<Function>::accepts(adjuster)) return Binding<Function>::from(adjuster)(context, target);
  const Result<Temporal> parts = convert<Temporal>(context, adjuster);
  const Result<Temporal> whole = convert<Temporal>(context, target);
  if (!parts || !whole) return parts ? whole.error() : parts.error();
  return Binding<Result<Temporal>>::to(context, checked<adjust_into>(context, *parts, *whole));
}

Result<Value> with_adjuster(Context& context, Value self, Value adjuster) {
  return adjust(context, adjuster, self);
}

constexpr Member temporal_adjuster_members[] = {
    method<adjust>("adjustInto", {"MonthDay.of(2, 29).adjustInto(LocalDateTime.of(2021, 3, 14, 9, 26, 53))",
                                  "2021-02-28T09:26:53"}),
};

template <int sign>
Temporal add(Checks& checks, const Temporal& self, Amount amount) {
  return add_amount(checks, self, amount, sign);
}

template <int sign>
Temporal add_units(Checks& checks, const Temporal& self, std::int64_t amount, Unit unit) {
  return plus(checks, self, Wide{amount} * sign, unit);
}

constexpr Member temporal_members[] = {
    method<checked<add<-1>>>(
        "minus",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').minus(Duration.ofMinutes(90))",
         "2021-03-14T07:56:53.589+01:00[Europe/Paris]"}),
    method<checked<add_units<-1>>>("minus", {"Instant.ofEpochMilli(1615710413589L).minus(3, ChronoUnit.DAYS)",
                                             "2021-03-11T08:26:53.589Z"}),
    method<checked<add<1>>>(
        "plus",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').plus(Period.of(1, 2, 3))",
         "2022-05-17T09:26:53.589+02:00[Europe/Paris]"}),
    method<checked<add_units<1>>>(
        "plus",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').plus(500, ChronoUnit.HOURS)",
         "2021-04-04T06:26:53.589+02:00[Europe/Paris]"}),
    method<checked<datetime::until>>(
        "until", {"LocalDate.of(2021, 3, 14).until(LocalDate.of(2024, 3, 13), ChronoUnit.YEARS)", "2"}),
    method<with_adjuster>(
        "with", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').with(LocalTime.NOON)",
                 "2021-03-14T12:00+01:00[Europe/Paris]"}),
    method<checked<datetime::with>>(
        "with",
        {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).with(ChronoField.DAY_OF_WEEK, 1)", "2021-03-08T09:26:53"}),
};

int sign_of(Wide difference) { return (difference > 0 ? 1 : 0) - (difference < 0 ? 1 : 0); }

std::int32_t first_difference(std::initializer_list<std::int64_t> differences) {
  const auto* found = std::ranges::find_if(differences, [](std::int64_t one) { return one != 0; });
  return found == differences.end() ? 0 : static_cast<std::int32_t>(*found);
}

void require_same_class(Checks& checks, const Temporal& self, const Temporal& other) {
  if (self.shape != other.shape)
    checks.fail(errors::class_cast, "Cannot cast {} to {}", java_name(other.shape), java_name(self.shape));
}

// Java gives the difference of the first part that differs, or only its sign, by class.
std::int32_t compare_to(Checks& checks, const Temporal& self, const Temporal& other) {
  require_same_class(checks, self, other);
  if (self.shape == Shape::offset) return other.offset - self.offset;
  const std::int32_t local =
      first_difference({self.date.year - other.date.year, self.date.month - other.date.month,
                        self.date.day - other.date.day, sign_of(self.time - other.time)});
  if (self.shape == Shape::offset_time)
    return first_difference({sign_of(self.epoch_nano() - other.epoch_nano()), local});
  if (!self.has(Shape::instant) || (self.shape == Shape::offset_date_time && self.offset == other.offset))
    return local;
  const std::int32_t order = first_difference(
      {sign_of(self.epoch_second() - other.epoch_second()), self.nano() - other.nano(), local});
  if (order != 0 || self.zone == other.zone) return order;
  const std::string_view id = self.zone.id(checks.arena());
  const std::string_view other_id = other.zone.id(checks.arena());
  const auto differing = std::ranges::mismatch(id, other_id);
  if (differing.in1 == id.end() || differing.in2 == other_id.end())
    return static_cast<std::int32_t>(id.size() - other_id.size());
  return *differing.in1 - *differing.in2;
}

template <int order>
bool lies(Checks& checks, const Temporal& self, const Temporal& other) {
  require_same_class(checks, self, other);
  return sign_of(self.epoch_nano() - other.epoch_nano()) == order;
}

std::string_view format(Checks& checks, const Temporal& self, const ScriptFormatter& with) {
  Text out(checks.arena());
  with.formatter.print(checks, self, out);
  return out.finish();
}

constexpr Member ordered_members[] = {
    method<checked<compare_to>>("compareTo",
                                {"LocalDate.of(2021, 3, 14).compareTo(LocalDate.of(2021, 7, 1))", "-4"}),
};

constexpr Member dated_members[] = {
    method<checked<format>>("format",
                            {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                             "Paris]').format(DateTimeFormatter.ofPattern('EEEE d MMMM uuuu, h:mm a z'))",
                             "Sunday 14 March 2021, 9:26 AM CET"}),
    method<checked<lies<1>>>("isAfter",
                             {"Instant.ofEpochMilli(1615710413589L).isAfter(Instant.EPOCH)", "true"}),
    method<checked<lies<-1>>>("isBefore", {"LocalTime.of(9, 26, 53).isBefore(LocalTime.NOON)", "true"}),
    method<checked<lies<0>>>("isEqual", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                         "Paris]').isEqual(ZonedDateTime.parse('2021-03-14T08:26:53.589Z'))",
                                         "true"}),
};

}  // namespace

extern constexpr Class temporal_accessor_class{.name = "java.time.temporal.TemporalAccessor",
                                               .members = temporal_accessor_members};
extern constexpr Class temporal_adjuster_class{.name = "java.time.temporal.TemporalAdjuster",
                                               .members = temporal_adjuster_members};
extern constexpr Class temporal_class{
    .name = "java.time.temporal.Temporal", .extends = "TemporalAccessor", .members = temporal_members};
extern constexpr Class ordered_class{.name = "java.time.Ordered",
                                     .extends = "TemporalAccessor TemporalAdjuster Comparable",
                                     .members = ordered_members,
                                     .hidden = true};
extern constexpr Class dated_class{
    .name = "java.time.Dated", .extends = "Ordered", .members = dated_members, .hidden = true};

}  // namespace sluice::painless::java_time
