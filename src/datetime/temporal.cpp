#include "datetime/temporal.hpp"

#include "datetime/digits.hpp"
#include "datetime/offset.hpp"

namespace sluice::datetime {
namespace {

Shape shape_with(Field field) {
  switch (field) {
    case Field::year:
    case Field::year_of_era:
    case Field::era: return Shape::year;
    case Field::month_of_year:
    case Field::quarter_of_year: return Shape::month;
    case Field::proleptic_month: return Shape::year_month;
    case Field::day_of_month: return Shape::month_day;
    case Field::day_of_week:
    case Field::local_day_of_week: return Shape::day_of_week;
    case Field::instant_seconds: return Shape::instant;
    case Field::offset_seconds: return Shape::offset;
    default: return is_time_based(field) ? Shape::local_time : Shape::local_date;
  }
}

void append_part(Text& out, char separator, std::int64_t value) {
  char* const part = out.reserve(3);
  part[0] = separator;
  write_two_digits(part + 1, static_cast<std::uint32_t>(value));
  out.commit(part + 3);
}

[[gnu::flatten]] void append_date(Text& out, Date date) {
  if (date.year > 9999) out.append('+');
  if (date.year >= 0 && date.year <= 9999) {
    append_digits(out, date.year / 100, 2);
    append_digits(out, date.year % 100, 2);
  } else {
    append_signed(out, date.year, 4);
  }
  append_part(out, '-', date.month);
  append_part(out, '-', date.day);
}

[[gnu::flatten]] void append_time(Text& out, std::int64_t time, bool always_seconds, int digits = -1) {
  append_digits(out, time / nanos_per_hour, 2);
  append_part(out, ':', time / nanos_per_minute % 60);
  if (always_seconds || time % nanos_per_minute != 0) append_part(out, ':', time / nanos_per_second % 60);
  const std::int64_t nano = time % nanos_per_second;
  if (digits < 0) digits = nano % 1000 != 0 ? 9 : nano % nanos_per_milli != 0 ? 6 : nano != 0 ? 3 : 0;
  append_fraction(out, nano, digits, digits, true);
}

Temporal utc_parts(std::int64_t epoch_second, std::int64_t nano) {
  return {Shape::instant, 0, Date::of_epoch_day(floor_div(epoch_second, seconds_per_day)),
          floor_mod(epoch_second, seconds_per_day) * nanos_per_second + nano};
}

}  // namespace

Temporal Temporal::of(Shape shape, Date date, std::int64_t time, std::int32_t offset) {
  Temporal result{shape};
  if (result.has(Shape::local_date)) {
    result.date = date;
  } else if (shape == Shape::day_of_week) {
    result.date = Date::of(1970, 1, 4 + date.weekday());
  } else if (result.has(Shape::year) || result.has(Shape::month)) {
    result.date =
        Date::of(result.has(Shape::year) ? date.year : 1972, result.has(Shape::month) ? date.month : 1,
                 shape == Shape::month_day ? date.day : 1);
  }
  if (result.has(Shape::local_time)) result.time = time;
  if (result.has(Shape::offset)) result.offset = offset;
  result.zone = Zone::fixed(result.offset);
  return result;
}

Temporal Temporal::instant(Checks& checks, std::int64_t epoch_second, Wide nanos) {
  if (nanos < 0 || nanos >= nanos_per_second) {
    const Wide carried = nanos / nanos_per_second - (nanos % nanos_per_second < 0 ? 1 : 0);
    epoch_second = checks.to_long(epoch_second + carried);
    nanos -= carried * nanos_per_second;
  }
  if (facts(Field::instant_seconds).range.contains(epoch_second))
    return utc_parts(epoch_second, static_cast<std::int64_t>(nanos));
  checks.fail(errors::date_time, "Instant exceeds minimum or maximum instant");
  return {Shape::instant};
}

Temporal Temporal::at(Checks& checks, std::int64_t epoch_second, std::int64_t nano, Zone zone) {
  const std::int32_t offset = zone.offset_at(epoch_second);
  const std::int64_t local = epoch_second + offset;
  const std::int64_t day = checks.valid(Field::epoch_day, floor_div(local, seconds_per_day));
  return {Shape::zoned, offset, Date::of_epoch_day(day),
          floor_mod(local, seconds_per_day) * nanos_per_second + nano, zone};
}

Temporal Temporal::in_region(Date date, std::int64_t time, Zone zone, std::optional<std::int32_t> preferred) {
  Temporal result{Shape::zoned, 0, date, time, zone};
  const Transition around = zone.around_local(result.local_second());
  if (around.is_gap()) {
    const Temporal moved = utc_parts(result.local_second() + around.after - around.before, result.nano());
    return {Shape::zoned, around.after, moved.date, moved.time, zone};
  }
  result.offset = preferred == around.after ? around.after : around.before;
  return result;
}

Temporal Temporal::start_of_day(Date date, Zone zone) {
  const Transition around = zone.around_local(date.epoch_day() * seconds_per_day);
  if (!around.is_gap()) return {Shape::zoned, around.before, date, 0, zone};
  const Temporal after = utc_parts(around.epoch_second + around.after, 0);
  return {Shape::zoned, around.after, after.date, after.time, zone};
}

bool Temporal::supports(Field field) const {
  return has(shape_with(field)) || (shape == Shape::instant && facts(field).range_unit == Unit::seconds);
}

bool Temporal::supports(Unit unit) const {
  if (shape == Shape::instant) return unit <= Unit::days;
  if (is_time_based(unit)) return has(Shape::local_time);
  if (unit == Unit::forever) return false;
  if (unit == Unit::months) return has(Shape::year_month);
  return has(unit >= Unit::years && unit <= Unit::eras ? Shape::year : Shape::local_date);
}

std::int64_t Temporal::operator[](RuledField field) const {
  if (is_time_based(field.field)) return field_of_time(time, field.field);
  if (field.field == Field::instant_seconds) return epoch_second();
  return field.field == Field::offset_seconds ? offset : field_of_date(date, field);
}

std::int64_t Temporal::get(Checks& checks, RuledField field) const {
  if (supports(field.field)) return (*this)[field];
  // Java computes the fields of weeks from the day of the week.
  checks.unsupported(follows_week_rule(field.field) ? Field::day_of_week : field);
  return 1;
}

Range Temporal::range(Checks& checks, RuledField field) const {
  if (!supports(field.field)) checks.unsupported(field);
  Range range = range_at(date, field);
  if (shape == Shape::month_day && field.field == Field::day_of_month && date.month == 2)
    range.smallest_max = 28;
  return range;
}

Temporal Temporal::as(Checks& checks, Shape wanted) const {
  if (wanted == shape) return *this;
  if (wanted == Shape::zoned && shape == Shape::offset_date_time)
    return {Shape::zoned, offset, date, time, zone};
  if (!has(wanted)) {
    cannot_obtain(checks, simple_name(wanted), text(checks.arena()), java_name(shape));
    return {wanted};
  }
  return wanted == Shape::instant ? utc_parts(epoch_second(), nano()) : of(wanted, date, time, offset);
}

void cannot_obtain(Checks& checks, std::string_view wanted, std::string_view text,
                   std::string_view java_class) {
  checks.fail(errors::date_time, "Unable to obtain {} from TemporalAccessor: {} of type {}", wanted, text,
              java_class);
}

void append_instant(Text& out, std::int64_t epoch_second, std::int64_t nano, int digits) {
  const Temporal utc = utc_parts(epoch_second, nano);
  append_date(out, utc.date);
  out.append('T');
  append_time(out, utc.time, true, digits);
  out.append('Z');
}

void Temporal::append_to(Text& out) const {
  switch (shape) {
    case Shape::instant: return append_instant(out, epoch_second(), nano());
    case Shape::year: return append_signed(out, date.year);
    case Shape::month: return out.append(month_constants[date.month - 1]);
    case Shape::day_of_week: return out.append(weekday_constants[date.weekday() - 1]);
    case Shape::year_month: append_signed(out, date.year, 4); return append_part(out, '-', date.month);
    case Shape::month_day:
      out.append('-');
      append_part(out, '-', date.month);
      return append_part(out, '-', date.day);
    default: break;
  }
  if (has(Shape::local_date)) append_date(out, date);
  if (has(Shape::local_date_time)) out.append('T');
  if (has(Shape::local_time)) append_time(out, time, false);
  if (has(Shape::offset)) append_offset(out, offset);
  if (zone.is_offset()) return;
  out.append('[');
  zone.append_id(out);
  out.append(']');
}

std::string_view Temporal::text(Arena& arena) const {
  Text out(arena);
  append_to(out);
  return out.finish();
}

}  // namespace sluice::datetime
