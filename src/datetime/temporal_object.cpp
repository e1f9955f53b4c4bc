#include "datetime/temporal_object.hpp"

#include <functional>

#include "datetime/digits.hpp"
#include "datetime/offset.hpp"
#include "document/java.hpp"

namespace sluice::datetime {
namespace {

std::uint32_t folded(std::int64_t value) {
  return static_cast<std::uint32_t>(static_cast<std::uint64_t>(value) >> 32U) ^
         static_cast<std::uint32_t>(value);
}

std::uint32_t hash_of(const Temporal& value) {
  const auto year = static_cast<std::uint32_t>(value.date.year);
  const auto month = static_cast<std::uint32_t>(value.date.month);
  switch (value.shape) {
    case Shape::instant: return folded(value.epoch_second()) + 51 * static_cast<std::uint32_t>(value.nano());
    case Shape::year: return year;
    case Shape::year_month: return year ^ (month << 27U);
    case Shape::month_day: return (month << 6U) + value.date.day;
    case Shape::month:
    case Shape::day_of_week: return month + value.date.day;
    default: break;
  }
  std::uint32_t hash = folded(value.time) ^ static_cast<std::uint32_t>(value.offset);
  if (value.has(Shape::local_date))
    hash ^= (year & 0xFFFFF800U) ^ ((year << 11U) + (month << 6U) + value.date.day);
  if (value.shape != Shape::zoned) return hash;
  Arena arena;
  return hash ^ std::rotl(static_cast<std::uint32_t>(
                              value.zone.is_offset() ? value.offset : java::hash_code(value.zone.id(arena))),
                          3);
}

}  // namespace

const Temporal* TemporalObject::in(Value value) {
  if (!value.is_object()) return nullptr;
  const ObjectType* type = &value.as_object().type();
  if (std::less{}(type, &types.front()) || std::less{}(&types.back(), type)) return nullptr;
  return &static_cast<const TemporalObject&>(value.as_object()).value;
}

bool TemporalObject::equals(Value other) const { return in(other) != nullptr && *in(other) == value; }

std::int32_t TemporalObject::hash_code() const { return static_cast<std::int32_t>(hash_of(value)); }

// Elasticsearch writes a date and time with three to nine decimals and no region, and a time with three.
Value TemporalObject::stored_form(Arena& arena) const {
  if (value.shape == Shape::year_month || value.shape == Shape::offset) return this;
  if (!value.has(Shape::local_time) && !value.has(Shape::instant)) return value.text(arena);
  const bool dated = value.has(Shape::local_date) || value.has(Shape::instant);
  Text out(arena, 48);
  append_instant(out, value.local_second(), 0, 0);
  out.truncate(out.size() - 1);
  append_fraction(out, value.nano(), 3, dated ? 9 : 3, true);
  if (value.shape != Shape::local_time)
    append_offset(out, value.offset, {.seconds = OffsetStyle::Part::never});
  return out.finish().substr(dated ? 0 : std::string_view("1970-01-01T").size());
}

}  // namespace sluice::datetime
