// LocalDate, LocalTime and LocalDateTime.

#include "painless/library/time/amounts.hpp"
#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {
namespace {

LocalDate of_date(Date date) { return Temporal::of(Shape::local_date, date); }
LocalDate of(Checks& checks, std::int32_t year, std::int32_t month, std::int32_t day) {
  return of_date(checks.date(year, month, day));
}
LocalDate of_epoch_day(Checks& checks, std::int64_t day) { return of_date(checks.date_of_epoch(day)); }
LocalDate of_year_day(Checks& checks, std::int32_t year, std::int32_t day) {
  return of_date(checks.date_of_year(year, day));
}

LocalDateTime at_time(const LocalDate& self, const LocalTime& time) {
  return Temporal::of(Shape::local_date_time, self.date, time.time);
}
LocalDateTime at_midnight(const LocalDate& self) { return at_time(self, {}); }
ZonedDateTime at_start_of_day(const LocalDate& self, Zone zone) {
  return Temporal::start_of_day(self.date, zone);
}

template <class... Parts>
LocalDateTime at_clock(Checks& checks, const LocalDate& self, Parts... parts) {
  const std::array<std::int32_t, 4> clock{parts...};
  return Temporal::of(Shape::local_date_time, self.date, checks.time(clock[0], clock[1], clock[2], clock[3]));
}

using Int = std::int32_t;

constexpr Member local_date_members[] = {
    static_field<extreme<Shape::local_date, true>>("MAX", {"LocalDate.MAX", "+999999999-12-31"}),
    static_field<extreme<Shape::local_date, false>>("MIN", {"LocalDate.MIN", "-999999999-01-01"}),
    static_method<checked<from<Shape::local_date>>>(
        "from",
        {"LocalDate.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))", "2021-03-14"})
        .folded(),
    static_method<checked<of>>("of", {"LocalDate.of(2024, 2, 29)", "2024-02-29"}).folded(),
    static_method<checked<of_epoch_day>>("ofEpochDay", {"LocalDate.ofEpochDay(-1)", "1969-12-31"}).folded(),
    static_method<checked<of_year_day>>("ofYearDay", {"LocalDate.ofYearDay(2024, 366)", "2024-12-31"})
        .folded(),
    static_method<checked<parse<Shape::local_date>>>("parse", {"LocalDate.parse('2021-03-14')", "2021-03-14"})
        .folded(),
    static_method<checked<parse_with<Shape::local_date>>>(
        "parse", {"LocalDate.parse('31/04/21', DateTimeFormatter.ofPattern('dd/MM/yy'))", "2021-04-30"})
        .folded(),
    method<at_midnight>("atStartOfDay", {"LocalDate.of(2021, 3, 14).atStartOfDay()", "2021-03-14T00:00"}),
    method<at_start_of_day>("atStartOfDay",
                            {"LocalDate.of(2018, 11, 4).atStartOfDay(ZoneId.of('America/Sao_Paulo'))",
                             "2018-11-04T01:00-02:00[America/Sao_Paulo]"}),
    method<at_time>("atTime", {"LocalDate.of(2021, 3, 14).atTime(LocalTime.NOON)", "2021-03-14T12:00"}),
    method<checked<at_clock<Int, Int>>>("atTime",
                                        {"LocalDate.of(2021, 3, 14).atTime(9, 26)", "2021-03-14T09:26"}),
    method<checked<at_clock<Int, Int, Int>>>(
        "atTime", {"LocalDate.of(2021, 3, 14).atTime(9, 26, 53)", "2021-03-14T09:26:53"}),
    method<checked<at_clock<Int, Int, Int, Int>>>(
        "atTime", {"LocalDate.of(2021, 3, 14).atTime(9, 26, 53, 1000)", "2021-03-14T09:26:53.000001"}),
    method<get_long<Field::epoch_day>>("toEpochDay", {"LocalDate.of(2021, 3, 14).toEpochDay()", "18700"}),
    method<period_between>("until",
                           {"LocalDate.of(2021, 3, 14).until(LocalDate.of(2020, 1, 31))", "P-1Y-1M-14D"}),
};

template <class... Parts>
LocalTime time_of(Checks& checks, Parts... parts) {
  return at_clock(checks, {}, parts...).as(checks, Shape::local_time);
}

template <Field field>
LocalTime time_of_field(Checks& checks, std::int64_t value) {
  return with(checks, {Shape::local_time}, field, value);
}

template <int hour>
LocalTime on_the_hour() {
  return Temporal::of(Shape::local_time, {}, hour * datetime::nanos_per_hour);
}

LocalDateTime at_date(const LocalTime& self, const LocalDate& date) { return at_time(date, self); }

constexpr Member local_time_members[] = {
    static_field<extreme<Shape::local_time, true>>("MAX", {"LocalTime.MAX", "23:59:59.999999999"}),
    static_field<on_the_hour<0>>("MIDNIGHT", {"LocalTime.MIDNIGHT", "00:00"}),
    static_field<on_the_hour<0>>("MIN", {"LocalTime.MIN", "00:00"}),
    static_field<on_the_hour<12>>("NOON", {"LocalTime.NOON", "12:00"}),
    static_method<checked<from<Shape::local_time>>>(
        "from", {"LocalTime.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                 "09:26:53.589"})
        .folded(),
    static_method<checked<time_of<Int, Int>>>("of", {"LocalTime.of(9, 26)", "09:26"}).folded(),
    static_method<checked<time_of<Int, Int, Int>>>("of", {"LocalTime.of(9, 26, 53)", "09:26:53"}).folded(),
    static_method<checked<time_of<Int, Int, Int, Int>>>("of",
                                                        {"LocalTime.of(9, 26, 0, 5)", "09:26:00.000000005"})
        .folded(),
    static_method<checked<time_of_field<Field::nano_of_day>>>(
        "ofNanoOfDay", {"LocalTime.ofNanoOfDay(1500000000)", "00:00:01.500"})
        .folded(),
    static_method<checked<time_of_field<Field::second_of_day>>>("ofSecondOfDay",
                                                                {"LocalTime.ofSecondOfDay(3725)", "01:02:05"})
        .folded(),
    static_method<checked<parse<Shape::local_time>>>("parse",
                                                     {"LocalTime.parse('09:26:53.5')", "09:26:53.500"})
        .folded(),
    static_method<checked<parse_with<Shape::local_time>>>(
        "parse", {"LocalTime.parse('12:05 AM', DateTimeFormatter.ofPattern('h:mm a'))", "00:05"})
        .folded(),
    method<at_date>("atDate",
                    {"LocalTime.of(9, 26, 53).atDate(LocalDate.of(2021, 3, 14))", "2021-03-14T09:26:53"}),
    method<at_offset<Shape::offset_time>>("atOffset",
                                          {"LocalTime.of(9, 26, 53).atOffset(ZoneOffset.UTC)", "09:26:53Z"}),
    method<get_long<Field::nano_of_day>>("toNanoOfDay",
                                         {"LocalTime.of(9, 26, 53).toNanoOfDay()", "34013000000000"}),
    method<get_int<Field::second_of_day>>("toSecondOfDay",
                                          {"LocalTime.of(9, 26, 53).toSecondOfDay()", "34013"}),
};

template <class... Parts>
LocalDateTime date_time_of(Checks& checks, Int year, Int month, Int day, Parts... parts) {
  return at_clock(checks, of(checks, year, month, day), parts...);
}

LocalDateTime of_epoch_second(Checks& checks, std::int64_t second, std::int32_t nano,
                              const ZoneOffset& offset) {
  return of_instant<Shape::local_date_time>(
      checks, Temporal::instant(checks, second, checks.valid(Field::nano_of_second, nano)), offset.zone);
}

std::int64_t to_epoch_second(const LocalDateTime& self, const ZoneOffset& offset) {
  return self.local_second() - offset.offset;
}
Instant to_instant(Checks& checks, const LocalDateTime& self, const ZoneOffset& offset) {
  return Temporal::instant(checks, to_epoch_second(self, offset), self.nano());
}

constexpr Member local_date_time_members[] = {
    static_field<extreme<Shape::local_date_time, true>>(
        "MAX", {"LocalDateTime.MAX", "+999999999-12-31T23:59:59.999999999"}),
    static_field<extreme<Shape::local_date_time, false>>("MIN",
                                                         {"LocalDateTime.MIN", "-999999999-01-01T00:00"}),
    static_method<checked<from<Shape::local_date_time>>>(
        "from", {"LocalDateTime.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                 "2021-03-14T09:26:53.589"})
        .folded(),
    static_method<at_time>(
        "of", {"LocalDateTime.of(LocalDate.of(2021, 3, 14), LocalTime.NOON)", "2021-03-14T12:00"})
        .folded(),
    static_method<checked<date_time_of<Int, Int>>>(
        "of", {"LocalDateTime.of(2021, 3, 14, 9, 26)", "2021-03-14T09:26"})
        .folded(),
    static_method<checked<date_time_of<Int, Int, Int>>>(
        "of", {"LocalDateTime.of(2021, 3, 14, 9, 26, 53)", "2021-03-14T09:26:53"})
        .folded(),
    static_method<checked<local_date_time_of>>(
        "of", {"LocalDateTime.of(2021, 3, 14, 9, 26, 53, 589000)", "2021-03-14T09:26:53.000589"})
        .folded(),
    static_method<checked<of_epoch_second>>(
        "ofEpochSecond",
        {"LocalDateTime.ofEpochSecond(0, 5, ZoneOffset.ofHours(-2))", "1969-12-31T22:00:00.000000005"})
        .folded(),
    static_method<checked<of_instant<Shape::local_date_time>>>(
        "ofInstant",
        {"LocalDateTime.ofInstant(Instant.ofEpochMilli(1615710413589L), ZoneId.of('America/Denver'))",
         "2021-03-14T01:26:53.589"})
        .folded(),
    static_method<checked<parse<Shape::local_date_time>>>(
        "parse", {"LocalDateTime.parse('2021-03-14T09:26')", "2021-03-14T09:26"})
        .folded(),
    static_method<checked<parse_with<Shape::local_date_time>>>(
        "parse", {"LocalDateTime.parse('2021-12-31 24:00', DateTimeFormatter.ofPattern('yyyy-MM-dd HH:mm'))",
                  "2022-01-01T00:00"})
        .folded(),
    method<at_offset<Shape::offset_date_time>>(
        "atOffset", {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).atOffset(ZoneOffset.ofHours(5))",
                     "2021-03-14T09:26:53+05:00"}),
    method<at_zone>("atZone", {"LocalDateTime.of(2021, 3, 14, 2, 30).atZone(ZoneId.of('America/New_York'))",
                               "2021-03-14T03:30-04:00[America/New_York]"}),
    method<to_epoch_second>(
        "toEpochSecond",
        {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).toEpochSecond(ZoneOffset.ofHours(1))", "1615710413"}),
    method<checked<to_instant>>("toInstant",
                                {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).toInstant(ZoneOffset.ofHours(1))",
                                 "2021-03-14T08:26:53Z"}),
};

}  // namespace

extern constexpr Class local_date_class{
    .name = "java.time.LocalDate", .extends = "DatePart ChronoLocalDate", .members = local_date_members};
extern constexpr Class local_time_class{
    .name = "java.time.LocalTime", .extends = "TimePart", .members = local_time_members};
extern constexpr Class local_date_time_class{.name = "java.time.LocalDateTime",
                                             .extends = "DatePart TimePart ChronoLocalDateTime",
                                             .members = local_date_time_members};

}  // namespace sluice::painless::java_time
