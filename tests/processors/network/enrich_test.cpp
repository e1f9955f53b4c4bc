#include <doctest/doctest.h>

#include <random>

#include "processors/network/fixture.hpp"

namespace sluice::test {
namespace {

using nlohmann::json;

struct EnrichFixture : HostFixture {
  /// A row for each key, numbered in `n`.
  Pipeline over(EnrichTable::Type type, const json& keys) {
    EnrichTable& table = settings.enrich_tables["t"] = {.type = type, .match_field = "key"};
    for (std::size_t n = 0; n < keys.size(); ++n)
      table.rows += json{{"key", keys[n]}, {"n", n}}.dump() + "\n";
    return pipeline("enrich", {{"policy_name", "t"}, {"max_matches", 3}});
  }

  static json numbers(const Pipeline& pipeline, const json& value) {
    json found = json::array();
    for (const json& row : result(pipeline, value)) found.push_back(row.at("n"));
    return found;
  }
};

TEST_CASE_FIXTURE(EnrichFixture, "enrich matches text, in the order of the rows") {
  const Pipeline enrich =
      over(EnrichTable::Type::match, json::parse(R"(["a", ["b", "a", "a"], 42, "a", "a", null])"));
  CHECK(numbers(enrich, "a") == json{0, 1, 3});
  CHECK(numbers(enrich, "42") == json{2});
  CHECK(numbers(enrich, {42, "b"}) == json{1, 2});
  CHECK(result(enrich, "A").is_null());
  CHECK(result(enrich, nullptr).is_null());
}

TEST_CASE_FIXTURE(EnrichFixture, "enrich matches ranges of addresses, dates and numbers") {
  const Pipeline addresses =
      over(EnrichTable::Type::range,
           json::parse(R"(["10.0.0.0/8", {"gt": "10.1.0.0", "lt": "10.2.0.0"}, "fd00::/8"])"));
  CHECK(numbers(addresses, "10.1.0.0") == json{0});
  CHECK(numbers(addresses, "10.1.0.1") == json{0, 1});
  CHECK(numbers(addresses, "fd12::1") == json{2});
  CHECK(result(addresses, "host") == "[host] is not a number, an IP address or a date");

  const Pipeline dates =
      over(EnrichTable::Type::range,
           json::parse(R"([{"gte": "2024-01-01", "lt": "2024-02-01"}, {"gte": "2024-01-31"}])"));
  CHECK(numbers(dates, "2024-02-01T00:30:00+01:00") == json{0, 1});
  CHECK(numbers(dates, 1706745600000) == json{1});

  const Pipeline amounts =
      over(EnrichTable::Type::range, json::parse(R"([{"lte": 1.5}, {"gt": 9007199254740992}])"));
  CHECK(numbers(amounts, "1.5") == json{0});
  CHECK(numbers(amounts, 9007199254740993) == json{1});
}

TEST_CASE_FIXTURE(EnrichFixture, "enrich finds the ranges that a scan finds") {
  std::mt19937 random(1);
  json ranges = json::array();
  for (int count = 0; count < 100; ++count) {
    const auto lower = random() % 500;
    ranges.push_back({{"gte", lower}, {"lt", lower + random() % 30}});
  }
  const Pipeline enrich = over(EnrichTable::Type::range, ranges);
  for (unsigned value = 0; value < 530; ++value) {
    json scanned = json::array();
    for (std::size_t n = 0; n < ranges.size() && scanned.size() < 3; ++n) {
      if (ranges[n]["gte"] <= value && value < ranges[n]["lt"]) scanned.push_back(n);
    }
    REQUIRE(numbers(enrich, value) == scanned);
  }
}

TEST_CASE_FIXTURE(EnrichFixture, "enrich copies the chosen fields, and shares them with no other document") {
  settings.enrich_tables["t"] = {
      .match_field = "user.id",
      .enrich_fields = {"user.name", "a.b"},
      .rows = R"({"user": {"id": 1, "name": "n", "secret": "s"}, "a.b": true, "c": 1})"};
  const Pipeline enrich = Pipeline::parse(R"({"processors": [
      {"enrich": {"policy_name": "t", "field": "in", "target_field": "out"}},
      {"rename": {"field": "out.user.name", "target_field": "out.name"}},
      {"enrich": {"policy_name": "t", "field": "in", "target_field": "out", "override": false}}]})",
                                          settings);
  for (int turn = 0; turn < 2; ++turn)
    CHECK(result(enrich, 1) == json::parse(R"({"user": {"id": 1}, "name": "n", "a.b": true})"));
}

TEST_CASE_FIXTURE(EnrichFixture, "enrich refuses a missing or broken table") {
  CHECK(refuses("enrich", {{"policy_name", "t"}}, "no enrich index present for policy with name [t]"));
  settings.enrich_tables["t"] = {.match_field = "key", .rows = "{}\n\n[]\n"};
  CHECK(refuses("enrich", {{"policy_name", "t"}}, "line 3: a row must be a JSON object"));
  settings.enrich_tables["t"].rows = "";
  CHECK(refuses("enrich", {{"policy_name", "t"}, {"max_matches", 129}}, "should be between 1 and 128"));
}

}  // namespace
}  // namespace sluice::test
