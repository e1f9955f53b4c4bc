#pragma once

#include <optional>

#include "datetime/checks.hpp"
#include "datetime/zone.hpp"

namespace sluice::datetime {

/// Which java.time class a Temporal is. Each bit is a part that it has.
enum class Shape : std::uint8_t {
  year = 1,
  month = 2,
  day_of_week = 4,
  local_time = 8,
  offset = 16,
  instant = 32,
  year_month = year | month,
  month_day = month | 64,
  local_date = year | month_day | day_of_week,
  local_date_time = local_date | local_time,
  offset_time = local_time | offset,
  offset_date_time = local_date_time | offset | instant,
  zoned = offset_date_time | 128,
};

constexpr bool includes(Shape whole, Shape part) {
  return (static_cast<unsigned>(whole) & static_cast<unsigned>(part)) == static_cast<unsigned>(part);
}

constexpr std::string_view java_name(Shape shape) {
  switch (shape) {
    case Shape::year: return "java.time.Year";
    case Shape::month: return "java.time.Month";
    case Shape::day_of_week: return "java.time.DayOfWeek";
    case Shape::local_time: return "java.time.LocalTime";
    case Shape::offset: return "java.time.ZoneOffset";
    case Shape::instant: return "java.time.Instant";
    case Shape::year_month: return "java.time.YearMonth";
    case Shape::month_day: return "java.time.MonthDay";
    case Shape::local_date: return "java.time.LocalDate";
    case Shape::local_date_time: return "java.time.LocalDateTime";
    case Shape::offset_time: return "java.time.OffsetTime";
    case Shape::offset_date_time: return "java.time.OffsetDateTime";
    case Shape::zoned: break;
  }
  return "java.time.ZonedDateTime";
}

constexpr std::string_view simple_name(Shape shape) {
  return java_name(shape).substr(std::string_view("java.time.").size());
}

/// Any of java.time's dates and times. The parts that its shape lacks keep their defaults, but for these:
/// an instant has the date and time of UTC, a month-day lies in a leap year, and a weekday is some such date.
struct Temporal {
  Shape shape = Shape::zoned;
  std::int32_t offset = 0;
  Date date{};
  /// The nanosecond of the day.
  std::int64_t time = 0;
  /// Its offset, unless it is zoned.
  Zone zone{};

  /// One of any shape but zoned, from the parts that the shape has.
  static Temporal of(Shape shape, Date date, std::int64_t time = 0, std::int32_t offset = 0);
  /// An instant; `nanos` may be any count.
  static Temporal instant(Checks& checks, std::int64_t epoch_second, Wide nanos = 0);
  /// An instant as seen in a zone.
  static Temporal at(Checks& checks, std::int64_t epoch_second, std::int64_t nano, Zone zone);

  /// A local time in a zone. A gap moves it later; in an overlap it takes `preferred`, or else the earlier
  /// offset.
  static Temporal in_zone(Date date, std::int64_t time, Zone zone,
                          std::optional<std::int32_t> preferred = {}) {
    if (zone.rules() != nullptr) return in_region(date, time, zone, preferred);
    return {Shape::zoned, zone.offset_at(0), date, time, zone};
  }
  static Temporal start_of_day(Date date, Zone zone);

  [[nodiscard]] bool has(Shape part) const { return includes(shape, part); }
  [[nodiscard]] bool supports(Field field) const;
  [[nodiscard]] bool supports(Unit unit) const;
  /// A supported field's value.
  [[nodiscard]] std::int64_t operator[](RuledField field) const;
  /// These fail for a field that is not supported.
  std::int64_t get(Checks& checks, RuledField field) const;
  Range range(Checks& checks, RuledField field) const;

  [[nodiscard]] std::int64_t nano() const { return time % nanos_per_second; }
  [[nodiscard]] std::int64_t local_second() const {
    return date.epoch_day() * seconds_per_day + time / nanos_per_second;
  }
  [[nodiscard]] std::int64_t epoch_second() const { return local_second() - offset; }
  [[nodiscard]] Wide epoch_nano() const { return Wide{epoch_second()} * nanos_per_second + nano(); }

  /// The same instant in another zone.
  Temporal seen_in(Checks& checks, Zone other) const {
    const std::int32_t new_offset = other.offset_at(other.rules() != nullptr ? epoch_second() : 0);
    const std::int64_t new_time = time + (new_offset - offset) * nanos_per_second;
    if (new_time >= 0 && new_time < nanos_per_day && shape != Shape::instant)
      return {Shape::zoned, new_offset, date, new_time, other};
    return at(checks, epoch_second(), nano(), other);
  }
  /// Java's `from`: the parts of this one that another shape has.
  Temporal as(Checks& checks, Shape wanted) const;

  /// Java's toString.
  void append_to(Text& out) const;
  [[nodiscard]] std::string_view text(Arena& arena) const;

  friend bool operator==(const Temporal&, const Temporal&) = default;

 private:
  static Temporal in_region(Date date, std::int64_t time, Zone zone, std::optional<std::int32_t> preferred);
};

/// Fails as Java's `from` does, for a value whose text and class are given.
void cannot_obtain(Checks& checks, std::string_view wanted, std::string_view text,
                   std::string_view java_class);

/// Appends an instant as ISO_INSTANT does: with `digits` decimals, or if negative as many groups of three as
/// needed.
void append_instant(Text& out, std::int64_t epoch_second, std::int64_t nano, int digits = -1);

}  // namespace sluice::datetime
