#pragma once

#include <array>

#include <cstdint>

namespace sluice::datetime {

inline constexpr std::int64_t nanos_per_milli = 1'000'000;
inline constexpr std::int64_t nanos_per_second = 1'000'000'000;
inline constexpr std::int64_t nanos_per_minute = 60 * nanos_per_second;
inline constexpr std::int64_t nanos_per_hour = 60 * nanos_per_minute;
inline constexpr std::int64_t nanos_per_day = 24 * nanos_per_hour;
inline constexpr std::int64_t seconds_per_day = 86'400;
inline constexpr std::int64_t days_per_400_years = 146'097;
inline constexpr std::int32_t max_year = 999'999'999;
inline constexpr std::int32_t max_offset = 18 * 3600;

constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t divisor) {
  const std::int64_t remainder = value % divisor;
  return remainder < 0 ? remainder + divisor : remainder;
}

constexpr std::int64_t floor_div(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t power_of_ten(int exponent) {
  constexpr auto powers = [] {
    std::array<std::int64_t, 19> table{1};
    for (std::size_t i = 1; i < table.size(); ++i) table[i] = table[i - 1] * 10;
    return table;
  }();
  return powers[exponent];
}

constexpr bool is_leap(std::int64_t year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
constexpr int days_in_year(std::int64_t year) { return is_leap(year) ? 366 : 365; }

constexpr int days_in_month(std::int64_t year, std::int64_t month) {
  if (month == 2) return is_leap(year) ? 29 : 28;
  return 30 + static_cast<int>((month + month / 8) % 2);
}

constexpr bool is_valid_date(std::int64_t year, std::int64_t month, std::int64_t day) {
  return year >= -max_year && year <= max_year && month >= 1 && month <= 12 && day >= 1 &&
         (day <= 28 || day <= days_in_month(year, month));
}

/// Monday is 1, Sunday is 7.
constexpr int weekday_of(std::int64_t epoch_day) { return static_cast<int>(floor_mod(epoch_day + 3, 7)) + 1; }

/// A day of the proleptic Gregorian calendar. Java's years reach a billion; those of <chrono> end at 32,767.
struct Date {
  std::int32_t year = 1970;
  std::int16_t month = 1;
  std::int16_t day = 1;

  /// The parts must be in range.
  static constexpr Date of(std::int64_t year, std::int64_t month, std::int64_t day) {
    return {static_cast<std::int32_t>(year), static_cast<std::int16_t>(month),
            static_cast<std::int16_t>(day)};
  }

  /// As `of`, but a day past the month's end becomes its last.
  static constexpr Date clamped(std::int64_t year, std::int64_t month, std::int64_t day) {
    const int last = days_in_month(year, month);
    return of(year, month, day < last ? day : last);
  }

  // Both conversions count from 1 March of a year so remote that nothing is negative, and a leap day comes
  // last.
  static constexpr Date of_epoch_day(std::int64_t epoch_day) {
    const auto quarter_days = 4 * static_cast<std::uint64_t>(epoch_day + days_before_epoch) + 3;
    const std::uint64_t century = quarter_days / days_per_400_years;
    const auto in_century = static_cast<std::uint32_t>(quarter_days % days_per_400_years) | 3U;
    const std::uint32_t day_from_march = in_century % 1461 / 4;
    const std::uint32_t month_from_march = (5 * day_from_march + 2) / 153;
    const bool next_year = month_from_march >= 10;
    return of(static_cast<std::int64_t>(100 * century + in_century / 1461) - years_before_zero +
                  (next_year ? 1 : 0),
              next_year ? month_from_march - 9 : month_from_march + 3,
              day_from_march - (153 * month_from_march + 2) / 5 + 1);
  }

  [[nodiscard]] constexpr std::int64_t epoch_day() const {
    const auto years = static_cast<std::uint64_t>(year + years_before_zero - (month <= 2 ? 1 : 0));
    const auto month_from_march = static_cast<std::uint32_t>(month <= 2 ? month + 9 : month - 3);
    const std::uint64_t days =
        years * 1461 / 4 - years / 100 + years / 400 + (153 * month_from_march + 2) / 5;
    return static_cast<std::int64_t>(days) + day - 1 - days_before_epoch;
  }

  [[nodiscard]] constexpr int weekday() const { return weekday_of(epoch_day()); }
  [[nodiscard]] constexpr int day_of_year() const { return days_since_first_of(1) + 1; }
  [[nodiscard]] constexpr int quarter() const { return (month + 2) / 3; }
  [[nodiscard]] constexpr int day_of_quarter() const { return days_since_first_of(quarter() * 3 - 2) + 1; }
  [[nodiscard]] constexpr std::int64_t proleptic_month() const { return std::int64_t{year} * 12 + month - 1; }

  friend constexpr bool operator==(Date, Date) = default;

 private:
  static constexpr std::int64_t cycles_before_zero = 3'000'000;
  static constexpr std::int64_t years_before_zero = 400 * cycles_before_zero;
  static constexpr std::int64_t days_before_epoch = days_per_400_years * cycles_before_zero + 719'468;

  [[nodiscard]] constexpr int days_since_first_of(int earlier_month) const {
    return static_cast<int>(epoch_day() - of(year, earlier_month, 1).epoch_day());
  }
};

/// How a locale numbers weeks. The default is ISO 8601's way.
struct WeekRule {
  std::uint8_t first_day = 1;
  /// Days of a year or month that its first week must hold.
  std::uint8_t minimal_days = 4;

  [[nodiscard]] constexpr int day_of_week(std::int64_t epoch_day) const {
    return static_cast<int>(floor_mod(weekday_of(epoch_day) - first_day, 7)) + 1;
  }

  /// The epoch day on which week 1 starts, of a year or of one of its months.
  [[nodiscard]] constexpr std::int64_t first_week(std::int64_t year, std::int64_t month = 1) const {
    const std::int64_t first = Date::of(year, month, 1).epoch_day();
    const int days_before = day_of_week(first) - 1;
    return first - days_before + (7 - days_before < minimal_days ? 7 : 0);
  }

  /// The week of `date`, counted from week 1 of a year or month.
  [[nodiscard]] constexpr int week_in(Date date, std::int64_t year, std::int64_t month = 1) const {
    return static_cast<int>(floor_div(date.epoch_day() - first_week(year, month), 7)) + 1;
  }

  [[nodiscard]] constexpr std::int32_t week_based_year(Date date) const {
    if (week_in(date, date.year) < 1) return date.year - 1;
    return week_in(date, date.year + 1) >= 1 ? date.year + 1 : date.year;
  }

  [[nodiscard]] constexpr int weeks_in(std::int64_t week_based_year) const {
    return static_cast<int>((first_week(week_based_year + 1) - first_week(week_based_year)) / 7);
  }

  friend constexpr bool operator==(WeekRule, WeekRule) = default;
};

inline constexpr WeekRule sunday_weeks{7, 1};

}  // namespace sluice::datetime
