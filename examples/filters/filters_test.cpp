#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include "filters.hpp"

#include <doctest/doctest.h>

#include <sluice/testing.hpp>

namespace {

sluice::testing::Harness with(const std::string& processors) {
  return sluice::testing::Harness(R"({"processors": [)" + processors + "]}", filters::settings());
}

}  // namespace

TEST_CASE("minimum_level drops what is less severe") {
  const auto harness = with(R"({"minimum_level": {"level": "warn"}})");
  CHECK(harness.run(R"({"level": "info"})").dropped());
  CHECK(harness.run(R"({"level": "warn"})").equals(R"({"level": "warn"})"));
  CHECK(harness.run(R"({"level": "fatal"})").ok());
  CHECK(harness.run("{}").failed("no level in [level]"));
}

TEST_CASE("its failure can be handled, and its options are checked") {
  CHECK(
      with(
          R"({"minimum_level": {"level": "warn", "on_failure": [{"set": {"field": "odd", "value": true}}]}})")
          .run("{}")
          .has("odd", true));
  CHECK_THROWS_AS(with(R"({"minimum_level": {"level": "loud"}})").run("{}"), sluice::DefinitionError);
}

TEST_CASE("each copy of duplicate goes through the remaining processors") {
  const auto harness =
      with(R"({"duplicate": {"field": "to", "values": ["a", "b"]}}, {"uppercase": {"field": "to"}})");
  CHECK(harness.run(R"({"n": 1})").emits({R"({"n": 1, "to": "A"})", R"({"n": 1, "to": "B"})"}));
}

TEST_CASE("the tag chooses the filter") {
  const auto results = [store = filters::make_store()](const char* tag) {
    std::string all;
    store.run(sluice::Document().fill_json(R"({"level":"info","user":"kim"})").set_metadata({.index = tag}),
              [&](const sluice::Document& result, const sluice::Outcome& outcome) {
                all += outcome.dropped() ? "dropped" : result.json();
              });
    return all;
  };
  CHECK(results("app.web.eu") == "dropped");
  CHECK(results("audit.login") ==
        R"({"level":"info","user":"kim","audience":"archive"}{"level":"info","audience":"analytics"})");
  CHECK(results("audit.login.eu") == R"({"level":"info","user":"kim"})");
}
