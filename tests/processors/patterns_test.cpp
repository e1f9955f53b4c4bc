#include <doctest/doctest.h>

#include <sluice/sluice.hpp>
#include <string>

#include "support/files.hpp"

namespace sluice {
namespace {

Pipeline pipeline_of(const std::string& processor, const Settings& settings) {
  return Pipeline::parse(R"({"processors": [)" + processor + "]}", settings);
}

TEST_CASE("grok takes patterns from the host's files") {
  const test::ScratchFolder folder;
  folder.write("patterns/a", "CODE [a-z]+\nSIZE x\nORDER %{CODE:[order][code]} %{SIZE:[order][size]}\n");
  folder.write("patterns/b", "CODE [A-Z]+\n");
  const std::string grok =
      R"({"grok": {"field": "m", "patterns": ["%{ORDER}"], "pattern_definitions": {"SIZE": "\\d+"}}})";

  nlohmann::json doc = {{"m", "abKQ 17"}};
  REQUIRE(pipeline_of(grok, {.grok_pattern_paths = {folder.path() + "/patterns"}}).run(doc).ok());
  CHECK(doc["order"].dump() == R"({"code":"KQ","size":"17"})");

  CHECK_THROWS_WITH(pipeline_of(grok, {.grok_pattern_paths = {folder.path() + "/absent"}}),
                    doctest::Contains("cannot read the pattern file"));
  CHECK_THROWS_WITH(pipeline_of(grok, {.grok_pattern_paths = {folder.write("bad", "A a\nB\n")}}),
                    doctest::Contains("bad:2: pattern [B] has no definition"));
}

TEST_CASE("a pattern that takes too much work fails its document alone") {
  const struct {
    std::string processor, message;
  } cases[] = {
      {R"json({"grok": {"field": "m", "patterns": ["(?=(?:a|aa)*b)(?<x>.)"]}})json",
       "grok pattern matching was interrupted after [100000] steps"},
      {R"json({"redact": {"field": "m", "patterns": ["(?=(?:a|aa)*b)(?<x>.)"]}})json",
       "Grok pattern matching timed out"},
      {R"json({"split": {"field": "m", "separator": "(?=(a|aa)*b)."}})json",
       "matching [(?=(a|aa)*b).] was interrupted after [100000] steps"},
      {R"json({"gsub": {"field": "m", "pattern": "(?=(a|aa)*b).", "replacement": ""}})json",
       "matching [(?=(a|aa)*b).] was interrupted after [100000] steps"},
      {R"json({"kv": {"field": "m", "field_split": " ", "value_split": "(?=(a|aa)*b)."}})json",
       "matching [(?=(a|aa)*b).] was interrupted after [100000] steps"},
  };
  for (const auto& c : cases) {
    const Pipeline pipeline = pipeline_of(c.processor, {.limits = {.regex_work = 100'000}});
    nlohmann::json hard = {{"m", std::string(200, 'a')}};
    CHECK(pipeline.run(hard).message() == c.message);
    nlohmann::json easy = {{"m", "xaabx"}};
    CHECK(pipeline.run(easy).ok());
  }
}

struct GrokWatcher final : Observer {
  void after(const StepInfo& step, const StepResult& result, const Document& /*document*/) override {
    if (result.alternative) seen += step.alternatives.at(*result.alternative);
    for (const Mismatch& mismatch : result.mismatches) {
      seen += mismatch.pattern.substr(mismatch.part_offset, mismatch.part_size) + " at [" +
              mismatch.text.substr(mismatch.text_offset) + "]; ";
    }
  }
  [[nodiscard]] bool wants_mismatches() const override { return true; }

  std::string seen;
};

TEST_CASE("grok tells an observer which pattern matched, or how far each got") {
  const Pipeline pipeline = pipeline_of(
      R"({"grok": {"field": "message", "patterns": ["^id=%{INT:id}", "^%{WORD:key}: %{IP:ip}"]}})", {});
  const auto watch = [&](std::string_view line) {
    Document document;
    document.fill_message(line);
    GrokWatcher watcher;
    static_cast<void>(pipeline.run(document, watcher));
    return watcher.seen;
  };
  CHECK(watch("to: 192.0.2.1") == "^%{WORD:key}: %{IP:ip}");
  CHECK(watch("id=x") == "%{INT:id} at [x]; :  at [=x]; ");
}

}  // namespace
}  // namespace sluice
