#include <doctest/doctest.h>

#include <random>
#include <sluice/sluice.hpp>

using namespace sluice;

namespace {

using Lines = std::vector<std::string>;

std::string describe(std::size_t number, const Document& document, const Outcome& outcome) {
  return std::to_string(number) + (outcome.dropped() ? " dropped " : " ") + outcome.message() + " " +
         outcome.metadata().index.value_or("") + " " + std::string(document.json());
}

Lines run_together(const Pipeline& pipeline, const Lines& inputs) {
  Lines results;
  BatchRunner(pipeline).run(
      inputs.size(), [&](std::size_t number, Document& document) { document.fill_json(inputs[number]); },
      [&](std::size_t number, const Document& document, const Outcome& outcome) {
        results.push_back(describe(number, document, outcome));
      });
  return results;
}

Lines run_singly(const Pipeline& pipeline, const Lines& inputs) {
  Lines results;
  Document document;
  for (std::size_t number = 0; number < inputs.size(); ++number) {
    pipeline.run(document.fill_json(inputs[number]), [&](const Document& result, const Outcome& outcome) {
      results.push_back(describe(number, result, outcome));
    });
  }
  return results;
}

/// Its documents take ways of very different lengths.
Store branching_store() {
  Settings settings;
  settings.fix_clock("2024-05-06T07:08:09Z").limits.document_memory = 8 * Limits::mebibyte;
  Store store(settings);
  store.put("inner", R"({"processors": [
    {"split": {"field": "text", "separator": " ", "target_field": "words"}},
    {"foreach": {"field": "words", "processor": {"gsub": {"field": "_ingest._value", "pattern": "a", "replacement": "o"}}}},
    {"terminate": {"if": "ctx.n % 5 == 0"}},
    {"explode": {"field": "words", "if": "ctx.n % 4 == 0"}},
    {"date": {"field": "text", "formats": ["ISO8601"], "if": "ctx.n % 7 == 0"}}]})");
  store.put("outer", R"({"processors": [
    {"drop": {"if": "ctx.n % 11 == 0"}},
    {"grok": {"field": "text", "patterns": ["^%{INT:code:int} "], "on_failure": [
      {"script": "ctx.code = -1"}, {"set": {"field": "why", "value": "{{{_ingest.on_failure_message}}}"}}]}},
    {"script": {"source": "def s = 'x'; for (int i = 0; i < ctx.doublings; i++) { s += s } ctx.size = s.length();",
                "if": "ctx.doublings != null"}},
    {"pipeline": {"name": "inner", "if": "ctx.n % 2 == 0"}},
    {"set": {"field": "_index", "value": "day-{{_ingest.timestamp}}", "if": "ctx.n % 3 == 0"}}]})");
  return store;
}

}  // namespace

TEST_CASE("a BatchRunner gives what running each document alone does, in order") {
  std::mt19937 random(1);
  Lines inputs;
  for (int n = 0; n < 400; ++n) {
    nlohmann::json input{{"n", random() % 1000}, {"text", random() % 2 == 0 ? "200 all fine" : "bad day"}};
    if (random() % 40 == 0) input["doublings"] = 20 + random() % 5;  // large, or past the limit
    if (random() % 40 == 0) input["padding"] = std::string(40'000, 'p');
    inputs.push_back(random() % 30 == 0 ? "{not JSON" : input.dump());
  }
  const Pipeline pipeline = branching_store().pipeline("outer");
  const Lines expected = run_singly(pipeline, inputs);
  REQUIRE(expected.size() > inputs.size());
  CHECK(run_together(pipeline, inputs) == expected);
  CHECK(run_together(pipeline, {}).empty());
}

TEST_CASE("a host's processors meet a BatchRunner's documents one after another") {
  std::string seen;
  Settings settings;
  settings.processors["note"] = [&seen](ProcessorOptions& /*options*/) {
    return [&seen](Document& document) {
      seen += document.get("name").as_string();
      return Action{};
    };
  };
  run_together(Pipeline::parse(R"({"processors": [{"note": {}}, {"note": {}}]})", settings),
               {R"({"name": "a"})", R"({"name": "b"})"});
  CHECK(seen == "aabb");
}

TEST_CASE("a BatchRunner can be used again after an exception") {
  BatchRunner runner(Pipeline::parse(R"({"processors": [{"script": "ctx.seen = true"}]})"));
  const auto fill = [](std::size_t number, Document& document) {
    document.fill_message(std::to_string(number));
  };
  Lines taken;
  const auto take = [&](std::size_t /*number*/, const Document& document, const Outcome& /*outcome*/) {
    taken.emplace_back(document.get("message").as_string());
    if (taken.size() == 2) throw std::runtime_error("full");
  };
  CHECK_THROWS_WITH(runner.run(5, fill, take), "full");
  runner.run(3, fill, take);
  CHECK(taken == Lines{"0", "1", "0", "1", "2"});
}
