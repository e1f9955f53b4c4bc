#include "datetime/calendar.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <random>

using sluice::datetime::Date;

TEST_CASE("the calendar agrees with <chrono> wherever that reaches") {
  for (std::int64_t day = -11'000'000; day < 11'000'000; day += 997) {
    const std::chrono::sys_days same{std::chrono::days{day}};
    const std::chrono::year_month_day parts{same};
    const Date date = Date::of_epoch_day(day);
    REQUIRE(date == Date::of(int{parts.year()}, unsigned{parts.month()}, unsigned{parts.day()}));
    REQUIRE(date.weekday() == std::chrono::weekday{same}.iso_encoding());
  }
}

TEST_CASE("a date survives the trip through its epoch day, in all of Java's years") {
  std::mt19937_64 random(1);
  std::uniform_int_distribution<std::int64_t> years(-sluice::datetime::max_year, sluice::datetime::max_year);
  for (int turn = 0; turn < 10'000; ++turn) {
    const Date date = Date::clamped(years(random), 1 + turn % 12, 1 + turn % 31);
    REQUIRE(Date::of_epoch_day(date.epoch_day()) == date);
  }
}
