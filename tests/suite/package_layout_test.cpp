#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "suite/suite_folder.hpp"

namespace sluice::test {
namespace {

using nlohmann::json;

constexpr bool without_yaml = SLUICE_WITH_YAML == 0;

class Package : public SuiteFolder {
 public:
  explicit Package(const std::string& processors = "[]") {
    in_stream("elasticsearch/ingest_pipeline/default.yml", "processors: " + processors);
  }

  void in_stream(const std::string& name, const std::string& text) const { write(stream_ + name, text); }
  void in_tests(const std::string& name, const std::string& text) const { write(tests_ + name, text); }

  [[nodiscard]] json recorded(const std::string& input) const {
    (void)run({.update = true});
    return json::parse(read(tests_ + input + "-expected.json")).at("expected");
  }

 private:
  std::string stream_ = "shop/data_stream/orders/";
  std::string tests_ = stream_ + "_dev/test/pipeline/";
};

TEST_CASE("package: logs are cut as elastic-package cuts them" * doctest::skip(without_yaml)) {
  struct Case {
    std::string pattern, text;
    std::vector<std::string> messages;
  };
  const std::vector<Case> cases{
      {"", "a\r\n\n{b}\xFF", {"a", "", "{b}\uFFFD"}},
      {"^{", "\nx\n{\n}\n\n{\n", {"x", "{\n}\n", "{"}},
      {"^[^[:space:]]", "a\n b\nc\n", {"a\n b", "c"}},
  };
  for (const Case& one : cases) {
    const Package package;
    package.in_tests("test-a.log", one.text);
    package.in_tests("test-a.log-config.yml", "multiline:\n  first_line_pattern: '" + one.pattern + "'");
    std::vector<std::string> messages;
    for (const json& document : package.recorded("test-a.log")) messages.push_back(document.at("message"));
    CHECK(messages == one.messages);
  }
}

TEST_CASE("package: configurations merge, and other keys are tolerated" * doctest::skip(without_yaml)) {
  const Package package;
  package.in_tests("test-common-config.yml",
                   "fields: {a: {b: 1, c: 1}, d.e: x}\nnumeric_keyword_fields: [a.b]");
  package.in_tests("test-a.json-config.yml", "fields: {a: {c: 2}}\nsomething_new: true");
  package.in_tests("test-a.json", R"({"events":[{"d":{"f":1}}]})");
  package.in_tests("test-b.log", "x");
  package.in_tests("test-b.log-config.yml", "skip: {reason: flaky, link: ticket}");
  CHECK(package.recorded("test-a.json") == json::parse(R"([{"a":{"b":1,"c":2},"d":{"e":"x","f":1}}])"));
  CHECK(package.told() == "passed\nskipped\nflaky (ticket)\n");
}

TEST_CASE("package: what counts as equal" * doctest::skip(without_yaml)) {
  const Package package("[{drop: {if: ctx.drop == true}}, {fail: {if: ctx.fail == true, message: bad}}]");
  package.in_tests("test-common-config.yml", "dynamic_fields: {at: '^\\d+$'}");
  const auto told = [&](const std::string& event, const std::string& expected) {
    package.in_tests("test-a.json", R"({"events":[)" + event + "]}");
    package.in_tests("test-a.json-expected.json", R"({"expected":[)" + expected + "]}");
    return package.told();
  };
  CHECK(told(R"({"n":1.0,"at":"1"})", R"({"n":1,"at":"2"})") == "passed\n");
  CHECK(told(R"({"n":1})", R"({"n":"1"})") == "failed\ndocument 1 differs\n  ~ n: \"1\" → 1\n");
  CHECK(told(R"({"user_agent":{"version":"9.0"}})", R"({"user_agent":{"version":"9.0."}})") == "passed\n");
  CHECK(told(R"({"version":"9.0"})", R"({"version":"9.0."})").starts_with("failed\n"));
  CHECK(told(R"({"drop":true})", "null") == "passed\n");
  CHECK(told(R"({"fail":true})", "null") ==
        "passed\n1 of 1 documents failed in the pipeline, the first with: bad\n");
  CHECK(told("{}", "null") == "failed\ndocument 1: expected a drop, but it came through\n");
  CHECK(told(R"({"at":"x"})", "{}").starts_with("failed\ndocument 1 does not fit its dynamic_fields\n"));
  CHECK(package.told({.update = true}).starts_with("failed\n"));
}

TEST_CASE("package: nested and linked pipelines, the index, and routing rules" *
          doctest::skip(without_yaml)) {
  const Package package(R"([{pipeline: {name: '{{ IngestPipeline "common" }}'}}])");
  package.write("shop/_dev/shared/common.yml", "processors: [{set: {field: index, copy_from: _index}}]");
  package.in_stream("elasticsearch/ingest_pipeline/common.yml.link",
                    "../../../../_dev/shared/common.yml 0a1b\n");
  package.in_stream("manifest.yml", "type: metrics");
  package.in_stream(
      "routing_rules.yml",
      "- source_dataset: shop.orders\n  rules:\n"
      "    - {target_dataset: shop.refunds, namespace: [default], if: ctx.message == 'refund'}");
  package.in_tests("test-a.log", "sale\nrefund");
  const json results = package.recorded("test-a.log");
  CHECK(results.at(0) == json{{"message", "sale"}, {"index", "metrics-shop.orders-default"}});
  CHECK(results.at(1).at("data_stream").at("dataset") == "shop.refunds");

  package.in_stream("manifest.yml", "elasticsearch:\n  ingest_pipeline.name: common");
  CHECK_FALSE(package.recorded("test-a.log").at(1).contains("data_stream"));
}

}  // namespace
}  // namespace sluice::test
