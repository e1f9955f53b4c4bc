// IsoFields, JulianFields, WeekFields and ValueRange.

#include "painless/library/time/bindings.hpp"

namespace sluice::painless::java_time {

using datetime::WeekRule;

template <>
struct Java<WeekRule> {
  static constexpr ObjectType type{"java.time.temporal.WeekFields"};
  static void append(Text& text, WeekRule weeks) { text.append(name_of(weeks)); }
  static int hash(WeekRule weeks) { return (weeks.first_day - 1) * 7 + weeks.minimal_days; }
};

namespace {

template <Field field>
RuledField fixed_field() {
  return field;
}

constexpr Member iso_fields_members[] = {
    static_field<fixed_field<Field::day_of_quarter>>(
        "DAY_OF_QUARTER", {"LocalDate.of(2021, 3, 14).get(IsoFields.DAY_OF_QUARTER)", "73"}),
    static_field<fixed_field<Field::quarter_of_year>>(
        "QUARTER_OF_YEAR", {"LocalDate.of(2021, 3, 14).with(IsoFields.QUARTER_OF_YEAR, 4)", "2021-12-14"}),
    static_field<value_of<Unit::quarter_years>>(
        "QUARTER_YEARS", {"LocalDate.of(2021, 3, 14).plus(3, IsoFields.QUARTER_YEARS)", "2021-12-14"}),
    static_field<fixed_field<Field::iso_week_based_year>>(
        "WEEK_BASED_YEAR", {"LocalDate.of(2021, 1, 3).get(IsoFields.WEEK_BASED_YEAR)", "2020"}),
    static_field<value_of<Unit::week_based_years>>(
        "WEEK_BASED_YEARS", {"LocalDate.of(2021, 3, 14).plus(1, IsoFields.WEEK_BASED_YEARS)", "2022-03-13"}),
    static_field<fixed_field<Field::iso_week>>(
        "WEEK_OF_WEEK_BASED_YEAR", {"LocalDate.of(2021, 1, 3).get(IsoFields.WEEK_OF_WEEK_BASED_YEAR)", "53"}),
};

constexpr Member julian_fields_members[] = {
    static_field<fixed_field<Field::julian_day>>(
        "JULIAN_DAY", {"LocalDate.of(2021, 3, 14).getLong(JulianFields.JULIAN_DAY)", "2459288"}),
    static_field<fixed_field<Field::modified_julian_day>>(
        "MODIFIED_JULIAN_DAY",
        {"LocalDate.of(2021, 3, 14).getLong(JulianFields.MODIFIED_JULIAN_DAY)", "59287"}),
    static_field<fixed_field<Field::rata_die>>(
        "RATA_DIE", {"LocalDate.of(2021, 3, 14).getLong(JulianFields.RATA_DIE)", "737863"}),
};

WeekRule iso() { return {}; }
WeekRule sunday_start() { return datetime::sunday_weeks; }

Result<WeekRule> of_locale(Context& context, Value locale) {
  const Result<datetime::Locale> found = locale_of(context, locale);
  return found ? Result<WeekRule>(found->weeks) : found.error();
}

WeekRule of(Checks& checks, const DayOfWeek& first, std::int32_t minimal_days) {
  if (minimal_days < 1 || minimal_days > 7)
    checks.fail(errors::illegal_argument, "Minimal number of days is invalid");
  return {static_cast<std::uint8_t>(first.date.weekday()), static_cast<std::uint8_t>(minimal_days)};
}

template <Field field>
RuledField ruled_field(WeekRule self) {
  return {field, self};
}

DayOfWeek first_day(WeekRule self) { return day_of_week(self.first_day); }
std::int32_t minimal_days(WeekRule self) { return self.minimal_days; }

constexpr Member week_fields_members[] = {
    static_field<iso>("ISO", {"WeekFields.ISO", "WeekFields[MONDAY,4]"}),
    static_field<sunday_start>("SUNDAY_START", {"WeekFields.SUNDAY_START", "WeekFields[SUNDAY,1]"}),
    static_field<value_of<Unit::week_based_years>>("WEEK_BASED_YEARS",
                                                   {"WeekFields.WEEK_BASED_YEARS", "WeekBasedYears"}),
    static_method<of_locale>("of", {"WeekFields.of(Locale.US)", "WeekFields[SUNDAY,1]"}).folded(),
    static_method<checked<of>>("of", {"WeekFields.of(DayOfWeek.SATURDAY, 1)", "WeekFields[SATURDAY,1]"})
        .folded(),
    method<ruled_field<Field::local_day_of_week>>(
        "dayOfWeek", {"LocalDate.of(2021, 3, 14).get(WeekFields.SUNDAY_START.dayOfWeek())", "1"}),
    method<first_day>("getFirstDayOfWeek", {"WeekFields.ISO.getFirstDayOfWeek()", "MONDAY"}),
    method<minimal_days>("getMinimalDaysInFirstWeek", {"WeekFields.ISO.getMinimalDaysInFirstWeek()", "4"}),
    method<ruled_field<Field::local_week_based_year>>(
        "weekBasedYear", {"LocalDate.of(2021, 12, 28).get(WeekFields.SUNDAY_START.weekBasedYear())", "2022"}),
    method<ruled_field<Field::week_of_month>>(
        "weekOfMonth", {"LocalDate.of(2021, 3, 14).get(WeekFields.SUNDAY_START.weekOfMonth())", "3"}),
    method<ruled_field<Field::local_week>>(
        "weekOfWeekBasedYear", {"LocalDate.of(2021, 3, 14).get(WeekFields.ISO.weekOfWeekBasedYear())", "10"}),
    method<ruled_field<Field::week_of_year>>(
        "weekOfYear", {"LocalDate.of(2021, 1, 3).get(WeekFields.ISO.weekOfYear())", "0"}),
};

using datetime::Range;

template <std::int64_t Range::* bound>
std::int64_t get_bound(const Range& self) {
  return self.*bound;
}

bool is_fixed(const Range& self) { return self.is_fixed(); }
bool is_int_value(const Range& self) { return self.fits_int(); }
bool is_valid_value(const Range& self, std::int64_t value) { return self.contains(value); }
bool is_valid_int_value(const Range& self, std::int64_t value) {
  return self.fits_int() && self.contains(value);
}
std::int64_t check_valid_value(Checks& checks, const Range& self, std::int64_t value, RuledField field) {
  return checks.valid(field, value, self);
}

constexpr Member value_range_members[] = {
    method<checked<check_valid_value>>("checkValidValue",
                                       {"ChronoField.ERA.range().checkValidValue(1, ChronoField.ERA)", "1"}),
    method<get_bound<&Range::largest_min>>("getLargestMinimum",
                                           {"WeekFields.ISO.weekOfYear().range().getLargestMinimum()", "1"}),
    method<get_bound<&Range::max>>(
        "getMaximum", {"LocalDate.of(2021, 3, 14).range(ChronoField.DAY_OF_MONTH).getMaximum()", "31"}),
    method<get_bound<&Range::min>>("getMinimum", {"ChronoField.DAY_OF_MONTH.range().getMinimum()", "1"}),
    method<get_bound<&Range::smallest_max>>("getSmallestMaximum",
                                            {"ChronoField.DAY_OF_MONTH.range().getSmallestMaximum()", "28"}),
    method<is_fixed>("isFixed", {"ChronoField.DAY_OF_MONTH.range().isFixed()", "false"}),
    method<is_int_value>("isIntValue", {"ChronoField.NANO_OF_DAY.range().isIntValue()", "false"}),
    method<is_valid_int_value>("isValidIntValue",
                               {"ChronoField.NANO_OF_DAY.range().isValidIntValue(1)", "false"}),
    method<is_valid_value>("isValidValue", {"ChronoField.DAY_OF_MONTH.range().isValidValue(31)", "true"}),
};

}  // namespace

extern constexpr Class iso_fields_class{.name = "java.time.temporal.IsoFields",
                                        .members = iso_fields_members};
extern constexpr Class julian_fields_class{.name = "java.time.temporal.JulianFields",
                                           .members = julian_fields_members};
extern constexpr Class week_fields_class{.name = "java.time.temporal.WeekFields",
                                         .members = week_fields_members};
extern constexpr Class value_range_class{.name = "java.time.temporal.ValueRange",
                                         .members = value_range_members};

}  // namespace sluice::painless::java_time
