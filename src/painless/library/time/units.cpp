#include "painless/library/time/amounts.hpp"
#include "painless/library/time/enums.hpp"

namespace sluice::painless::java_time {

template <>
struct Constants<Unit> : InJavaOrder<Unit> {
  static constexpr std::array<std::string_view, 16> names{
      "NANOS", "MICROS", "MILLIS", "SECONDS", "MINUTES",   "HOURS",     "HALF_DAYS", "DAYS",
      "WEEKS", "MONTHS", "YEARS",  "DECADES", "CENTURIES", "MILLENNIA", "ERAS",      "FOREVER"};
};

namespace {

Temporal add_to(Checks& checks, Unit self, const Temporal& to, std::int64_t amount) {
  return plus(checks, to, amount, self);
}
std::int64_t between(Checks& checks, Unit self, const Temporal& from, const Temporal& to) {
  return until(checks, from, to, self);
}
Duration get_duration(Unit self) { return {facts(self).seconds, facts(self).nanos}; }
bool is_date_based(Unit self) { return datetime::is_date_based(self); }
bool is_time_based(Unit self) { return datetime::is_time_based(self); }
bool is_duration_estimated(Unit self) { return self >= Unit::days; }
bool is_supported_by(Unit self, const Temporal& temporal) { return temporal.supports(self); }

constexpr Member temporal_unit_members[] = {
    method<checked<add_to>>("addTo",
                            {"ChronoUnit.DECADES.addTo(LocalDate.of(2021, 3, 14), 2)", "2041-03-14"}),
    method<checked<between>>("between",
                             {"ChronoUnit.NANOS.between(Instant.EPOCH, Instant.ofEpochMilli(1615710413589L))",
                              "1615710413589000000"}),
    method<get_duration>("getDuration", {"ChronoUnit.MONTHS.getDuration()", "PT730H29M6S"}),
    method<is_date_based>("isDateBased", {"ChronoUnit.DAYS.isDateBased()", "true"}),
    method<is_duration_estimated>("isDurationEstimated", {"ChronoUnit.HOURS.isDurationEstimated()", "false"}),
    method<is_supported_by>(
        "isSupportedBy", {"ChronoUnit.WEEKS.isSupportedBy(Instant.ofEpochMilli(1615710413589L))", "false"}),
    method<is_time_based>("isTimeBased", {"ChronoUnit.HALF_DAYS.isTimeBased()", "true"}),
};

constexpr Member chrono_unit_members[] = {
    static_field<enum_constant<Unit, 0>>("NANOS", {"ChronoUnit.NANOS", "Nanos"}),
    static_field<enum_constant<Unit, 1>>("MICROS", {"ChronoUnit.MICROS", "Micros"}),
    static_field<enum_constant<Unit, 2>>("MILLIS", {"ChronoUnit.MILLIS", "Millis"}),
    static_field<enum_constant<Unit, 3>>("SECONDS", {"ChronoUnit.SECONDS", "Seconds"}),
    static_field<enum_constant<Unit, 4>>("MINUTES", {"ChronoUnit.MINUTES", "Minutes"}),
    static_field<enum_constant<Unit, 5>>("HOURS", {"ChronoUnit.HOURS", "Hours"}),
    static_field<enum_constant<Unit, 6>>("HALF_DAYS", {"ChronoUnit.HALF_DAYS", "HalfDays"}),
    static_field<enum_constant<Unit, 7>>("DAYS", {"ChronoUnit.DAYS", "Days"}),
    static_field<enum_constant<Unit, 8>>("WEEKS", {"ChronoUnit.WEEKS", "Weeks"}),
    static_field<enum_constant<Unit, 9>>("MONTHS", {"ChronoUnit.MONTHS", "Months"}),
    static_field<enum_constant<Unit, 10>>("YEARS", {"ChronoUnit.YEARS", "Years"}),
    static_field<enum_constant<Unit, 11>>("DECADES", {"ChronoUnit.DECADES", "Decades"}),
    static_field<enum_constant<Unit, 12>>("CENTURIES", {"ChronoUnit.CENTURIES", "Centuries"}),
    static_field<enum_constant<Unit, 13>>("MILLENNIA", {"ChronoUnit.MILLENNIA", "Millennia"}),
    static_field<enum_constant<Unit, 14>>("ERAS", {"ChronoUnit.ERAS", "Eras"}),
    static_field<enum_constant<Unit, 15>>("FOREVER", {"ChronoUnit.FOREVER", "Forever"}),
    static_method<enum_value_of<Unit>>("valueOf", {"ChronoUnit.valueOf('MILLIS')", "Millis"}).folded(),
    static_method<enum_values<Unit>>("values", {"ChronoUnit.values()[1]", "Micros"}),
    method<enum_compare<Unit>>("compareTo", {"ChronoUnit.MICROS.compareTo(ChronoUnit.FOREVER)", "-14"}),
    method<enum_name<Unit>>("name", {"ChronoUnit.MICROS.name()", "MICROS"}),
    method<enum_ordinal<Unit>>("ordinal", {"ChronoUnit.MICROS.ordinal()", "1"}),
};

}  // namespace

extern constexpr Class temporal_unit_class{.name = "java.time.temporal.TemporalUnit",
                                           .members = temporal_unit_members};
extern constexpr Class chrono_unit_class{.name = "java.time.temporal.ChronoUnit",
                                         .extends = "TemporalUnit Comparable",
                                         .members = chrono_unit_members};

}  // namespace sluice::painless::java_time
