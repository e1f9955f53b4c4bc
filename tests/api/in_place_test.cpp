#include <doctest/doctest.h>

#include <sluice/sluice.hpp>

using nlohmann::json;

TEST_CASE("a run leaves in place what it has not touched") {
  const auto pipeline = sluice::Pipeline::parse(R"({"processors": [
    {"rename": {"field": "b.old", "target_field": "b.new"}}, {"set": {"field": "c", "value": 2}}]})");
  json document =
      json::parse(R"({"a": "text", "b": {"old": 1, "same": [1, {"k": null}]}, "c": 1, "d": 0.5})");
  const auto addresses = [&] {
    return std::array{&document["a"], &document["b"]["same"][1]["k"], &document["d"]};
  };
  const std::array before = addresses();
  REQUIRE(pipeline.run(document).ok());
  CHECK(document.dump() == R"({"a":"text","b":{"new":1,"same":[1,{"k":null}]},"c":2,"d":0.5})");
  CHECK(addresses() == before);
}

TEST_CASE("a run changes what only looks the same") {
  struct Case {
    std::string before, script, after;
  };
  const Case cases[] = {
      {R"({"a":1})", "ctx.a = 1.0", R"({"a":1.0})"},
      {R"({"a":1.0})", "ctx.a = 1", R"({"a":1})"},
      {R"({"a":0.0})", "ctx.a = -0.0", R"({"a":-0.0})"},
      {R"({"a":18446744073709551615})", "ctx.a = -1L", R"({"a":-1})"},
      {R"({"a":"text"})", "ctx.a = ctx.a.substring(0, 2)", R"({"a":"te"})"},
      {R"({"a":[]})", "ctx.a = [:]", R"({"a":{}})"},
      {R"({"a":{}})", "ctx.a = []", R"({"a":[]})"},
      {R"({"a":[{"b":1}]})", "ctx.a[0].c = ctx.a[0].remove('b')", R"({"a":[{"c":1}]})"},
      {R"({"a":"x","b":"y"})", "def a = ctx.a; ctx.a = ctx.b; ctx.b = a", R"({"a":"y","b":"x"})"},
      {R"({"a":1,"b":2,"c":3})", "ctx.a = ctx.remove('a')", R"({"a":1,"b":2,"c":3})"},
      {R"({"a":{"a name that lies on the heap":1}})", "ctx.b = ctx.remove('a').keySet().toArray()",
       R"({"b":["a name that lies on the heap"]})"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.script);
    json document = json::parse(c.before);
    REQUIRE(sluice::Pipeline::from_json({{"processors", {{{"script", c.script}}}}}).run(document).ok());
    CHECK(document.dump() == c.after);
  }
}
