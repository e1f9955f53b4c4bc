#include "painless/library/time/common.hpp"
#include "painless/library/time/enums.hpp"

namespace sluice::painless::java_time {

template <>
struct Constants<RuledField> {
  static constexpr std::array<std::string_view, 30> names{"NANO_OF_SECOND",
                                                          "NANO_OF_DAY",
                                                          "MICRO_OF_SECOND",
                                                          "MICRO_OF_DAY",
                                                          "MILLI_OF_SECOND",
                                                          "MILLI_OF_DAY",
                                                          "SECOND_OF_MINUTE",
                                                          "SECOND_OF_DAY",
                                                          "MINUTE_OF_HOUR",
                                                          "MINUTE_OF_DAY",
                                                          "HOUR_OF_AMPM",
                                                          "CLOCK_HOUR_OF_AMPM",
                                                          "HOUR_OF_DAY",
                                                          "CLOCK_HOUR_OF_DAY",
                                                          "AMPM_OF_DAY",
                                                          "DAY_OF_WEEK",
                                                          "ALIGNED_DAY_OF_WEEK_IN_MONTH",
                                                          "ALIGNED_DAY_OF_WEEK_IN_YEAR",
                                                          "DAY_OF_MONTH",
                                                          "DAY_OF_YEAR",
                                                          "EPOCH_DAY",
                                                          "ALIGNED_WEEK_OF_MONTH",
                                                          "ALIGNED_WEEK_OF_YEAR",
                                                          "MONTH_OF_YEAR",
                                                          "PROLEPTIC_MONTH",
                                                          "YEAR_OF_ERA",
                                                          "YEAR",
                                                          "ERA",
                                                          "INSTANT_SECONDS",
                                                          "OFFSET_SECONDS"};
  static RuledField at(std::size_t ordinal) { return static_cast<Field>(ordinal); }
  static std::size_t ordinal(RuledField field) { return static_cast<std::size_t>(field.field); }
};

namespace {

Temporal adjust_into(Checks& checks, RuledField self, const Temporal& target, std::int64_t value) {
  return with(checks, target, self, value);
}
Unit get_base_unit(RuledField self) { return facts(self.field).base_unit; }
Unit get_range_unit(RuledField self) { return facts(self.field).range_unit; }
std::int64_t get_from(Checks& checks, RuledField self, Accessor source) { return source.get(checks, self); }
bool is_date_based(RuledField self) { return datetime::is_date_based(self.field); }
bool is_time_based(RuledField self) { return datetime::is_time_based(self.field); }
bool is_supported_by(RuledField self, Accessor source) { return source.supports(self.field); }
datetime::Range range(RuledField self) { return facts(self.field).range; }
datetime::Range range_refined_by(Checks& checks, RuledField self, Accessor source) {
  return range_of(checks, source, self);
}

constexpr Member temporal_field_members[] = {
    method<checked<adjust_into>>(
        "adjustInto", {"ChronoField.CLOCK_HOUR_OF_AMPM.adjustInto(LocalTime.of(9, 26, 53), 12)", "00:26:53"}),
    method<get_base_unit>("getBaseUnit", {"ChronoField.DAY_OF_YEAR.getBaseUnit()", "Days"}),
    method<checked<get_from>>("getFrom",
                              {"ChronoField.PROLEPTIC_MONTH.getFrom(LocalDate.of(2021, 3, 14))", "24254"}),
    method<get_range_unit>("getRangeUnit", {"ChronoField.DAY_OF_YEAR.getRangeUnit()", "Years"}),
    method<is_date_based>("isDateBased", {"ChronoField.ERA.isDateBased()", "true"}),
    method<is_supported_by>(
        "isSupportedBy", {"ChronoField.YEAR.isSupportedBy(Instant.ofEpochMilli(1615710413589L))", "false"}),
    method<is_time_based>("isTimeBased", {"ChronoField.INSTANT_SECONDS.isTimeBased()", "false"}),
    method<range>("range", {"ChronoField.DAY_OF_MONTH.range()", "1 - 28/31"}),
    method<checked<range_refined_by>>(
        "rangeRefinedBy", {"ChronoField.DAY_OF_YEAR.rangeRefinedBy(LocalDate.of(2021, 3, 14))", "1 - 365"}),
};

template <class Number>
Number check_valid(Checks& checks, RuledField self, std::int64_t value) {
  return static_cast<Number>(checks.valid(self, value));
}

constexpr Member chrono_field_members[] = {
    static_field<enum_constant<RuledField, 0>>("NANO_OF_SECOND",
                                               {"ChronoField.NANO_OF_SECOND", "NanoOfSecond"}),
    static_field<enum_constant<RuledField, 1>>("NANO_OF_DAY", {"ChronoField.NANO_OF_DAY", "NanoOfDay"}),
    static_field<enum_constant<RuledField, 2>>("MICRO_OF_SECOND",
                                               {"ChronoField.MICRO_OF_SECOND", "MicroOfSecond"}),
    static_field<enum_constant<RuledField, 3>>("MICRO_OF_DAY", {"ChronoField.MICRO_OF_DAY", "MicroOfDay"}),
    static_field<enum_constant<RuledField, 4>>("MILLI_OF_SECOND",
                                               {"ChronoField.MILLI_OF_SECOND", "MilliOfSecond"}),
    static_field<enum_constant<RuledField, 5>>("MILLI_OF_DAY", {"ChronoField.MILLI_OF_DAY", "MilliOfDay"}),
    static_field<enum_constant<RuledField, 6>>("SECOND_OF_MINUTE",
                                               {"ChronoField.SECOND_OF_MINUTE", "SecondOfMinute"}),
    static_field<enum_constant<RuledField, 7>>("SECOND_OF_DAY", {"ChronoField.SECOND_OF_DAY", "SecondOfDay"}),
    static_field<enum_constant<RuledField, 8>>("MINUTE_OF_HOUR",
                                               {"ChronoField.MINUTE_OF_HOUR", "MinuteOfHour"}),
    static_field<enum_constant<RuledField, 9>>("MINUTE_OF_DAY", {"ChronoField.MINUTE_OF_DAY", "MinuteOfDay"}),
    static_field<enum_constant<RuledField, 10>>("HOUR_OF_AMPM", {"ChronoField.HOUR_OF_AMPM", "HourOfAmPm"}),
    static_field<enum_constant<RuledField, 11>>("CLOCK_HOUR_OF_AMPM",
                                                {"ChronoField.CLOCK_HOUR_OF_AMPM", "ClockHourOfAmPm"}),
    static_field<enum_constant<RuledField, 12>>("HOUR_OF_DAY", {"ChronoField.HOUR_OF_DAY", "HourOfDay"}),
    static_field<enum_constant<RuledField, 13>>("CLOCK_HOUR_OF_DAY",
                                                {"ChronoField.CLOCK_HOUR_OF_DAY", "ClockHourOfDay"}),
    static_field<enum_constant<RuledField, 14>>("AMPM_OF_DAY", {"ChronoField.AMPM_OF_DAY", "AmPmOfDay"}),
    static_field<enum_constant<RuledField, 15>>("DAY_OF_WEEK", {"ChronoField.DAY_OF_WEEK", "DayOfWeek"}),
    static_field<enum_constant<RuledField, 16>>(
        "ALIGNED_DAY_OF_WEEK_IN_MONTH",
        {"ChronoField.ALIGNED_DAY_OF_WEEK_IN_MONTH", "AlignedDayOfWeekInMonth"}),
    static_field<enum_constant<RuledField, 17>>(
        "ALIGNED_DAY_OF_WEEK_IN_YEAR", {"ChronoField.ALIGNED_DAY_OF_WEEK_IN_YEAR", "AlignedDayOfWeekInYear"}),
    static_field<enum_constant<RuledField, 18>>("DAY_OF_MONTH", {"ChronoField.DAY_OF_MONTH", "DayOfMonth"}),
    static_field<enum_constant<RuledField, 19>>("DAY_OF_YEAR", {"ChronoField.DAY_OF_YEAR", "DayOfYear"}),
    static_field<enum_constant<RuledField, 20>>("EPOCH_DAY", {"ChronoField.EPOCH_DAY", "EpochDay"}),
    static_field<enum_constant<RuledField, 21>>("ALIGNED_WEEK_OF_MONTH",
                                                {"ChronoField.ALIGNED_WEEK_OF_MONTH", "AlignedWeekOfMonth"}),
    static_field<enum_constant<RuledField, 22>>("ALIGNED_WEEK_OF_YEAR",
                                                {"ChronoField.ALIGNED_WEEK_OF_YEAR", "AlignedWeekOfYear"}),
    static_field<enum_constant<RuledField, 23>>("MONTH_OF_YEAR",
                                                {"ChronoField.MONTH_OF_YEAR", "MonthOfYear"}),
    static_field<enum_constant<RuledField, 24>>("PROLEPTIC_MONTH",
                                                {"ChronoField.PROLEPTIC_MONTH", "ProlepticMonth"}),
    static_field<enum_constant<RuledField, 25>>("YEAR_OF_ERA", {"ChronoField.YEAR_OF_ERA", "YearOfEra"}),
    static_field<enum_constant<RuledField, 26>>("YEAR", {"ChronoField.YEAR", "Year"}),
    static_field<enum_constant<RuledField, 27>>("ERA", {"ChronoField.ERA", "Era"}),
    static_field<enum_constant<RuledField, 28>>("INSTANT_SECONDS",
                                                {"ChronoField.INSTANT_SECONDS", "InstantSeconds"}),
    static_field<enum_constant<RuledField, 29>>("OFFSET_SECONDS",
                                                {"ChronoField.OFFSET_SECONDS", "OffsetSeconds"}),
    static_method<enum_value_of<RuledField>>("valueOf",
                                             {"ChronoField.valueOf('MICRO_OF_SECOND')", "MicroOfSecond"})
        .folded(),
    static_method<enum_values<RuledField>>("values", {"ChronoField.values()[1]", "NanoOfDay"}),
    method<enum_compare<RuledField>>(
        "compareTo", {"ChronoField.NANO_OF_DAY.compareTo(ChronoField.OFFSET_SECONDS)", "-28"}),
    method<enum_name<RuledField>>("name", {"ChronoField.NANO_OF_DAY.name()", "NANO_OF_DAY"}),
    method<enum_ordinal<RuledField>>("ordinal", {"ChronoField.NANO_OF_DAY.ordinal()", "1"}),
    method<checked<check_valid<std::int32_t>>>("checkValidIntValue",
                                               {"ChronoField.HOUR_OF_DAY.checkValidIntValue(23)", "23"}),
    method<checked<check_valid<std::int64_t>>>("checkValidValue",
                                               {"ChronoField.NANO_OF_DAY.checkValidValue(5)", "5"}),
};

}  // namespace

extern constexpr Class temporal_field_class{.name = "java.time.temporal.TemporalField",
                                            .members = temporal_field_members};
extern constexpr Class chrono_field_class{.name = "java.time.temporal.ChronoField",
                                          .extends = "TemporalField Comparable",
                                          .members = chrono_field_members};

}  // namespace sluice::painless::java_time
