// The methods that come with each part of a date or time. A class extends those whose parts it has.

#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {
namespace {

constexpr Member year_part_members[] = {
    method<get_int<Field::year>>(
        "getYear", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getYear()", "2021"}),
    method<checked<add_in<-1, Unit::years>>>("minusYears",
                                             {"LocalDate.of(2020, 2, 29).minusYears(1)", "2019-02-28"}),
    method<checked<add_in<1, Unit::years>>>("plusYears",
                                            {"LocalDate.of(2020, 2, 29).plusYears(1)", "2021-02-28"}),
    method<checked<with_field<Field::year>>>("withYear",
                                             {"LocalDate.of(2021, 3, 14).withYear(1999)", "1999-03-14"}),
};

constexpr Member month_part_members[] = {
    method<checked<from<Shape::month>>>(
        "getMonth",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getMonth()", "MARCH"}),
    method<get_int<Field::month_of_year>>("getMonthValue",
                                          {"LocalDate.of(2021, 3, 14).getMonthValue()", "3"}),
    method<checked<with_field<Field::month_of_year>>>("withMonth",
                                                      {"MonthDay.of(1, 31).withMonth(2)", "--02-29"}),
};

bool is_leap_year(const Temporal& self) { return datetime::is_leap(self.date.year); }
std::int32_t length_of_month(const Temporal& self) {
  return datetime::days_in_month(self.date.year, self.date.month);
}
std::int32_t length_of_year(const Temporal& self) { return datetime::days_in_year(self.date.year); }

constexpr Member year_month_part_members[] = {
    method<is_leap_year>("isLeapYear", {"LocalDate.of(2021, 3, 14).isLeapYear()", "false"}),
    method<length_of_month>("lengthOfMonth", {"YearMonth.of(2024, 2).lengthOfMonth()", "29"}),
    method<length_of_year>("lengthOfYear", {"LocalDate.of(2021, 3, 14).lengthOfYear()", "365"}),
    method<checked<add_in<-1, Unit::months>>>("minusMonths",
                                              {"LocalDate.of(2021, 3, 31).minusMonths(1)", "2021-02-28"}),
    method<checked<add_in<1, Unit::months>>>("plusMonths",
                                             {"LocalDate.of(2021, 3, 31).plusMonths(1)", "2021-04-30"}),
};

constexpr Member day_part_members[] = {
    method<get_int<Field::day_of_month>>(
        "getDayOfMonth",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getDayOfMonth()", "14"}),
    method<checked<with_field<Field::day_of_month>>>(
        "withDayOfMonth",
        {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).withDayOfMonth(1)", "2021-03-01T09:26:53"}),
};

constexpr Member date_part_members[] = {
    method<checked<from<Shape::day_of_week>>>("getDayOfWeek",
                                              {"LocalDate.of(2021, 3, 14).getDayOfWeek()", "SUNDAY"}),
    method<get_int<Field::day_of_year>>("getDayOfYear", {"LocalDate.of(2021, 3, 14).getDayOfYear()", "73"}),
    method<checked<add_in<-1, Unit::days>>>(
        "minusDays", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').minusDays(15)",
                      "2021-02-27T09:26:53.589+01:00[Europe/Paris]"}),
    method<checked<add_in<-1, Unit::weeks>>>(
        "minusWeeks", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').minusWeeks(15)",
                       "2020-11-29T09:26:53.589+01:00[Europe/Paris]"}),
    method<checked<add_in<1, Unit::days>>>(
        "plusDays", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').plusDays(15)",
                     "2021-03-29T09:26:53.589+02:00[Europe/Paris]"}),
    method<checked<add_in<1, Unit::weeks>>>(
        "plusWeeks", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').plusWeeks(15)",
                      "2021-06-27T09:26:53.589+02:00[Europe/Paris]"}),
    method<checked<from<Shape::local_date>>>(
        "toLocalDate",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').toLocalDate()", "2021-03-14"}),
    method<checked<with_field<Field::day_of_year>>>(
        "withDayOfYear", {"LocalDate.of(2021, 3, 14).withDayOfYear(200)", "2021-07-19"}),
};

constexpr Member second_part_members[] = {
    method<get_int<Field::nano_of_second>>("getNano",
                                           {"Instant.ofEpochMilli(1615710413589L).getNano()", "589000000"}),
    method<checked<add_in<-1, Unit::nanos>>>(
        "minusNanos",
        {"Instant.ofEpochMilli(1615710413589L).minusNanos(90)", "2021-03-14T08:26:53.588999910Z"}),
    method<checked<add_in<-1, Unit::seconds>>>(
        "minusSeconds",
        {"Instant.ofEpochMilli(1615710413589L).minusSeconds(90)", "2021-03-14T08:25:23.589Z"}),
    method<checked<add_in<1, Unit::nanos>>>(
        "plusNanos",
        {"Instant.ofEpochMilli(1615710413589L).plusNanos(90)", "2021-03-14T08:26:53.589000090Z"}),
    method<checked<add_in<1, Unit::seconds>>>(
        "plusSeconds", {"Instant.ofEpochMilli(1615710413589L).plusSeconds(90)", "2021-03-14T08:28:23.589Z"}),
    method<checked<datetime::truncated>>(
        "truncatedTo",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').truncatedTo(ChronoUnit.HOURS)",
         "2021-03-14T09:00+01:00[Europe/Paris]"}),
};

constexpr Member time_part_members[] = {
    method<get_int<Field::hour_of_day>>(
        "getHour", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getHour()", "9"}),
    method<get_int<Field::minute_of_hour>>("getMinute", {"LocalTime.of(9, 26, 53).getMinute()", "26"}),
    method<get_int<Field::second_of_minute>>("getSecond",
                                             {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).getSecond()", "53"}),
    method<checked<add_in<-1, Unit::hours>>>("minusHours",
                                             {"LocalTime.of(9, 26, 53).minusHours(20)", "13:26:53"}),
    method<checked<add_in<-1, Unit::minutes>>>("minusMinutes",
                                               {"LocalTime.of(9, 26, 53).minusMinutes(20)", "09:06:53"}),
    method<checked<add_in<1, Unit::hours>>>("plusHours",
                                            {"LocalTime.of(9, 26, 53).plusHours(20)", "05:26:53"}),
    method<checked<add_in<1, Unit::minutes>>>("plusMinutes",
                                              {"LocalTime.of(9, 26, 53).plusMinutes(20)", "09:46:53"}),
    method<checked<from<Shape::local_time>>>(
        "toLocalTime",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').toLocalTime()", "09:26:53.589"}),
    method<checked<with_field<Field::hour_of_day>>>(
        "withHour", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').withHour(23)",
                     "2021-03-14T23:26:53.589+01:00[Europe/Paris]"}),
    method<checked<with_field<Field::minute_of_hour>>>("withMinute",
                                                       {"LocalTime.of(9, 26, 53).withMinute(0)", "09:00:53"}),
    method<checked<with_field<Field::nano_of_second>>>(
        "withNano", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').withNano(0)",
                     "2021-03-14T09:26:53+01:00[Europe/Paris]"}),
    method<checked<with_field<Field::second_of_minute>>>(
        "withSecond", {"LocalDateTime.of(2021, 3, 14, 9, 26, 53).withSecond(0)", "2021-03-14T09:26"}),
};

constexpr Member instant_part_members[] = {
    method<checked<from<Shape::offset>>>(
        "getOffset",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').getOffset()", "+01:00"}),
    method<get_long<Field::instant_seconds>>(
        "toEpochSecond",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').toEpochSecond()", "1615710413"}),
    method<checked<from<Shape::instant>>>(
        "toInstant", {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').toInstant()",
                      "2021-03-14T08:26:53.589Z"}),
    method<checked<from<Shape::local_date_time>>>(
        "toLocalDateTime",
        {"ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]').toLocalDateTime()",
         "2021-03-14T09:26:53.589"}),
};

}  // namespace

extern constexpr Class year_part_class{
    .name = "java.time.YearPart", .extends = "Dated Temporal", .members = year_part_members, .hidden = true};
extern constexpr Class month_part_class{
    .name = "java.time.MonthPart", .extends = "Dated", .members = month_part_members, .hidden = true};
extern constexpr Class year_month_part_class{.name = "java.time.YearMonthPart",
                                             .extends = "YearPart MonthPart",
                                             .members = year_month_part_members,
                                             .hidden = true};
extern constexpr Class day_part_class{
    .name = "java.time.DayPart", .extends = "MonthPart", .members = day_part_members, .hidden = true};
extern constexpr Class date_part_class{.name = "java.time.DatePart",
                                       .extends = "YearMonthPart DayPart",
                                       .members = date_part_members,
                                       .hidden = true};
extern constexpr Class second_part_class{.name = "java.time.SecondPart",
                                         .extends = "Dated Temporal",
                                         .members = second_part_members,
                                         .hidden = true};
extern constexpr Class time_part_class{
    .name = "java.time.TimePart", .extends = "SecondPart", .members = time_part_members, .hidden = true};
extern constexpr Class instant_part_class{.name = "java.time.InstantPart",
                                          .extends = "DatePart TimePart",
                                          .members = instant_part_members,
                                          .hidden = true};

}  // namespace sluice::painless::java_time
