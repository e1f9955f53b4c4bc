#include "painless/library/time/common.hpp"

#include "datetime/builder.hpp"
#include "datetime/common_iso.hpp"
#include "datetime/named_formats.hpp"

namespace sluice::painless::java_time {
namespace {

template <Shape shape>
const datetime::Elements& standard_form(std::string_view constant_or_pattern) {
  static const datetime::Elements elements = [&] {
    if (auto constant = datetime::java_format(constant_or_pattern)) return *constant;
    datetime::Builder builder;
    if (shape == Shape::year) builder.add({.kind = datetime::Element::Kind::lenient_setting, .value = 1});
    if (includes(shape, Shape::year)) builder.number(Field::year, 4, 10, datetime::SignStyle::exceeds_pad);
    return builder.pattern(constant_or_pattern).finish();
  }();
  return elements;
}

const datetime::Elements& standard_form(Shape shape) {
  switch (shape) {
    case Shape::instant: return standard_form<Shape::instant>("ISO_INSTANT");
    case Shape::local_date: return standard_form<Shape::local_date>("ISO_LOCAL_DATE");
    case Shape::local_time: return standard_form<Shape::local_time>("ISO_LOCAL_TIME");
    case Shape::local_date_time: return standard_form<Shape::local_date_time>("ISO_LOCAL_DATE_TIME");
    case Shape::offset_time: return standard_form<Shape::offset_time>("ISO_OFFSET_TIME");
    case Shape::offset_date_time: return standard_form<Shape::offset_date_time>("ISO_OFFSET_DATE_TIME");
    case Shape::year: return standard_form<Shape::year>("");
    case Shape::year_month: return standard_form<Shape::year_month>("-MM");
    case Shape::month_day: return standard_form<Shape::month_day>("--MM-dd");
    default: return standard_form<Shape::zoned>("ISO_ZONED_DATE_TIME");
  }
}

}  // namespace

Temporal parse_standard(Checks& checks, std::string_view text, Shape shape) {
  if (datetime::IsoFields iso;
      read_common_iso(text, iso) && !iso.compact_offset &&
      (iso.offset ? includes(shape, Shape::instant) : shape == Shape::local_date_time)) {
    return Temporal::in_zone(iso.date, iso.nano_of_day, Zone::fixed(iso.offset.value_or(0)))
        .as(checks, shape);
  }
  return datetime::Formatter{.elements = standard_form(shape), .style = datetime::ResolverStyle::strict}
      .parse(checks, text, shape);
}

ZonedDateTime at_zone(const Temporal& self, Zone zone) {
  return Temporal::in_zone(self.date, self.time, zone,
                           self.has(Shape::offset) ? std::optional(self.offset) : std::nullopt);
}

LocalDateTime local_date_time_of(Checks& checks, std::int32_t year, std::int32_t month, std::int32_t day,
                                 std::int32_t hour, std::int32_t minute, std::int32_t second,
                                 std::int32_t nano) {
  const Date date = checks.date(year, month, day);
  return Temporal::of(Shape::local_date_time, date, checks.time(hour, minute, second, nano));
}

datetime::Range range_of(Checks& checks, Accessor self, RuledField field) {
  if (self.temporal != nullptr) return self.temporal->range(checks, field);
  if (!self.supports(field.field)) checks.unsupported(field);
  return facts(field.field).range;
}

std::int32_t get_field(Checks& checks, Accessor self, RuledField field) {
  if (self.supports(field.field) && !facts(field.field).range.fits_int()) {
    checks.fail(errors::unsupported_temporal_type,
                "Invalid field '{}' for get() method, use getLong() instead", field.name());
  }
  return static_cast<std::int32_t>(checks.valid(field, self.get(checks, field)));
}

}  // namespace sluice::painless::java_time
