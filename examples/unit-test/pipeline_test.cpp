// Unit tests of a pipeline with doctest. GoogleTest's EXPECT_TRUE, or assert, takes the same assertions.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <sluice/testing.hpp>

namespace {

using sluice::testing::Harness;
using sluice::testing::StandIn;

constexpr const char* logins = R"({"processors": [
  {"dissect": {"tag": "parse", "field": "message", "pattern": "%{user.name} logged in from %{source.ip}"}},
  {"drop": {"tag": "skip-probes", "if": "ctx.user.name == 'probe'"}},
  {"geoip": {"tag": "locate", "field": "source.ip", "target_field": "source.geo",
             "on_failure": [{"append": {"field": "tags", "value": "unlocated"}}]}},
  {"pipeline": {"name": "common"}},
  {"remove": {"field": "message"}}
]})";

constexpr const char* common = R"({"processors": [
  {"set": {"field": "event.ingested", "value": "{{{_ingest.timestamp}}}"}}
]})";

/// The tests need no geoip database, since a function stands in for that processor.
Harness harness() {
  return Harness(logins).with_pipeline("common", common).replace_type("geoip", [](sluice::Document& doc) {
    doc.set("source.geo.city_name", "Oslo");
  });
}

}  // namespace

TEST_CASE("a login is parsed, located and stamped") {
  const auto result = harness().at("2025-03-01T12:00:30Z").run_message("kim logged in from 203.0.113.7");
  CHECK(result.equals(R"({
    "user": {"name": "kim"},
    "source": {"ip": "203.0.113.7", "geo": {"city_name": "Oslo"}},
    "event": {"ingested": "2025-03-01T12:00:30Z"}
  })"));
  CHECK(result.ran_in_order({"parse", "locate"}));
}

TEST_CASE("other fields pass through") {
  const auto result = harness().run({{"message", "kim logged in from ::1"}, {"host", "web-1"}});
  CHECK(result.contains({{"host", "web-1"}, {"user", {{"name", "kim"}}}}));
  CHECK(result.lacks("message"));
}

TEST_CASE("probes are dropped before the lookup") {
  const auto result = harness().run_message("probe logged in from 127.0.0.1");
  CHECK(result.dropped());
  CHECK(result.did_not_run("locate"));
}

TEST_CASE("a failed lookup only tags the document") {
  const auto result =
      harness().replace_tag("locate", StandIn::failing("no database")).run_message("kim logged in from ::1");
  CHECK(result.has("tags", {"unlocated"}));
}

TEST_CASE("another kind of line fails") {
  CHECK(harness().run_message("hello").failed("Unable to find match"));
}
