#include <doctest/doctest.h>

#include <sstream>

#include "sluice/testing.hpp"

namespace sluice::testing {
namespace {

constexpr const char* greeter = R"({"processors": [  // comments are allowed
  {"drop": {"if": "ctx.name == 'nobody'"}},
  {"rename": {"tag": "move", "field": "name", "target_field": "user.name"}},
  {"set": {"tag": "greet", "field": "greeting", "value": "hi {{user.name}}", "if": "ctx.quiet == null",
           "on_failure": [{"set": {"tag": "note", "field": "why", "copy_from": "_ingest.on_failure_message"}}]}},
  {"pipeline": {"name": "inner", "ignore_missing_pipeline": true}}
]})";

/// What GoogleTest's AssertionResult offers.
struct Assertion {
  explicit Assertion(bool holds) : success(holds) {}
  Assertion& operator<<(const std::string& more) {
    text += more;
    return *this;
  }
  [[nodiscard]] const char* failure_message() const { return text.c_str(); }

  bool success;
  std::string text;
};

TEST_CASE("testing: each assertion is true of its own outcome alone") {
  const Harness harness(greeter);
  const Result ok = harness.run({{"name", "kim"}}, {.index = "people"});
  const Result dropped = harness.run(R"({"name":"nobody"})");
  const Result failed = harness.run(nlohmann::json::object());

  CHECK(ok.equals(R"({"greeting":"hi kim","user":{"name":"kim"}})"));
  CHECK(ok.equals({{"greeting", "hi kim"}}, {"user.*"}));
  CHECK(!ok.equals({{"greeting", "hi kim"}}));
  CHECK(ok.contains({{"greeting", "hi kim"}}));
  CHECK(!ok.contains({{"greeting", "hi"}}));
  CHECK(ok.has("user.name", "kim"));
  CHECK(ok.has("_index", "people"));
  CHECK(!ok.has("absent", nullptr));
  CHECK(ok.lacks("name"));
  CHECK(!ok.lacks("user"));
  CHECK(ok.json()["user"]["name"] == "kim");
  CHECK(dropped.dropped());
  CHECK(failed.failed("field [name] doesn't exist"));
  CHECK(!failed.failed("another reason"));
  CHECK(!ok.dropped());
  CHECK(!ok.failed());
  for (const Result& none : {dropped, failed}) {
    CHECK(!none.ok());
    CHECK(!none.contains("{}"));
    CHECK(!none.lacks("absent"));
  }
  CHECK(harness.run("{").failed());
  CHECK_THROWS_AS((void)ok.equals("{"), std::invalid_argument);
}

TEST_CASE("testing: a mismatch tells each field, to any framework") {
  const Result result = Harness(greeter).run({{"name", "kim"}});
  const auto mismatch = [&] { return result.equals({{"greeting", "hello"}, {"gone", 1}}); };
  const std::string message = mismatch().message();
  for (const char* line : {"- gone: 1\n", "~ greeting: \"hello\" → \"hi kim\"\n", "+ user.name: \"kim\"\n"})
    CHECK(message.contains(line));
  CHECK(result.has("user", {{"name", "al"}}).message().ends_with("~ user.name: \"al\" → \"kim\"\n"));
  CHECK(doctest::toString(mismatch()) == message.c_str());

  const Assertion assertion = mismatch();
  CHECK_FALSE(assertion.success);
  CHECK(assertion.text == message);

  const std::ostringstream errors;
  std::streambuf* const before = std::cerr.rdbuf(errors.rdbuf());
  const bool asserted = static_cast<bool>(mismatch());
  CHECK_FALSE(mismatch());
  std::cerr.rdbuf(before);
  CHECK_FALSE(asserted);
  CHECK(errors.str() == message + '\n');
}

TEST_CASE("testing: the clock is fixed") {
  Harness harness({{"processors", {{{"set", {{"field", "at"}, {"value", "{{_ingest.timestamp}}"}}}}}}});
  CHECK(harness.run("{}").has("at", "2025-01-01T00:00Z"));
  CHECK(harness.at("2030-06-01T10:00:05Z").run("{}").has("at", "2030-06-01T10:00:05Z"));
}

