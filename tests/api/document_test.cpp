#include <doctest/doctest.h>

#include <sluice/sluice.hpp>

using namespace sluice;

TEST_CASE("a Document is read by path and by view") {
  const Document document =
      Document::from_json(R"({"a":{"b":[1,2.5,"x",null,true]},"big":18446744073709551616,"d.e":1})");
  CHECK(document.get("a.b.0").as_integer() == 1);
  CHECK(document.get("a.b.1").as_double() == 2.5);
  CHECK(document.get("a")["b"][2].as_string() == "x");
  CHECK(document.get("a.b.3").type() == View::Type::null);
  CHECK(document.get("a.b.4").as_bool());
  CHECK(document.get("big").as_string() == "18446744073709551616");
  CHECK(document.root()["d.e"].as_integer() == 1);
  for (const char* missing : {"a.c", "a.b.5", "d.e", "", "a..b", "_ingest.timestamp"})
    CHECK_FALSE(document.get(missing));
  CHECK_THROWS_WITH(static_cast<void>(document.get("a").as_string()), "the value is a map, not a string");
}

TEST_CASE("a Document is changed by path") {
  Document document = Document::from_message("hi");
  const Document other = Document::from_json(R"({"x":[1]})");
  document.set("a.text", "t")
      .set("a.int", 1)
      .set("a.real", 0.5)
      .set("a.flag", true)
      .set("other", other.get("x"));
  document.set("copy", document.get("a")).set_json("a", "null");
  CHECK(document.remove("message"));
  CHECK_FALSE(document.remove("message"));
  CHECK(document.json() == R"({"a":null,"other":[1],"copy":{"text":"t","int":1,"real":0.5,"flag":true}})");
  CHECK_THROWS_WITH(document.set("a.b", 1), "cannot set [b] with null parent as part of path [a.b]");
  CHECK_THROWS_AS(document.set("c", "\xFF"), std::invalid_argument);
  CHECK(document.original() == "hi");
}

TEST_CASE("a Document may be filled from its own result") {
  Document document = Document::from_message(std::string(100'000, 'x'));
  const std::string expected(document.json());
  CHECK(document.fill_json(document.json()).json() == expected);
}

TEST_CASE("a Document and an Outcome outlive their pipelines") {
  Document document;
  Pipeline::parse(R"({"processors":[{"set":{"field":"first","value":"from the first pipeline"}}]})")
      .run(document);
  const Outcome outcome =
      Pipeline::parse(
          R"({"processors":[{"set":{"field":"b","value":"x"}},{"fail":{"message":"no","tag":"t"}}]})")
          .run(document);
  CHECK(document.json() == R"({"first":"from the first pipeline","b":"x"})");
  document.clear();
  CHECK(outcome.message() == "no");
  CHECK(outcome.failure().type == "fail_processor_exception");
  CHECK(outcome.failure().processor == "fail");
  CHECK(outcome.failure().tag == "t");
  CHECK(outcome.failure().place == "processors[1].fail");
}

TEST_CASE("metadata goes in and comes back, and is no part of the source") {
  const auto pipeline =
      Pipeline::parse(R"({"processors":[{"set":{"field":"_index","value":"{{_index}}-{{_routing}}"}},
                                                          {"set":{"field":"_id","copy_from":"key"}}]})");
  const Metadata given{.index = "logs", .routing = "r", .version = 7, .dynamic_templates = {{"a", "b"}}};
  const Metadata expected{
      .index = "logs-r", .id = "k", .routing = "r", .version = 7, .dynamic_templates = {{"a", "b"}}};

  Document document = Document::from_json(R"({"key":"k"})");
  CHECK(pipeline.run(document.set_metadata(given)).metadata() == expected);
  CHECK(document.get("_id").as_string() == "k");
  CHECK(document.json() == R"({"key":"k"})");

  nlohmann::json json = {{"key", "k"}};
  CHECK(pipeline.run(json, given).metadata() == expected);
  CHECK(json.size() == 1);
}

TEST_CASE_TEMPLATE("JSON changes only when its run succeeds", Json, nlohmann::json, nlohmann::ordered_json) {
  const auto pipeline =
      Pipeline::from_json(Json::parse(R"({"processors":[{"convert":{"field":"n","type":"float"}},
      {"drop":{"if":"ctx.n == 0"}},{"fail":{"if":"ctx.n < 0","message":"negative"}}]})"));
  struct Case {
    Json before, after;
    Outcome::State state;
  };
  const Case cases[] = {
      {{{"n", "0.1"}}, {{"n", 0.1}}, Outcome::State::ok},
      {{{"n", "0"}}, {{"n", "0"}}, Outcome::State::dropped},
      {{{"n", "-1"}}, {{"n", "-1"}}, Outcome::State::failed},
      {{{"n", "1"}, {"bad", "\xFF"}}, {{"n", "1"}, {"bad", "\xFF"}}, Outcome::State::failed},
      {Json::array({1}), Json::array({1}), Outcome::State::failed},
  };
  for (const Case& c : cases) {
    Json json = c.before;
    CHECK(pipeline.run(json).state() == c.state);
    CHECK((json == c.after));
  }
}

TEST_CASE("a batch hands failed documents over intact") {
  const auto pipeline =
      Pipeline::parse(R"({"processors":[{"remove":{"field":"x"}},{"drop":{"if":"ctx.n == '0'"}},
                                                          {"convert":{"field":"n","type":"integer"}}]})");
  const std::vector<nlohmann::json> inputs{
      {{"x", 1}, {"n", "1"}}, {{"x", 1}, {"n", "bad"}}, {{"x", 1}, {"n", "0"}}};
  std::vector<nlohmann::json> failed;
  const auto results = pipeline.run_batch(
      inputs, [&](const nlohmann::json& original, const Outcome&) { failed.push_back(original); });
  CHECK(results == std::vector<nlohmann::json>{{{"n", 1}}});
  CHECK(failed == std::vector{inputs[1]});

  std::vector<Document> documents;
  documents.reserve(inputs.size());
  for (const nlohmann::json& input : inputs) documents.push_back(Document::from_json(input.dump()));
  std::string seen;
  const BatchCounts counts = pipeline.run_batch(
      documents, [&](const Document& result, const Outcome&) { seen += result.json(); },
      [&](const Document& failure, const Outcome&) { seen += failure.original(); });
  CHECK(seen == R"({"n":1}{"n":"bad","x":1})");
  CHECK(std::array{counts.ok, counts.dropped, counts.failed} == std::array<std::size_t, 3>{1, 1, 1});
}

TEST_CASE("a refused definition lists every problem") {
  try {
    static_cast<void>(Pipeline::parse(R"({"processors":[{"sett":{}}, // a comment
        {"script":{"source":"int a = 1;\nreturn a +;"}}]})"));
    FAIL("accepted");
  } catch (const DefinitionError& error) {
    REQUIRE(error.problems().size() == 2);
    CHECK(error.problems()[0].place == "processors[0].sett");
    CHECK(error.problems()[1].describe().starts_with("processors[1].script.source, line 2, column 11: "));
    CHECK(error.problems()[1].describe().ends_with("\n    return a +;\n              ^"));
  }
}
