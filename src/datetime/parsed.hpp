#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "datetime/day_period.hpp"
#include "datetime/temporal.hpp"

namespace sluice::datetime {

/// Java's ResolverStyle, in its order.
enum class ResolverStyle : std::uint8_t { strict, smart, lenient };

template <typename... Each>
constexpr std::uint64_t mask_of(Each... fields) {
  return ((std::uint64_t{1} << static_cast<unsigned>(fields)) | ...);
}

/// The values of some fields. Making one costs nothing: absent values are left unset.
class Fields {
 public:
  [[nodiscard]] std::uint64_t present() const { return present_; }
  template <typename... Each>
  [[nodiscard]] bool has(Each... fields) const {
    return (present_ & mask_of(fields...)) == mask_of(fields...);
  }
  template <typename... Each>
  [[nodiscard]] bool in_range(Each... fields) const {
    return (facts(fields).range.contains((*this)[fields]) && ...);
  }

  /// The field must be present.
  std::int64_t operator[](Field field) const { return values_[static_cast<std::size_t>(field)]; }
  [[nodiscard]] std::int64_t get_or(Field field, std::int64_t otherwise) const {
    return has(field) ? (*this)[field] : otherwise;
  }

  void set(Field field, std::int64_t value) {
    present_ |= mask_of(field);
    values_[static_cast<std::size_t>(field)] = value;
  }
  void keep_only(std::uint64_t mask) { present_ &= mask; }
  /// Removes a field, and gives its value or 0.
  std::int64_t take(Field field) {
    const std::int64_t value = get_or(field, 0);
    keep_only(~mask_of(field));
    return value;
  }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (std::uint64_t left = present_; left != 0; left &= left - 1)
      visit(static_cast<Field>(std::countr_zero(left)));
  }

 private:
  std::uint64_t present_ = 0;
  std::array<std::int64_t, field_count> values_;
};

/// What a formatter read: java.time.format.Parsed.
struct Parsed {
  Fields fields;
  std::optional<Zone> zone;
  std::optional<ZoneNameKind> zone_name_kind;  ///< nothing for an id
  bool leap_second = false;
  const DayPeriod* day_period = nullptr;
  WeekRule weeks;

  // Set by resolve, which removes the fields that they stand for.
  std::optional<Date> date;
  std::optional<std::int64_t> time;
  std::int32_t excess_days = 0;

  /// Checks the fields, and combines them into a date, a time and an instant where they are enough.
  void resolve(Checks& checks, ResolverStyle style);

  [[nodiscard]] bool supports(Field field) const;
  /// These fail for a field that is not supported. `get_valid` checks the value's range too.
  std::int64_t get(Checks& checks, RuledField field) const;
  std::int64_t get_valid(Checks& checks, RuledField field) const {
    return checks.valid(field, get(checks, field));
  }

  /// The zone, or else the offset.
  std::optional<Zone> zone_or_offset(Checks& checks) const;
  /// Java's `from`.
  Temporal as(Checks& checks, Shape wanted) const;
  [[nodiscard]] bool gives(Shape wanted) const;

  void append_to(Text& out) const;
  [[nodiscard]] std::string_view text(Arena& arena) const;
};

}  // namespace sluice::datetime