TEST_CASE("testing: which processors ran") {
  const Harness harness =
      Harness(greeter).with_pipeline("inner", R"({"processors":[{"lowercase":{"field":"user.name"}}]})");
  const Result result = harness.run({{"name", "KIM"}, {"quiet", true}});
  CHECK(result.ran("move"));
  CHECK(result.ran("rename"));
  CHECK(result.did_not_run("greet"));
  CHECK(result.did_not_run("note"));
  CHECK(result.ran_in_order({"move", "lowercase"}));
  CHECK(!result.ran_in_order({"lowercase", "move"}));
  CHECK(result.ran_exactly({"move", "pipeline", "lowercase"}));
  CHECK(!result.ran_exactly({"move", "lowercase"}));
  CHECK(result.ran("greet").message() == "these ran: move, pipeline, lowercase");
  CHECK(harness.run("{}").ran_exactly({"move"}));
  CHECK_THROWS_WITH((void)result.did_not_run("gret"), "no processor has the tag or the type [gret]");
}

TEST_CASE("testing: a stand-in keeps the condition, the handlers and the names of what it replaces") {
  const JsonText kim{{"name", "kim"}};
  const auto wave = [](Document& document) { document.set("greeting", "wave"); };
  const StandIn appending = R"({"append":{"field":"greeting","value":"nod"}})";

  CHECK(Harness(greeter).replace_tag("greet", wave).run(kim).has("greeting", "wave"));
  CHECK(Harness(greeter).replace_type("set", wave).run(kim).has("greeting", "wave"));
  CHECK(Harness(greeter).replace_tag("greet", wave).run({{"name", "kim"}, {"quiet", 1}}).lacks("greeting"));
  CHECK(Harness(greeter).replace_tag("greet", StandIn::failing("hoarse")).run(kim).has("why", "hoarse"));
  CHECK(Harness(greeter).replace_type("rename", StandIn::doing_nothing()).run(kim).has("name", "kim"));
  CHECK(Harness(greeter).with_pipeline("inner", wave).run(kim).has("greeting", "wave"));
  CHECK(Harness(greeter).with_pipeline("inner", [](Document&) { return Action::drop(); }).run(kim).dropped());

  const Result result = Harness(greeter).replace_type("set", wave).replace_tag("greet", appending).run(kim);
  CHECK(result.has("greeting", {"nod"}));
  CHECK(result.ran_exactly({"rename", "set", "pipeline"}));
}

TEST_CASE("testing: stand-ins reach into foreach and named pipelines, and replace what sluice lacks") {
  Harness harness(
      {{"outer", R"({"processors":[{"pipeline":{"name":"inner"}}]})"},
       {"inner", R"({"processors":[{"foreach":{"field":"a","processor":{"inference":{"x":1}}}}]})"}},
      "outer");
  CHECK_THROWS_AS(harness.run("{}"), DefinitionError);
  harness.replace_type("inference", [](Document& document) { document.set("_ingest._value", 0); });
  CHECK(harness.run(R"({"a":[1,2]})").equals(R"({"a":[0,0]})"));
}

TEST_CASE("testing: a stand-in that fits nothing is refused") {
  CHECK_THROWS_WITH(Harness(greeter).replace_tag("set", StandIn::doing_nothing()).run("{}"),
                    "no processor to replace has the tag [set]");
  CHECK_THROWS_WITH(Harness(greeter).replace_type("geoip", StandIn::doing_nothing()).run("{}"),
                    "no processor to replace has the type [geoip]");
  CHECK_THROWS_AS(Harness(greeter).replace_tag("greet", R"({"processors":[]})").run("{}"),
                  std::invalid_argument);
  CHECK_THROWS_AS(Harness("{").replace_tag("greet", StandIn::doing_nothing()).run("{}"), DefinitionError);
}

TEST_CASE("testing: a host's processors, and several documents") {
  Settings settings;
  settings.processors["twice"] = [](Document& document) {
    document.set("n", 2 * document.get("n").as_integer());
  };
  const Harness harness(
      R"({"processors":[{"explode":{"field":"n"}},{"drop":{"if":"ctx.n == 0"}},{"twice":{}}]})", settings);
  const Result result = harness.run(R"({"n":[1,0,3]})");
  CHECK(result.size() == 3);
  CHECK(result.emits({R"({"n":2})", R"({"n":6})"}));
  CHECK(!result.emits({R"({"n":2})", R"({"n":7})"}));
  CHECK(!result.emits({R"({"n":2})"}));
  CHECK(result[1].dropped());
  CHECK(!result.contains("{}"));
  CHECK(result.ran_exactly({"explode", "twice", "drop", "twice"}));
  CHECK_THROWS_AS((void)result.document(), std::logic_error);
  CHECK(!harness.run(R"({"n":[1,"x"]})").emits({R"({"n":2})"}));
}

}  // namespace
}  // namespace sluice::testing
