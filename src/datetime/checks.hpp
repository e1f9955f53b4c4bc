#pragma once

#include <cstdint>

#include "datetime/field.hpp"
#include "document/status.hpp"

namespace sluice::errors {

inline constexpr ErrorType date_time{"java.time.DateTimeException", &runtime};
inline constexpr ErrorType date_time_parse{"java.time.format.DateTimeParseException", &date_time};
inline constexpr ErrorType unsupported_temporal_type{"java.time.temporal.UnsupportedTemporalTypeException",
                                                     &date_time};
inline constexpr ErrorType zone_rules{"java.time.zone.ZoneRulesException", &date_time};

}  // namespace sluice::errors

namespace sluice::datetime {

/// Holds any count of nanoseconds that java.time can.
__extension__ using Wide = __int128;

/// Keeps the first failure of a calculation. A check that fails returns a harmless value, so that the
/// calculation runs on without a test after each step; only its end asks whether it succeeded.
class Checks {
 public:
  explicit Checks(Arena& arena) : arena_(&arena) {}

  explicit operator bool() const { return static_cast<bool>(status_); }
  Status status() const { return status_; }
  [[nodiscard]] Arena& arena() const { return *arena_; }

  template <typename T>
  Result<T> result(const T& value) const {
    if (!status_) return status_;
    return value;
  }

  void note(Status status) {
    if (status_) status_ = status;
  }

  template <typename... Arguments>
  void fail(const ErrorType& type, std::string_view format, const Arguments&... arguments) {
    if (status_) status_ = sluice::fail(*arena_, type, format, arguments...);
  }

  /// Makes the failure so far the cause of a new one.
  template <typename... Arguments>
  void wrap(const ErrorType& type, std::string_view format, const Arguments&... arguments) {
    status_ = fail_because(status_, *arena_, type, format, arguments...);
  }

  std::int64_t valid(RuledField field, std::int64_t value) {
    return valid(field, value, facts(field.field).range);
  }
  std::int64_t valid(RuledField field, std::int64_t value, const Range& range) {
    return range.contains(value) ? value : refuse(field, value, range);
  }

  /// Java's exact arithmetic: an overflow fails.
  std::int64_t to_long(Wide value);
  std::int32_t to_int(Wide value);

  Date date(std::int64_t year, std::int64_t month, std::int64_t day);
  /// A day in a leap year.
  Date month_day(std::int64_t month, std::int64_t day);
  Date date_of_year(std::int64_t year, std::int64_t day_of_year);
  Date date_of_epoch(Wide epoch_day);
  /// The nanosecond of the day.
  std::int64_t time(std::int64_t hour, std::int64_t minute, std::int64_t second, std::int64_t nano);
  std::int32_t offset(std::int64_t hours, std::int64_t minutes, std::int64_t seconds);
  std::int32_t offset(std::int64_t total_seconds);

  void unsupported(RuledField field);
  void unsupported(Unit unit);
  void needs_icu(std::string_view what);

 private:
  [[gnu::cold]] std::int64_t refuse(RuledField field, std::int64_t value, const Range& range);

  Arena* arena_;
  Status status_;
};

}  // namespace sluice::datetime
