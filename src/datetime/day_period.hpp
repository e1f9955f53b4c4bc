#pragma once

#include <array>
#include <string_view>

namespace sluice::datetime {

/// A stretch of the day that English names, for the pattern letter `B`. Bounds are minutes of the day.
struct DayPeriod {
  std::string_view name;
  std::string_view narrow_name;
  int from;
  int before;

  [[nodiscard]] constexpr bool includes(std::int64_t minute) const {
    return minute == from || (minute > from && minute < before);
  }
};

inline constexpr std::array<DayPeriod, 6> day_periods{{
    {"midnight", "mi", 0, 0},
    {"noon", "n", 720, 720},
    {"in the morning", "in the morning", 0, 720},
    {"in the afternoon", "in the afternoon", 720, 1080},
    {"in the evening", "in the evening", 1080, 1260},
    {"at night", "at night", 1260, 1440},
}};

}  // namespace sluice::datetime
