#pragma once

#include "datetime/formatter.hpp"
#include "painless/library/time/bindings.hpp"

// Functions that the tables of several date and time classes share.
namespace sluice::painless::java_time {

/// A DateTimeFormatter. Its elements are static, or kept alive by the arena that it or its original lies in.
struct ScriptFormatter {
  datetime::Formatter formatter;
};

template <>
struct Java<ScriptFormatter> {
  static constexpr ObjectType type{"java.time.format.DateTimeFormatter"};
};

/// Reads a class's own text form.
Temporal parse_standard(Checks& checks, std::string_view text, Shape shape);

template <Shape shape>
As<shape> parse(Checks& checks, std::string_view text) {
  return parse_standard(checks, text, shape);
}

template <Shape shape>
As<shape> parse_with(Checks& checks, std::string_view text, const ScriptFormatter& with) {
  return with.formatter.parse(checks, text, shape);
}

/// Both the static `from` and methods such as `toLocalDate`.
template <Shape shape>
As<shape> from(Checks& checks, Accessor accessor) {
  return accessor.as(checks, shape);
}

template <Shape shape>
As<shape> of_instant(Checks& checks, const Instant& instant, Zone zone) {
  return instant.seen_in(checks, zone).as(checks, shape);
}

/// The same instant at another offset or in another zone.
template <Shape shape, class Place>
As<shape> same_instant(Checks& checks, const Temporal& self, Place place) {
  if constexpr (std::same_as<Place, Zone>) {
    return self.seen_in(checks, place);
  } else {
    return self.seen_in(checks, place.zone).as(checks, shape);
  }
}

/// The same local date and time at an offset.
template <Shape shape>
As<shape> at_offset(const Temporal& self, const ZoneOffset& offset) {
  return Temporal::of(shape, self.date, self.time, offset.offset);
}

/// The same local date and time in a zone, at the same offset if it has one and the zone allows.
ZonedDateTime at_zone(const Temporal& self, Zone zone);

LocalDateTime local_date_time_of(Checks& checks, std::int32_t year, std::int32_t month, std::int32_t day,
                                 std::int32_t hour, std::int32_t minute, std::int32_t second,
                                 std::int32_t nano);

/// A class's MIN or MAX.
template <Shape shape, bool greatest>
As<shape> extreme() {
  constexpr int sign = greatest ? 1 : -1;
  const Date date = Date::of(sign * (datetime::max_year + (shape == Shape::instant ? 1 : 0)),
                             greatest ? 12 : 1, greatest ? 31 : 1);
  const std::int64_t time = greatest ? datetime::nanos_per_day - 1 : 0;
  if (shape == Shape::instant) return Temporal{shape, 0, date, time};
  return Temporal::of(shape, date, time, (shape == Shape::offset ? sign : -sign) * datetime::max_offset);
}

template <Field field>
std::int32_t get_int(const Temporal& self) {
  return static_cast<std::int32_t>(self[field]);
}

template <Field field>
std::int64_t get_long(const Temporal& self) {
  return self[field];
}

template <int sign, Unit unit>
Temporal add_in(Checks& checks, const Temporal& self, std::int64_t amount) {
  return plus(checks, self, Wide{amount} * sign, unit);
}

template <Field field>
Temporal with_field(Checks& checks, const Temporal& self, std::int32_t value) {
  return with(checks, self, field, value);
}

/// TemporalAccessor's `get` and `range`.
std::int32_t get_field(Checks& checks, Accessor self, RuledField field);
datetime::Range range_of(Checks& checks, Accessor self, RuledField field);

}  // namespace sluice::painless::java_time
