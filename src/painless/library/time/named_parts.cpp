// Month and DayOfWeek.

#include "painless/library/time/common.hpp"
#include "painless/library/time/enums.hpp"

namespace sluice::painless::java_time {

template <>
struct Constants<Month> {
  static constexpr Field field = Field::month_of_year;
  static constexpr const auto& names = datetime::month_constants;
  static Month at(std::size_t ordinal) {
    return Temporal::of(Shape::month, Date::of(1972, static_cast<int>(ordinal) + 1, 1));
  }
  static std::size_t ordinal(const Month& month) { return month.date.month - 1; }
};

template <>
struct Constants<DayOfWeek> {
  static constexpr Field field = Field::day_of_week;
  static constexpr const auto& names = datetime::weekday_constants;
  static DayOfWeek at(std::size_t ordinal) { return day_of_week(static_cast<int>(ordinal) + 1); }
  static std::size_t ordinal(const DayOfWeek& day) { return day.date.weekday() - 1; }
};

namespace {

template <class E>
E of(Checks& checks, std::int32_t value) {
  if (facts(Constants<E>::field).range.contains(value)) return Constants<E>::at(value - 1);
  checks.fail(errors::date_time, "Invalid value for {}: {}", facts(Constants<E>::field).name, value);
  return {};
}

template <class E, int sign>
E rotate(E self, std::int64_t steps) {
  constexpr auto count = static_cast<std::int64_t>(Constants<E>::names.size());
  return Constants<E>::at(datetime::floor_mod(enum_ordinal(self) + steps % count * sign, count));
}

template <class E>
Result<std::string_view> display_name(Context& context, E self, datetime::TextStyle style, Value locale) {
  const Result<datetime::Locale> found = locale_of(context, locale);
  if (!found) return found.error();
  return found->names->of(Constants<E>::field, style)[Constants<E>::ordinal(self)];
}

std::int32_t length(const Month& self, bool leap) {
  return datetime::days_in_month(leap ? 1972 : 1970, self.date.month);
}
std::int32_t first_day_of_year(const Month& self, bool leap) {
  return Date::of(leap ? 1972 : 1970, self.date.month, 1).day_of_year();
}
Month first_month_of_quarter(const Month& self) {
  return Constants<Month>::at(Constants<Month>::ordinal(self) / 3 * 3);
}

template <bool leap>
std::int32_t length_if(const Month& self) {
  return length(self, leap);
}

constexpr Member month_members[] = {
    static_field<enum_constant<Month, 0>>("JANUARY", {"Month.JANUARY", "JANUARY"}),
    static_field<enum_constant<Month, 1>>("FEBRUARY", {"Month.FEBRUARY", "FEBRUARY"}),
    static_field<enum_constant<Month, 2>>("MARCH", {"Month.MARCH", "MARCH"}),
    static_field<enum_constant<Month, 3>>("APRIL", {"Month.APRIL", "APRIL"}),
    static_field<enum_constant<Month, 4>>("MAY", {"Month.MAY", "MAY"}),
    static_field<enum_constant<Month, 5>>("JUNE", {"Month.JUNE", "JUNE"}),
    static_field<enum_constant<Month, 6>>("JULY", {"Month.JULY", "JULY"}),
    static_field<enum_constant<Month, 7>>("AUGUST", {"Month.AUGUST", "AUGUST"}),
    static_field<enum_constant<Month, 8>>("SEPTEMBER", {"Month.SEPTEMBER", "SEPTEMBER"}),
    static_field<enum_constant<Month, 9>>("OCTOBER", {"Month.OCTOBER", "OCTOBER"}),
    static_field<enum_constant<Month, 10>>("NOVEMBER", {"Month.NOVEMBER", "NOVEMBER"}),
    static_field<enum_constant<Month, 11>>("DECEMBER", {"Month.DECEMBER", "DECEMBER"}),
    static_method<enum_value_of<Month>>("valueOf", {"Month.valueOf('MARCH')", "MARCH"}).folded(),
    static_method<enum_values<Month>>("values", {"Month.values()[1]", "FEBRUARY"}),
    method<enum_compare<Month>>("compareTo", {"Month.FEBRUARY.compareTo(Month.DECEMBER)", "-10"}),
    method<enum_name<Month>>("name", {"Month.FEBRUARY.name()", "FEBRUARY"}),
    method<enum_ordinal<Month>>("ordinal", {"Month.FEBRUARY.ordinal()", "1"}),
    static_method<checked<from<Shape::month>>>("from", {"Month.from(LocalDate.of(2021, 3, 14))", "MARCH"})
        .folded(),
    static_method<checked<of<Month>>>("of", {"Month.of(12)", "DECEMBER"}).folded(),
    method<first_day_of_year>("firstDayOfYear", {"Month.MARCH.firstDayOfYear(true)", "61"}),
    method<first_month_of_quarter>("firstMonthOfQuarter", {"Month.JUNE.firstMonthOfQuarter()", "APRIL"}),
    method<display_name<Month>>("getDisplayName",
                                {"Month.MARCH.getDisplayName(TextStyle.SHORT, Locale.ENGLISH)", "Mar"}),
    method<get_int<Field::month_of_year>>("getValue", {"Month.MARCH.getValue()", "3"}),
    method<length>("length", {"Month.FEBRUARY.length(false)", "28"}),
    method<length_if<true>>("maxLength", {"Month.FEBRUARY.maxLength()", "29"}),
    method<length_if<false>>("minLength", {"Month.FEBRUARY.minLength()", "28"}),
    method<rotate<Month, -1>>("minus", {"Month.MARCH.minus(15)", "DECEMBER"}),
    method<rotate<Month, 1>>("plus", {"Month.MARCH.plus(10)", "JANUARY"}),
};

constexpr Member day_of_week_members[] = {
    static_field<enum_constant<DayOfWeek, 0>>("MONDAY", {"DayOfWeek.MONDAY", "MONDAY"}),
    static_field<enum_constant<DayOfWeek, 1>>("TUESDAY", {"DayOfWeek.TUESDAY", "TUESDAY"}),
    static_field<enum_constant<DayOfWeek, 2>>("WEDNESDAY", {"DayOfWeek.WEDNESDAY", "WEDNESDAY"}),
    static_field<enum_constant<DayOfWeek, 3>>("THURSDAY", {"DayOfWeek.THURSDAY", "THURSDAY"}),
    static_field<enum_constant<DayOfWeek, 4>>("FRIDAY", {"DayOfWeek.FRIDAY", "FRIDAY"}),
    static_field<enum_constant<DayOfWeek, 5>>("SATURDAY", {"DayOfWeek.SATURDAY", "SATURDAY"}),
    static_field<enum_constant<DayOfWeek, 6>>("SUNDAY", {"DayOfWeek.SUNDAY", "SUNDAY"}),
    static_method<enum_value_of<DayOfWeek>>("valueOf", {"DayOfWeek.valueOf('WEDNESDAY')", "WEDNESDAY"})
        .folded(),
    static_method<enum_values<DayOfWeek>>("values", {"DayOfWeek.values()[1]", "TUESDAY"}),
    method<enum_compare<DayOfWeek>>("compareTo", {"DayOfWeek.TUESDAY.compareTo(DayOfWeek.SUNDAY)", "-5"}),
    method<enum_name<DayOfWeek>>("name", {"DayOfWeek.TUESDAY.name()", "TUESDAY"}),
    method<enum_ordinal<DayOfWeek>>("ordinal", {"DayOfWeek.TUESDAY.ordinal()", "1"}),
    static_method<checked<from<Shape::day_of_week>>>("from",
                                                     {"DayOfWeek.from(LocalDate.of(2021, 3, 14))", "SUNDAY"})
        .folded(),
    static_method<checked<of<DayOfWeek>>>("of", {"DayOfWeek.of(1)", "MONDAY"}).folded(),
    method<display_name<DayOfWeek>>("getDisplayName",
                                    {"DayOfWeek.FRIDAY.getDisplayName(TextStyle.FULL, Locale.US)", "Friday"}),
    method<get_int<Field::day_of_week>>("getValue", {"DayOfWeek.SUNDAY.getValue()", "7"}),
    method<rotate<DayOfWeek, -1>>("minus", {"DayOfWeek.MONDAY.minus(1)", "SUNDAY"}),
    method<rotate<DayOfWeek, 1>>("plus", {"DayOfWeek.FRIDAY.plus(10)", "MONDAY"}),
};

}  // namespace

extern constexpr Class month_class{.name = "java.time.Month",
                                   .extends = "TemporalAccessor TemporalAdjuster Comparable",
                                   .members = month_members};
extern constexpr Class day_of_week_class{.name = "java.time.DayOfWeek",
                                         .extends = "TemporalAccessor TemporalAdjuster Comparable",
                                         .members = day_of_week_members};

}  // namespace sluice::painless::java_time
