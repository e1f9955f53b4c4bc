// Year, YearMonth and MonthDay.

#include "painless/library/time/common.hpp"

namespace sluice::painless::java_time {
namespace {

using Year = As<Shape::year>;
using YearMonth = As<Shape::year_month>;
using MonthDay = As<Shape::month_day>;

Year year_of(Checks& checks, std::int32_t year) { return Temporal::of(Shape::year, checks.date(year, 1, 1)); }
YearMonth year_month_of(Checks& checks, std::int32_t year, std::int32_t month) {
  return Temporal::of(Shape::year_month, checks.date(year, month, 1));
}
MonthDay month_day_of(Checks& checks, std::int32_t month, std::int32_t day) {
  return Temporal::of(Shape::month_day, checks.month_day(month, day));
}

LocalDate at_year(Checks& checks, const MonthDay& self, std::int32_t year) {
  return Temporal::of(Shape::local_date,
                      Date::clamped(checks.valid(Field::year, year), self.date.month, self.date.day));
}

bool is_valid_year(const MonthDay& self, std::int32_t year) {
  return self.date.day <= datetime::days_in_month(year, self.date.month);
}
MonthDay with_month(Checks& checks, const MonthDay& self, const Month& month) {
  return with(checks, self, Field::month_of_year, month.date.month);
}

constexpr Member month_day_members[] = {
    static_method<checked<from<Shape::month_day>>>("from",
                                                   {"MonthDay.from(LocalDate.of(2021, 3, 14))", "--03-14"})
        .folded(),
    static_method<checked<month_day_of>>("of", {"MonthDay.of(2, 29)", "--02-29"}).folded(),
    static_method<checked<parse<Shape::month_day>>>("parse", {"MonthDay.parse('--12-03')", "--12-03"})
        .folded(),
    static_method<checked<parse_with<Shape::month_day>>>(
        "parse", {"MonthDay.parse('Dec 3', DateTimeFormatter.ofPattern('MMM d'))", "--12-03"})
        .folded(),
    method<checked<at_year>>("atYear", {"MonthDay.of(2, 29).atYear(2021)", "2021-02-28"}),
    method<is_valid_year>("isValidYear", {"MonthDay.of(2, 29).isValidYear(2021)", "false"}),
    method<checked<with_month>>("with", {"MonthDay.of(1, 31).with(Month.APRIL)", "--04-30"}),
};

bool is_leap_number(std::int64_t year) { return datetime::is_leap(year); }
bool is_leap(const Year& self) { return datetime::is_leap(self.date.year); }
std::int32_t length(const Year& self) { return datetime::days_in_year(self.date.year); }
LocalDate at_day_of_year(Checks& checks, const Year& self, std::int32_t day) {
  return Temporal::of(Shape::local_date, checks.date_of_year(self.date.year, day));
}
YearMonth at_month(Checks& checks, const Year& self, std::int32_t month) {
  return year_month_of(checks, self.date.year, month);
}
LocalDate at_month_day(Checks& checks, const Year& self, const MonthDay& day) {
  return at_year(checks, day, self.date.year);
}
bool is_valid_month_day(const Year& self, const MonthDay& day) { return is_valid_year(day, self.date.year); }

constexpr Member year_members[] = {
    constant("MAX_VALUE", datetime::max_year, {"Year.MAX_VALUE", "999999999"}),
    constant("MIN_VALUE", -datetime::max_year, {"Year.MIN_VALUE", "-999999999"}),
    static_method<checked<from<Shape::year>>>("from", {"Year.from(LocalDate.of(2021, 3, 14))", "2021"})
        .folded(),
    static_method<is_leap_number>("isLeap", {"Year.isLeap(1900)", "false"}).folded(),
    static_method<checked<year_of>>("of", {"Year.of(-44)", "-44"}).folded(),
    static_method<checked<parse<Shape::year>>>("parse", {"Year.parse('2021')", "2021"}).folded(),
    static_method<checked<parse_with<Shape::year>>>(
        "parse", {"Year.parse('21', DateTimeFormatter.ofPattern('yy'))", "2021"})
        .folded(),
    method<checked<at_day_of_year>>("atDay", {"Year.of(2024).atDay(60)", "2024-02-29"}),
    method<checked<at_month>>("atMonth", {"Year.of(2024).atMonth(2)", "2024-02"}),
    method<checked<at_month_day>>("atMonthDay",
                                  {"Year.of(2023).atMonthDay(MonthDay.of(2, 29))", "2023-02-28"}),
    method<get_int<Field::year>>("getValue", {"Year.of(2024).getValue()", "2024"}),
    method<is_leap>("isLeap", {"Year.of(2000).isLeap()", "true"}),
    method<is_valid_month_day>("isValidMonthDay",
                               {"Year.of(2024).isValidMonthDay(MonthDay.of(2, 29))", "true"}),
    method<length>("length", {"Year.of(2024).length()", "366"}),
};

LocalDate at_day(Checks& checks, const YearMonth& self, std::int32_t day) {
  return Temporal::of(Shape::local_date, checks.date(self.date.year, self.date.month, day));
}
LocalDate at_end_of_month(const YearMonth& self) {
  return Temporal::of(Shape::local_date, Date::clamped(self.date.year, self.date.month, 31));
}
bool is_valid_day(const YearMonth& self, std::int32_t day) {
  return datetime::is_valid_date(self.date.year, self.date.month, day);
}

constexpr Member year_month_members[] = {
    static_method<checked<from<Shape::year_month>>>(
        "from",
        {"YearMonth.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))", "2021-03"})
        .folded(),
    static_method<checked<year_month_of>>("of", {"YearMonth.of(2024, 2)", "2024-02"}).folded(),
    static_method<checked<parse<Shape::year_month>>>("parse", {"YearMonth.parse('2024-02')", "2024-02"})
        .folded(),
    static_method<checked<parse_with<Shape::year_month>>>(
        "parse", {"YearMonth.parse('02/24', DateTimeFormatter.ofPattern('MM/yy'))", "2024-02"})
        .folded(),
    method<checked<at_day>>("atDay", {"YearMonth.of(2024, 2).atDay(29)", "2024-02-29"}),
    method<at_end_of_month>("atEndOfMonth", {"YearMonth.of(2023, 2).atEndOfMonth()", "2023-02-28"}),
    method<is_valid_day>("isValidDay", {"YearMonth.of(2023, 2).isValidDay(29)", "false"}),
};

}  // namespace

extern constexpr Class month_day_class{
    .name = "java.time.MonthDay", .extends = "DayPart", .members = month_day_members};
extern constexpr Class year_class{.name = "java.time.Year", .extends = "YearPart", .members = year_members};
extern constexpr Class year_month_class{
    .name = "java.time.YearMonth", .extends = "YearMonthPart", .members = year_month_members};

}  // namespace sluice::painless::java_time
