#include "painless/library/groups.hpp"

namespace sluice::painless {
namespace java_time {

extern const Class temporal_adjusters_class, temporal_queries_class, temporal_query_class,
    temporal_amount_class, calendar_class, gregorian_calendar_class, clock_class, duration_class,
    temporal_field_class, chrono_field_class, date_time_formatter_class, date_time_formatter_builder_class,
    instant_class, legacy_date_class, time_zone_class, local_date_class, local_time_class,
    local_date_time_class, month_class, day_of_week_class, month_day_class, year_class, year_month_class,
    year_part_class, month_part_class, year_month_part_class, day_part_class, date_part_class,
    second_part_class, time_part_class, instant_part_class, period_class, date_format_class,
    simple_date_format_class, text_style_class, resolver_style_class, sign_style_class,
    temporal_accessor_class, temporal_adjuster_class, temporal_class, ordered_class, dated_class,
    temporal_unit_class, chrono_unit_class, iso_fields_class, julian_fields_class, week_fields_class,
    value_range_class, zone_id_class, zone_offset_class, zone_rules_class, zone_offset_transition_class,
    offset_time_class, offset_date_time_class, zoned_date_time_class;

namespace {

// These add no method of their own.
constexpr Class zone_region_class{.name = "java.time.ZoneRegion", .extends = "ZoneId", .hidden = true};
constexpr Class parsed_class{
    .name = "java.time.format.Parsed", .extends = "TemporalAccessor", .hidden = true};
constexpr Class chrono_date_class{.name = "java.time.chrono.ChronoLocalDate", .extends = "DatePart"};
constexpr Class chrono_date_time_class{.name = "java.time.chrono.ChronoLocalDateTime",
                                       .extends = "DatePart TimePart"};
constexpr Class chrono_zoned_class{.name = "java.time.chrono.ChronoZonedDateTime", .extends = "InstantPart"};

constexpr const Class* classes[] = {&temporal_adjusters_class,
                                    &temporal_queries_class,
                                    &temporal_query_class,
                                    &temporal_amount_class,
                                    &calendar_class,
                                    &gregorian_calendar_class,
                                    &clock_class,
                                    &duration_class,
                                    &temporal_field_class,
                                    &chrono_field_class,
                                    &date_time_formatter_class,
                                    &date_time_formatter_builder_class,
                                    &instant_class,
                                    &legacy_date_class,
                                    &time_zone_class,
                                    &local_date_class,
                                    &local_time_class,
                                    &local_date_time_class,
                                    &month_class,
                                    &day_of_week_class,
                                    &month_day_class,
                                    &year_class,
                                    &year_month_class,
                                    &year_part_class,
                                    &month_part_class,
                                    &year_month_part_class,
                                    &day_part_class,
                                    &date_part_class,
                                    &second_part_class,
                                    &time_part_class,
                                    &instant_part_class,
                                    &period_class,
                                    &date_format_class,
                                    &simple_date_format_class,
                                    &text_style_class,
                                    &resolver_style_class,
                                    &sign_style_class,
                                    &temporal_accessor_class,
                                    &temporal_adjuster_class,
                                    &temporal_class,
                                    &ordered_class,
                                    &dated_class,
                                    &temporal_unit_class,
                                    &chrono_unit_class,
                                    &iso_fields_class,
                                    &julian_fields_class,
                                    &week_fields_class,
                                    &value_range_class,
                                    &zone_id_class,
                                    &zone_offset_class,
                                    &zone_rules_class,
                                    &zone_offset_transition_class,
                                    &offset_time_class,
                                    &offset_date_time_class,
                                    &zoned_date_time_class,
                                    &zone_region_class,
                                    &parsed_class,
                                    &chrono_date_class,
                                    &chrono_date_time_class,
                                    &chrono_zoned_class};

}  // namespace
}  // namespace java_time

Classes time_classes() { return java_time::classes; }

}  // namespace sluice::painless
