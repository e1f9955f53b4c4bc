#include <doctest/doctest.h>

#include <sluice/sluice.hpp>

using namespace sluice;
using nlohmann::json;

namespace {

SimulateOptions options(bool verbose = false) {
  Store store(Settings().fix_clock("2025-01-02T03:04:05.678Z"));
  store.put("inner", R"({"processors":[{"set":{"field":"in","value":1}}]})");
  return {.verbose = verbose, .store = store};
}

}  // namespace

TEST_CASE("simulate answers as Elasticsearch does") {
  const json request = json::parse(R"({
    "pipeline": {"processors": [{"drop": {"if": "ctx.a == 'drop'"}}, {"convert": {"field": "a", "type": "integer"}}]},
    "docs": [{"_source": {"a": "1"}}, {"_index": "i", "_id": 5, "_routing": "r", "_version": 2, "_source": {"a": "2"}},
             {"_source": {"a": "drop"}}, {"_source": {"a": "x"}}]})");
  CHECK(simulate(request, options()) == json::parse(R"({"docs": [
    {"doc": {"_index": "_index", "_id": "_id", "_version": "-3", "_source": {"a": 1}, "_ingest": {"timestamp": "2025-01-02T03:04:05.678Z"}}},
    {"doc": {"_index": "i", "_id": "5", "_routing": "r", "_version": "2", "_source": {"a": 2}, "_ingest": {"timestamp": "2025-01-02T03:04:05.678Z"}}},
    null,
    {"error": {"root_cause": [{"type": "illegal_argument_exception", "reason": "unable to convert [x] to integer"}],
               "type": "illegal_argument_exception", "reason": "unable to convert [x] to integer",
               "caused_by": {"type": "number_format_exception", "reason": "For input string: \"x\""}}}]})"));
}

TEST_CASE("verbose simulation gives each processor's result") {
  const json request = json::parse(R"({"docs": [{"_source": {"list": [1]}}], "pipeline": {"processors": [
      {"set": {"field": "a", "value": 1, "tag": "t", "description": "d", "if": "true"}},
      {"pipeline": {"name": "inner", "if": "false"}},
      {"pipeline": {"name": "inner"}},
      {"foreach": {"field": "list", "processor": {"set": {"field": "b", "value": 1}}}},
      {"fail": {"message": "one", "ignore_failure": true}},
      {"fail": {"message": "two", "on_failure": [{"drop": {}}]}}]}})");
  const json results = simulate(request, options(true))["docs"][0]["processor_results"];
  std::string summary;
  for (const json& result : results) {
    summary += result["processor_type"].get<std::string>() + ':' + result["status"].get<std::string>() +
               (result.contains("doc") ? "+ " : " ");
  }
  CHECK(summary ==
        "set:success+ pipeline:skipped pipeline:success set:success+ foreach:success+ fail:error_ignored+ "
        "fail:error drop:dropped ");
  CHECK(results[0]["if"] == json{{"condition", "true"}, {"result", true}});
  CHECK(results[0]["tag"] == "t");
  CHECK(results[0]["description"] == "d");
  CHECK(results[0]["doc"]["_source"] == json{{"list", {1}}, {"a", 1}});
  CHECK(results[0]["doc"]["_ingest"]["pipeline"] == "_simulate_pipeline");
  CHECK(results[3]["doc"]["_ingest"]["pipeline"] == "inner");
  CHECK(results[5]["ignored_error"]["error"]["reason"] == "one");
  CHECK(results[6]["error"]["reason"] == "two");
}

TEST_CASE("simulate refuses a bad request") {
  const std::pair<const char*, const char*> cases[] = {
      {"[]", "request body must be a JSON object"},
      {R"({"docs":[{"_source":{}}]})", "[pipeline] required property is missing"},
      {R"({"pipeline":{"processors":[]}})", "[docs] required property is missing"},
      {R"({"pipeline":{"processors":[]},"docs":[]})", "must specify at least one document in [docs]"},
      {R"({"pipeline":{"processors":[]},"docs":[{"_source":{}},{}]})",
       "docs[1]: [_source] required property is missing"},
  };
  for (const auto& c : cases) CHECK_THROWS_WITH_AS(simulate_text(c.first), c.second, RequestError);
  CHECK_THROWS_AS(simulate_text(R"({"pipeline":{},"docs":[{"_source":{}}]})"), DefinitionError);
  CHECK_THROWS_WITH(simulate_text(R"({"docs":[{"_source":{}}]})", {.id = "a"}),
                    "pipeline with id [a] does not exist");
}
