#include "datetime/zone_rules.hpp"

#include <doctest/doctest.h>

#include <string>

#include "datetime/calendar.hpp"

namespace sluice::datetime {

TEST_CASE("every region's changes chain up, and say which local times they skip or repeat") {
  REQUIRE(ZoneRules::ids().size() > 300);
  for (const std::string_view id : ZoneRules::ids()) {
    CAPTURE(std::string(id));
    const ZoneRules* rules = ZoneRules::find(id);
    REQUIRE(rules != nullptr);
    // Listed changes, the step to the final rule, and the step into its second cycle.
    for (const int year : {2015, 2036, 2436}) {
      std::int64_t second = Date::of(year, 1, 1).epoch_day() * seconds_per_day;
      for (int turn = 0; turn < 12; ++turn) {
        const std::optional<Transition> change = rules->next(second);
        if (!change) break;
        REQUIRE(change->before == rules->at(second).offset);
        second = change->epoch_second;
        REQUIRE(change->after == rules->at(second).offset);
        REQUIRE(rules->around_local(second + (change->before + change->after) / 2).epoch_second == second);
      }
    }
  }
}

TEST_CASE("only a region's id finds rules") {
  CHECK(ZoneRules::find("Europe/Paris") != nullptr);
  for (const char* id : {"", "Europe", "Europe/", "Europe//Paris", "Europe/../UTC", "posix/UTC",
                         "europe/paris", "EST", "tzdata.zi"}) {
    CAPTURE(id);
    CHECK(ZoneRules::find(id) == nullptr);
  }
}

}  // namespace sluice::datetime
