// The classes that have an offset: OffsetTime, OffsetDateTime and ZonedDateTime.

#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {
namespace {

using Int = std::int32_t;
using OffsetTime = As<Shape::offset_time>;
using OffsetDateTime = As<Shape::offset_date_time>;

OffsetTime offset_time_of(Checks& checks, Int hour, Int minute, Int second, Int nano,
                          const ZoneOffset& offset) {
  return Temporal::of(Shape::offset_time, {}, checks.time(hour, minute, second, nano), offset.offset);
}

constexpr Member offset_time_members[] = {
    static_field<extreme<Shape::offset_time, true>>("MAX", {"OffsetTime.MAX", "23:59:59.999999999-18:00"}),
    static_field<extreme<Shape::offset_time, false>>("MIN", {"OffsetTime.MIN", "00:00+18:00"}),
    static_method<checked<from<Shape::offset_time>>>(
        "from", {"OffsetTime.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                 "09:26:53.589+01:00"})
        .folded(),
    static_method<at_offset<Shape::offset_time>>(
        "of", {"OffsetTime.of(LocalTime.NOON, ZoneOffset.ofHours(2))", "12:00+02:00"})
        .folded(),
    static_method<checked<offset_time_of>>("of", {"OffsetTime.of(9, 26, 53, 0, ZoneOffset.UTC)", "09:26:53Z"})
        .folded(),
    static_method<checked<of_instant<Shape::offset_time>>>(
        "ofInstant", {"OffsetTime.ofInstant(Instant.ofEpochMilli(1615710413589L), ZoneId.of('Asia/Kolkata'))",
                      "13:56:53.589+05:30"})
        .folded(),
    static_method<checked<parse<Shape::offset_time>>>("parse",
                                                      {"OffsetTime.parse('09:26+01:00')", "09:26+01:00"})
        .folded(),
    static_method<checked<parse_with<Shape::offset_time>>>(
        "parse", {"OffsetTime.parse('0926-03', DateTimeFormatter.ofPattern('HHmmX'))", "09:26-03:00"})
        .folded(),
    method<checked<from<Shape::offset>>>("getOffset", {"OffsetTime.MAX.getOffset()", "-18:00"}),
    method<checked<same_instant<Shape::offset_time, ZoneOffset>>>(
        "withOffsetSameInstant",
        {"OffsetTime.parse('00:26+01:00').withOffsetSameInstant(ZoneOffset.UTC)", "23:26Z"}),
    method<at_offset<Shape::offset_time>>(
        "withOffsetSameLocal",
        {"OffsetTime.parse('00:26+01:00').withOffsetSameLocal(ZoneOffset.UTC)", "00:26Z"}),
};

OffsetDateTime offset_date_time_of(const LocalDate& date, const LocalTime& time, const ZoneOffset& offset) {
  return Temporal::of(Shape::offset_date_time, date.date, time.time, offset.offset);
}

OffsetDateTime offset_date_time_of_parts(Checks& checks, Int year, Int month, Int day, Int hour, Int minute,
                                         Int second, Int nano, const ZoneOffset& offset) {
  return at_offset<Shape::offset_date_time>(
      local_date_time_of(checks, year, month, day, hour, minute, second, nano), offset);
}

constexpr Member offset_date_time_members[] = {
    static_field<extreme<Shape::offset_date_time, true>>(
        "MAX", {"OffsetDateTime.MAX", "+999999999-12-31T23:59:59.999999999-18:00"}),
    static_field<extreme<Shape::offset_date_time, false>>(
        "MIN", {"OffsetDateTime.MIN", "-999999999-01-01T00:00+18:00"}),
    static_method<checked<from<Shape::offset_date_time>>>(
        "from", {"OffsetDateTime.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                 "2021-03-14T09:26:53.589+01:00"})
        .folded(),
    static_method<at_offset<Shape::offset_date_time>>(
        "of", {"OffsetDateTime.of(LocalDateTime.of(2021, 3, 14, 9, 26, 53), ZoneOffset.UTC)",
               "2021-03-14T09:26:53Z"})
        .folded(),
    static_method<offset_date_time_of>(
        "of",
        {"OffsetDateTime.of(LocalDate.of(2021, 3, 14), LocalTime.NOON, ZoneOffset.UTC)", "2021-03-14T12:00Z"})
        .folded(),
    static_method<checked<offset_date_time_of_parts>>(
        "of", {"OffsetDateTime.of(2021, 3, 14, 9, 26, 53, 0, ZoneOffset.MIN)", "2021-03-14T09:26:53-18:00"})
        .folded(),
    static_method<checked<of_instant<Shape::offset_date_time>>>(
        "ofInstant",
        {"OffsetDateTime.ofInstant(Instant.ofEpochMilli(1615710413589L), ZoneId.of('Pacific/Chatham'))",
         "2021-03-14T22:11:53.589+13:45"})
        .folded(),
    static_method<checked<parse<Shape::offset_date_time>>>(
        "parse", {"OffsetDateTime.parse('2021-03-14T09:26+01')", "2021-03-14T09:26+01:00"})
        .folded(),
    static_method<checked<parse_with<Shape::offset_date_time>>>(
        "parse", {"OffsetDateTime.parse('14/Mar/2021:09:26:53 -0700', "
                  "DateTimeFormatter.ofPattern('dd/MMM/yyyy:HH:mm:ss Z'))",
                  "2021-03-14T09:26:53-07:00"})
        .folded(),
    method<checked<same_instant<Shape::zoned, Zone>>>(
        "atZoneSameInstant",
        {"OffsetDateTime.parse('2021-03-14T09:26-07:00').atZoneSameInstant(ZoneId.of('Asia/Tokyo'))",
         "2021-03-15T01:26+09:00[Asia/Tokyo]"}),
    method<at_zone>(
        "atZoneSimilarLocal",
        {"OffsetDateTime.parse('2021-03-14T09:26-07:00').atZoneSimilarLocal(ZoneId.of('Asia/Tokyo'))",
         "2021-03-14T09:26+09:00[Asia/Tokyo]"}),
    method<checked<from<Shape::offset_time>>>(
        "toOffsetTime", {"OffsetDateTime.parse('2021-03-14T09:26-07:00').toOffsetTime()", "09:26-07:00"}),
    method<checked<from<Shape::zoned>>>(
        "toZonedDateTime",
        {"OffsetDateTime.parse('2021-03-14T09:26-07:00').toZonedDateTime()", "2021-03-14T09:26-07:00"}),
    method<checked<same_instant<Shape::offset_date_time, ZoneOffset>>>(
        "withOffsetSameInstant",
        {"OffsetDateTime.parse('2021-03-14T09:26-07:00').withOffsetSameInstant(ZoneOffset.UTC)",
         "2021-03-14T16:26Z"}),
    method<at_offset<Shape::offset_date_time>>(
        "withOffsetSameLocal",
        {"OffsetDateTime.parse('2021-03-14T09:26-07:00').withOffsetSameLocal(ZoneOffset.UTC)",
         "2021-03-14T09:26Z"}),
};

ZonedDateTime zoned_of(const LocalDate& date, const LocalTime& time, Zone zone) {
  return Temporal::in_zone(date.date, time.time, zone);
}

ZonedDateTime zoned_of_parts(Checks& checks, Int year, Int month, Int day, Int hour, Int minute, Int second,
                             Int nano, Zone zone) {
  return at_zone(local_date_time_of(checks, year, month, day, hour, minute, second, nano), zone);
}

ZonedDateTime of_local_instant(Checks& checks, const LocalDateTime& local, const ZoneOffset& offset,
                               Zone zone) {
  return at_offset<Shape::offset_date_time>(local, offset).seen_in(checks, zone);
}

ZonedDateTime of_local(const LocalDateTime& local, Zone zone, Value preferred) {
  const Temporal* offset = datetime::TemporalObject::in(preferred);
  return Temporal::in_zone(local.date, local.time, zone,
                           offset != nullptr ? std::optional(offset->offset) : std::nullopt);
}

ZonedDateTime of_strict(Checks& checks, const LocalDateTime& local, const ZoneOffset& offset, Zone zone) {
  Arena& arena = checks.arena();
  const datetime::Transition around = zone.around_local(local.local_second());
  if (around.is_gap()) {
    checks.fail(errors::date_time,
                "LocalDateTime '{}' does not exist in zone '{}' due to a gap in the local time-line, "
                "typically caused by daylight savings",
                local.text(arena), zone.id(arena));
  } else if (!around.allows(offset.offset)) {
    checks.fail(errors::date_time, "ZoneOffset '{}' is not valid for LocalDateTime '{}' in zone '{}'",
                offset.text(arena), local.text(arena), zone.id(arena));
  }
  return Temporal::in_zone(local.date, local.time, zone, offset.offset);
}

Zone get_zone(const ZonedDateTime& self) { return self.zone; }
ZonedDateTime with_fixed_offset_zone(const ZonedDateTime& self) {
  return at_zone(self, Zone::fixed(self.offset));
}

template <std::int32_t datetime::Transition::* side>
ZonedDateTime at_overlap(const ZonedDateTime& self) {
  return Temporal::in_zone(self.date, self.time, self.zone,
                           self.zone.around_local(self.local_second()).*side);
}

constexpr Member zoned_date_time_members[] = {
    static_method<checked<from<Shape::zoned>>>(
        "from",
        {"ZonedDateTime.from(OffsetDateTime.parse('2021-03-14T09:26-07:00'))", "2021-03-14T09:26-07:00"})
        .folded(),
    static_method<at_zone>("of",
                           {"ZonedDateTime.of(LocalDateTime.of(2021, 3, 14, 9, 26, 53), ZoneId.of('UTC'))",
                            "2021-03-14T09:26:53Z[UTC]"})
        .folded(),
    static_method<zoned_of>(
        "of", {"ZonedDateTime.of(LocalDate.of(2021, 3, 14), LocalTime.NOON, ZoneId.of('GMT+2'))",
               "2021-03-14T12:00+02:00[GMT+02:00]"})
        .folded(),
    static_method<checked<zoned_of_parts>>(
        "of", {"ZonedDateTime.of(2140, 7, 1, 12, 0, 0, 0, ZoneId.of('America/Nuuk'))",
               "2140-07-01T12:00-01:00[America/Nuuk]"})
        .folded(),
    static_method<checked<of_instant<Shape::zoned>>>(
        "ofInstant", {"ZonedDateTime.ofInstant(Instant.ofEpochMilli(1615710413589L), ZoneOffset.UTC)",
                      "2021-03-14T08:26:53.589Z"})
        .folded(),
    static_method<checked<of_local_instant>>("ofInstant",
                                             {"ZonedDateTime.ofInstant(LocalDateTime.of(2021, 3, 14, 9, 26, "
                                              "53), ZoneOffset.UTC, ZoneId.of('Asia/Tokyo'))",
                                              "2021-03-14T18:26:53+09:00[Asia/Tokyo]"})
        .folded(),
    static_method<of_local>("ofLocal", {"ZonedDateTime.ofLocal(LocalDateTime.of(2021, 10, 31, 2, 30), "
                                        "ZoneId.of('Europe/Paris'), ZoneOffset.ofHours(1))",
                                        "2021-10-31T02:30+01:00[Europe/Paris]"})
        .folded(),
    static_method<checked<of_strict>>("ofStrict", {"ZonedDateTime.ofStrict(LocalDateTime.of(2021, 3, 14, 9, "
                                                   "26, 53), ZoneOffset.ofHours(9), ZoneId.of('Asia/Tokyo'))",
                                                   "2021-03-14T09:26:53+09:00[Asia/Tokyo]"})
        .folded(),
    static_method<checked<parse<Shape::zoned>>>(
        "parse",
        {"ZonedDateTime.parse('2021-03-14T09:26Z[Europe/Paris]')", "2021-03-14T10:26+01:00[Europe/Paris]"})
        .folded(),
    static_method<checked<parse_with<Shape::zoned>>>(
        "parse",
        {"ZonedDateTime.parse('2021-11-07 01:30 PST', DateTimeFormatter.ofPattern('yyyy-MM-dd HH:mm z'))",
         "2021-11-07T01:30-08:00[America/Los_Angeles]"})
        .folded(),
    method<checked<from<Shape::day_of_week>>>(
        "getDayOfWeekEnum",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getDayOfWeekEnum()", "SUNDAY"}),
    method<get_zone>(
        "getZone",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getZone()", "Europe/Paris"}),
    method<checked<from<Shape::offset_date_time>>>(
        "toOffsetDateTime",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').toOffsetDateTime()",
         "2021-03-14T09:26:53.589+01:00"}),
    method<at_overlap<&datetime::Transition::before>>(
        "withEarlierOffsetAtOverlap",
        {"ZonedDateTime.parse('2021-10-31T02:30+01:00[Europe/Paris]').withEarlierOffsetAtOverlap()",
         "2021-10-31T02:30+02:00[Europe/Paris]"}),
    method<with_fixed_offset_zone>(
        "withFixedOffsetZone",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').withFixedOffsetZone()",
         "2021-03-14T09:26:53.589+01:00"}),
    method<at_overlap<&datetime::Transition::after>>(
        "withLaterOffsetAtOverlap",
        {"ZonedDateTime.parse('2021-10-31T02:30+02:00[Europe/Paris]').withLaterOffsetAtOverlap()",
         "2021-10-31T02:30+01:00[Europe/Paris]"}),
    method<checked<same_instant<Shape::zoned, Zone>>>(
        "withZoneSameInstant", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                "Paris]').withZoneSameInstant(ZoneId.of('Australia/Sydney'))",
                                "2021-03-14T19:26:53.589+11:00[Australia/Sydney]"}),
    method<at_zone>("withZoneSameLocal", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/"
                                          "Paris]').withZoneSameLocal(ZoneId.of('Australia/Sydney'))",
                                          "2021-03-14T09:26:53.589+11:00[Australia/Sydney]"}),
};

}  // namespace

extern constexpr Class offset_time_class{
    .name = "java.time.OffsetTime", .extends = "TimePart", .members = offset_time_members};
extern constexpr Class offset_date_time_class{
    .name = "java.time.OffsetDateTime", .extends = "InstantPart", .members = offset_date_time_members};
extern constexpr Class zoned_date_time_class{.name = "java.time.ZonedDateTime",
                                             .extends = "InstantPart ChronoZonedDateTime",
                                             .members = zoned_date_time_members};

}  // namespace sluice::painless::java_time
