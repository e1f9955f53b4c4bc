#include "datetime/date_reader.hpp"

#include <doctest/doctest.h>

#include <random>
#include <string>

#include "datetime/date_writer.hpp"
#include "datetime/timestamp.hpp"
#include "document/java.hpp"

namespace sluice::datetime {
namespace {

std::string reformat(std::string_view format, std::string_view text,
                     std::string_view output = default_output_format) {
  Arena arena;
  Checks checks(arena);
  Temporal date;
  if (!DateReader(format).read(text, {.arena = arena, .current_year = 2023}, date)) return "no date";
  return std::string(DateWriter(output).write(checks, date));
}

}  // namespace

TEST_CASE("a date without a year takes the clock's") {
  struct Case {
    std::string format, text, expected;
  };
  const Case cases[] = {
      {"MMM d HH:mm:ss", "Mar 4 09:26:53", "2023-03-04T09:26:53.000Z"},
      {"MMM d HH:mm:ss", "Feb 29 09:26:53", "2023-02-28T09:26:53.000Z"},
      {"MMM d HH:mm:ss Z", "Mar 4 09:26:53 +0900", "2023-03-04T09:26:53.000Z"},
      {"HH:mm", "09:26", "2023-01-01T09:26:00.000Z"},
      {"YYYY-MM-dd HH:mm", "2021-03-14 09:26", "2020-12-27T09:26:00.000Z"},
      {"MMM d HH:mm:ss", "Mar 32 09:26:53", "no date"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.format);
    CHECK(reformat(c.format, c.text) == c.expected);
  }
}

TEST_CASE("the quick paths for ISO dates agree with the general ones") {
  std::mt19937 random(1);
  const std::string samples[] = {"2021-02-28T19:56:53.589+17:30", "0001-12-31T23:59:59Z",
                                 "2020-10-30T00:00:00.123456789-0800"};
  const std::string_view letters = "01234569-+:.,TZ ";
  int dates = 0;
  for (int turn = 0; turn < 3000; ++turn) {
    std::string text = samples[turn % 3];
    text[random() % text.size()] = letters[random() % letters.size()];
    if (turn % 5 == 0) text.erase(random() % text.size(), 1);
    CAPTURE(text);
    // A second alternative, and an empty section, each turn a quick path off.
    const std::string general = reformat("iso8601||'never'", text, std::string(default_output_format) + "[]");
    REQUIRE(reformat("ISO8601", text) == general);
    dates += general != "no date" ? 1 : 0;
  }
  CHECK(dates > 300);
}

TEST_CASE("traps in date formats are named") {
  const std::pair<std::string, std::string> cases[] = {
      {"yyyy-MM-dd'T'HH:mm:ss.SSSXXX", ""},
      {"YYYY-'W'ww", ""},
      {"h:mm a", ""},
      {"time_no_millis", ""},
      {"YYYY-MM-dd", "week-year"},
      {"yyyy-MM-dd hh:mm", "twelve-hour-clock"},
      {"yyyy-MM-DD", "day-of-year"},
      {"yyyy-mm-dd HH:mm", "minute-for-month"},
      {"HH:MM:ss", "month-for-minute"},
      {"HH:mm:SS", "fraction-for-second"},
      {"HH:mm:ss.n", "nanos-for-fraction"},
      {"MMM d HH:mm:ss z", "zone-without-year"},
      {"ISO_INSTANT", "invalid-date-format"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.first);
    std::string rules;
    for (const Trap& trap : DateReader(c.first).traps()) rules += trap.rule;
    CHECK(rules == c.second);
  }
  CHECK(DateWriter("HH:mm'Z'").traps().at(0).rule == "literal-z");
}

TEST_CASE("a date pattern's size and nesting are bounded") {
  CHECK_NOTHROW(DateWriter(std::string(1000, '-')));
  CHECK_THROWS_WITH(DateWriter(std::string(1001, '-')), doctest::Contains("more than 1000 parts"));
  CHECK(reformat(std::string(64, '[') + "yyyy", "2021") == "2021-01-01T00:00:00.000Z");
  CHECK_THROWS_WITH(DateWriter(std::string(65, '[') + "yyyy"), doctest::Contains("more than 64 sections"));
}

TEST_CASE("the clock's time is read from ISO 8601, and shown in UTC") {
  Arena arena;
  const auto time = parse_timestamp("2021-03-14T09:26:53.5+01:00");
  REQUIRE(time);
  CHECK(java::to_string(arena, make_timestamp(arena, *time)) == "2021-03-14T08:26:53.500Z");
  CHECK_FALSE(parse_timestamp("yesterday"));
  CHECK_FALSE(parse_timestamp("9999-01-01"));
}

}  // namespace sluice::datetime
