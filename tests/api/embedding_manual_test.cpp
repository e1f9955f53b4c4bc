// Holds the C++ of docs/embedding.md, word for word, with checks between the pieces.
#include <doctest/doctest.h>

#include <sluice/rest.hpp>
#include <sluice/sluice.hpp>

#include "support/files.hpp"

namespace {

using Lines = std::vector<std::string>;

const char* const definition = R"({"processors": [
  {"dissect": {"field": "message", "pattern": "%{user.name} got %{status}"}},
  {"convert": {"field": "status", "type": "integer"}},
  {"set": {"field": "_id", "copy_from": "user.name"}}
]})";

TEST_CASE("manual: nlohmann::json") {
  const auto pipeline = sluice::Pipeline::parse(definition);
  nlohmann::json event = {{"message", "kim got 200"}};
  const sluice::Outcome outcome = pipeline.run(event, sluice::Metadata{.index = "logs"});

  CHECK(event["status"] == 200);
  CHECK(outcome.metadata().index == "logs");
  CHECK(outcome.metadata().id == "kim");
}

TEST_CASE("manual: Document and View") {
  const auto pipeline = sluice::Pipeline::parse(definition);
  const Lines lines{"kim got 503", "noise", "lee got 200"};
  Lines alerts;
  Lines rejects;

  sluice::Document document;
  for (const std::string& line : lines) {
    const sluice::Outcome outcome = pipeline.run(document.fill_message(line));
    if (outcome.failed()) rejects.emplace_back(document.original());
    if (outcome.ok() && document.get("status").as_integer() >= 500) alerts.emplace_back(document.json());
  }

  CHECK(alerts == Lines{R"({"message":"kim got 503","user":{"name":"kim"},"status":503})"});
  CHECK(rejects == Lines{"noise"});
}

TEST_CASE("manual: batches") {
  const auto pipeline = sluice::Pipeline::parse(definition);

  const std::vector<nlohmann::json> events = {{{"message", "kim got 200"}}, {{"message", "noise"}}};
  std::vector<nlohmann::json> failed;
  const std::vector<nlohmann::json> results = pipeline.run_batch(
      events, [&](const nlohmann::json& original, const sluice::Outcome&) { failed.push_back(original); });

  CHECK(results.size() == 1);
  CHECK(failed == std::vector<nlohmann::json>{events[1]});
}

TEST_CASE("manual: BatchRunner") {
  const auto pipeline = sluice::Pipeline::parse(definition);
  const Lines lines{"kim got 503", "noise", "lee got 200"};
  Lines results;
  Lines rejects;

  sluice::BatchRunner runner(pipeline);
  runner.run(
      lines.size(),
      [&](std::size_t number, sluice::Document& document) { document.fill_message(lines[number]); },
      [&](std::size_t number, const sluice::Document& document, const sluice::Outcome& outcome) {
        if (outcome.ok()) results.emplace_back(document.json());
        if (outcome.failed()) rejects.push_back(lines[number]);
      });

  CHECK(results.size() == 2);
  CHECK(rejects == Lines{"noise"});
}

TEST_CASE("manual: a host's processors") {
  sluice::Settings settings;
  settings.processors["at_least"] = [](sluice::ProcessorOptions& options) {
    const auto field = options.required<std::string>("field");
    const double least = options.get_or("value", 0.0);
    return [=](sluice::Document& document) {
      return document.get(field).as_double() < least ? sluice::Action::drop() : sluice::Action{};
    };
  };
  const auto pipeline = sluice::Pipeline::parse(R"({"processors": [
    {"explode": {"field": "readings", "target_field": "reading"}},
    {"at_least": {"field": "reading", "value": 10}}
  ]})",
                                                settings);

  Lines kept;

  auto document = sluice::Document::from_json(R"({"gauge": "weir", "readings": [12, 3, 40]})");
  pipeline.run(document, [&](const sluice::Document& result, const sluice::Outcome& outcome) {
    if (outcome.ok()) kept.emplace_back(result.json());
  });

  CHECK(kept == Lines{R"({"gauge":"weir","reading":12})", R"({"gauge":"weir","reading":40})"});
}

TEST_CASE("manual: the store, simulate and REST") {
  sluice::Store store;
  store.put("access", definition);
  store.put("stamp", R"({"processors": [{"set": {"field": "via", "value": "sluice"}}]})");
  store.bind({.pattern = "logs-*", .default_pipeline = "access", .final_pipeline = "stamp"});

  auto document = sluice::Document::from_message("kim got 200");
  const sluice::Outcome outcome = store.run(document.set_metadata({.index = "logs-web"}));
  const auto stats = nlohmann::json::parse(store.stats());

  CHECK(outcome.ok());
  CHECK(document.get("via").as_string() == "sluice");
  CHECK(stats["pipelines"]["access"]["count"] == 1);

  const auto request = nlohmann::json::parse(R"({"docs": [{"_source": {"message": "kim got 200"}}]})");
  const nlohmann::json response =
      sluice::simulate(request, {.verbose = true, .store = store, .id = "access"});

  CHECK(response["docs"][0]["processor_results"].size() == 3);

  const sluice::RestResponse answer = sluice::handle_rest(store, "GET", "/_ingest/pipeline/acc*?summary");

  CHECK(answer.body == R"({"access":{}})");
}

TEST_CASE("manual: every piece of C++ in it is in this file") {
  const auto without_spaces = [](const char* path) {
    std::string text = sluice::test::read_file(sluice::test::source_path(path));
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
    return text;
  };
  const std::string manual = without_spaces("docs/embedding.md");
  const std::string code = without_spaces("tests/api/embedding_manual_test.cpp");
  const std::string fence = "```cpp";
  REQUIRE(manual.contains(fence));
  for (std::size_t at = 0; (at = manual.find(fence, at)) != std::string::npos;) {
    at += fence.size();
    const std::string piece = manual.substr(at, manual.find("```", at) - at);
    CAPTURE(piece);
    CHECK(code.contains(piece));
  }
}

}  // namespace
