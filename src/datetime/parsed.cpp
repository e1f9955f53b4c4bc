#include "datetime/parsed.hpp"

#include "datetime/digits.hpp"

namespace sluice::datetime {
namespace {

/// The part that Java finds missing first, and reports as the cause.
void name_missing_part(Checks& checks, const Parsed& parsed, Shape wanted) {
  if (wanted == Shape::instant || (wanted == Shape::offset_date_time && parsed.gives(Shape::offset)))
    return checks.unsupported(Field::instant_seconds);
  if (wanted == Shape::offset_time && !parsed.time) {
    parsed.as(checks, Shape::local_time);
    return;
  }
  if (wanted == Shape::zoned && !parsed.gives(Shape::offset) && !parsed.zone) {
    return cannot_obtain(checks, "ZoneId", parsed.text(checks.arena()), "java.time.format.Parsed");
  }
  for (const Shape part : {Shape::offset, Shape::local_date, Shape::local_time}) {
    if (!includes(wanted, part) || parsed.gives(part) || (wanted == Shape::zoned && part == Shape::offset))
      continue;
    if (part != wanted) parsed.as(checks, part);
    return;
  }
  if (includes(wanted, Shape::year)) parsed.get(checks, Field::year);
  if (includes(wanted, Shape::month)) parsed.get(checks, Field::month_of_year);
  parsed.get(checks, wanted == Shape::day_of_week ? Field::day_of_week : Field::day_of_month);
}

}  // namespace

bool Parsed::supports(Field field) const {
  return fields.has(field) || (date && is_date_based(field)) || (time && is_time_based(field));
}

std::int64_t Parsed::get(Checks& checks, RuledField field) const {
  if (fields.has(field.field)) return fields[field.field];
  if (!supports(field.field)) {
    checks.unsupported(field);
    return 1;
  }
  return is_time_based(field.field) ? field_of_time(*time, field.field) : field_of_date(*date, field);
}

std::optional<Zone> Parsed::zone_or_offset(Checks& checks) const {
  if (zone || !fields.has(Field::offset_seconds)) return zone;
  return Zone::fixed(checks.offset(fields[Field::offset_seconds]));
}

bool Parsed::gives(Shape wanted) const {
  const bool instant = fields.has(Field::instant_seconds);
  const bool offset = fields.has(Field::offset_seconds) || (zone && zone->is_offset());
  switch (wanted) {
    case Shape::zoned: return instant && (zone || offset);
    case Shape::instant: return instant;
    case Shape::offset_date_time: return instant && offset;
    default: break;
  }
  const auto lacks = [&](Shape part, bool present) { return includes(wanted, part) && !present; };
  return !(lacks(Shape::offset, offset) || lacks(Shape::local_time, time.has_value()) ||
           lacks(Shape::local_date, date.has_value()) || lacks(Shape::year, supports(Field::year)) ||
           lacks(Shape::month, supports(Field::month_of_year)) ||
           lacks(Shape::month_day, supports(Field::day_of_month)) ||
           lacks(Shape::day_of_week, supports(Field::day_of_week)));
}

Temporal Parsed::as(Checks& checks, Shape wanted) const {
  if (!checks) return {wanted};
  if (!gives(wanted)) {
    name_missing_part(checks, *this, wanted);
    checks.wrap(errors::date_time,
                "Unable to obtain {} from TemporalAccessor: {} of type java.time.format.Parsed",
                simple_name(wanted), text(checks.arena()));
    return {wanted};
  }
  if (wanted == Shape::instant || wanted == Shape::zoned) {
    const std::int64_t nano = time ? *time % nanos_per_second : fields.get_or(Field::nano_of_second, 0);
    const Temporal instant = Temporal::instant(checks, fields[Field::instant_seconds], nano);
    return wanted == Shape::instant ? instant : instant.seen_in(checks, *zone_or_offset(checks));
  }
  const auto part = [&](Shape shape, Field field) {
    return includes(wanted, shape) ? get_valid(checks, field) : 1;
  };
  Date day = date.value_or(Date{});
  if (!date && wanted == Shape::day_of_week) {
    day = Date::of_epoch_day(3 + part(wanted, Field::day_of_week));
  } else if (!date) {
    const std::int64_t year = part(Shape::year, Field::year);
    const std::int64_t month = part(Shape::month, Field::month_of_year);
    day = wanted == Shape::month_day ? checks.month_day(month, part(wanted, Field::day_of_month))
                                     : Date::of(year, month, 1);
  }
  const std::int64_t offset = includes(wanted, Shape::offset)
                                  ? fields.get_or(Field::offset_seconds, zone ? zone->offset_at(0) : 0)
                                  : 0;
  return Temporal::of(wanted, day, time.value_or(0), checks.offset(offset));
}

void Parsed::append_to(Text& out) const {
  out.append('{');
  std::string_view separator;
  fields.for_each([&](Field field) {
    out.append(std::exchange(separator, ", "));
    out.append(RuledField(field, weeks).name());
    out.append('=');
    append_signed(out, fields[field]);
  });
  out.append("},ISO");
  if (zone) {
    out.append(',');
    zone->append_id(out);
    out.append(',');
    append_signed(out, zone_name_kind ? static_cast<int>(*zone_name_kind) : -1);
  }
  if (!date && !time) return;
  out.append(" resolved to ");
  const Shape partial = date ? Shape::local_date : Shape::local_time;
  Temporal::of(date && time ? Shape::local_date_time : partial, date.value_or(Date{}), time.value_or(0))
      .append_to(out);
}

std::string_view Parsed::text(Arena& arena) const {
  Text out(arena);
  append_to(out);
  return out.finish();
}

}  // namespace sluice::datetime
