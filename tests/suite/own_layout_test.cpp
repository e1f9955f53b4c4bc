#include <doctest/doctest.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "suite/suite_folder.hpp"

namespace sluice::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

json recorded(const SuiteFolder& folder, const std::string& input) {
  (void)folder.run({.update = true});
  return json::parse(folder.read("t/" + input + ".expected.json")).at("results");
}

TEST_CASE("suite: version 1 of the expectation file") {
  const NumberSuite folder(R"("version":1,"fields":{"_index":"logs","host.name":"a"})");
  folder.write("t/a.log", "1\ndrop\nx\n");
  CHECK(folder.told() == "failed\na.log.expected.json is missing; --update writes it\n");
  CHECK(folder.run({.update = true}).tests.at(0).status == TestReport::Status::updated);
  CHECK(folder.read("t/a.log.expected.json") == R"({
  "results": [
    {
      "metadata": {
        "_index": "logs"
      },
      "source": {
        "host": {
          "name": "a"
        },
        "n": 1
      }
    },
    {
      "dropped": true
    },
    {
      "error": {
        "processor": "grok",
        "reason": "Provided Grok expressions do not match field value: [x]",
        "tag": "digits"
      }
    }
  ],
  "version": 1
}
)");
  CHECK(folder.told().starts_with("passed\n1 of 3 documents failed in the pipeline"));
}

TEST_CASE("suite: each kind of mismatch is told") {
  struct Case {
    std::string input, results, told;
  };
  const std::vector<Case> cases{
      {"\n1", R"({"source":{"n":2,"m":1}})", "line 2, document 1 differs\n  ~ n: 2 → 1\n  - m: 1\n"},
      {"1", R"({"source":{"n":1.0}})", "line 1, document 1 differs\n  ~ n: 1.0 → 1\n"},
      {"1", R"({"source":{"n":1},"metadata":{"_id":"7"}})", "line 1, document 1 differs\n  - _id: \"7\"\n"},
      {"1", R"({"dropped":true})", "line 1, document 1: expected a drop, but it came through\n"},
      {"drop", R"({"error":{}})", "line 1, document 1: expected a failure, but it was dropped\n"},
      {"x", R"({"source":{}})",
       "line 1, document 1: expected a result, but it failed at number: processors[1].grok: Provided Grok "
       "expressions do not match field value: [x]\n"},
      {"1\n2", R"({"source":{"n":1}})", "documents: expected 1, found 2\n"},
      {"drop", R"({"dropped":true},{"dropped":true})", "documents: expected 2, found 1\n"},
  };
  const NumberSuite folder;
  for (const Case& one : cases) {
    folder.write("t/a.log", one.input);
    folder.write("t/a.log.expected.json", R"({"results":[)" + one.results + "]}");
    CHECK(folder.told() == "failed\n" + one.told);
  }
}

TEST_CASE("suite: an update changes only what differs") {
  const NumberSuite folder(R"("ignore":"at")");
  const std::string passing = R"({"note":"mine", "results":[{"source":{"n":1,"at":"then"}}]})";
  folder.write("t/a.log", "1");
  const std::string kept = folder.write("kept.json", passing);
  fs::permissions(kept, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(kept, folder.path() + "/t/a.log.expected.json");
  CHECK(folder.told({.update = true}) == "passed\n");
  CHECK(folder.read("kept.json") == passing);

  folder.write("t/a.log", "1\n2");
  CHECK(folder.told({.update = true}).starts_with("updated\n"));
  CHECK(json::parse(folder.read("kept.json")) ==
        json::parse(R"({"note":"mine","results":[{"source":{"n":1,"at":"then"}},{"source":{"n":2}}]})"));
  CHECK(fs::status(kept).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("suite: a faulty file is named, and an update then writes nothing") {
  struct Case {
    std::string file, text, told;
  };
  const std::vector<Case> cases{
      {"t/a.log.expected.json", "<<<<<<< ours", "t/a.log.expected.json: [1:"},
      {"t/a.log.expected.json", R"({"version":2,"results":[]})", "[version] is 2"},
      {"t/a.log.expected.json", R"({"mine":1})", "[results] is missing"},
      {"t/a.log", "", "it holds no document"},
      {"t/a.log", "{\"a\":1}\n", "give its [format]"},
      {"number.json", R"({"processors":[{"sett":{}}]})", "number.json:1:"},
      {"t/sluice-test.json", "{}", "name the pipeline"},
      {"t/sluice-test.json", R"({"pipline":"x"})", "[pipline] is no known key"},
      {"t/sluice-test.json", R"({"pipeline":7})", "[pipeline] must be a string"},
      {"t/sluice-test.json", R"({"pipeline":"gone.json"})", "gone.json"},
      {"t/sluice-test.json", R"({"pipeline":"../number.json","now":"noon"})", "[now] [noon] is not"},
      {"t/sluice-test.json", R"({"pipeline":"../number.json","multiline":"("})", "bad multiline pattern"},
      {"t/sluice-test.json", R"({"pipeline":"../number.json","inputs":{"b.log":{}}})",
       "[inputs.b.log] names no file"},
  };
  for (const Case& one : cases) {
    const NumberSuite folder;
    folder.write("t/a.log", "1");
    folder.write("t/a.log.expected.json", R"({"results":[{"dropped":true}]})");
    folder.write(one.file, one.text);
    const std::string before = folder.read("t/a.log.expected.json");
    const std::string told = folder.told({.update = true});
    CAPTURE(told);
    CHECK(told.starts_with("error\n"));
    CHECK(told.contains(one.told));
    CHECK(folder.read("t/a.log.expected.json") == before);
  }
}

TEST_CASE("suite: notes and backups are no inputs, and a lost input is an error") {
  const NumberSuite folder;
  for (const std::string name : {"README.md", "CMakeLists.txt", ".hidden", "a.log~"})
    folder.write("t/" + name, "x");
  CHECK(folder.told().empty());
  folder.write("t/lost.log.expected.json", R"({"results":[]})");
  CHECK(folder.told().starts_with("error\nthe input is missing"));
}

TEST_CASE("suite: options, for the folder and for one input") {
  const SuiteFolder folder;
  folder.write("p/outer.json", R"({"processors":[{"pipeline":{"name":"inner"}}]})");
  folder.write("p/inner.json", R"({"processors":[{"explode":{"field":"n","ignore_missing":true}},
      {"set":{"field":"at","value":"{{_ingest.timestamp}}"}}]})");
  folder.write("t/sluice-test.json", R"({"pipelines":"../p","id":"outer","now":"2030-01-02T03:04:05Z",
      "multiline":"^\\S","fields":{"k":1},
      "inputs":{"b.txt":{"encoding":"latin1","fields":{"k":2}},"d.log":{"skip":"later"}}})");
  folder.write("t/a.log", "\xEF\xBB\xBFx\r\n y\r\n");
  folder.write("t/b.txt", "\xE9");
  folder.write("t/c.json", R"([{"n":[1,2]}])");
  folder.write("t/d.log", "x");
  const auto entry = [](json source) {
    source["at"] = "2030-01-02T03:04:05Z";
    return json{{"source", source}};
  };
  CHECK(recorded(folder, "a.log") == json::array({entry({{"message", "x\n y"}, {"k", 1}})}));
  CHECK(recorded(folder, "b.txt") == json::array({entry({{"message", "é"}, {"k", 2}})}));
  CHECK(recorded(folder, "c.json") ==
        json::array({entry({{"n", 1}, {"k", 1}}), entry({{"n", 2}, {"k", 1}})}));
  CHECK(folder.told() == "passed\npassed\npassed\nskipped\nlater\n");
  CHECK(folder.told({.now = "2031-01-01T00:00:01Z"}).starts_with("failed\n"));
}

TEST_CASE("suite: coverage") {
  const NumberSuite folder;
  const auto gaps = [&](const char* input) {
    folder.write("t/a.log", input);
    std::string text;
    for (const StepCoverage& step : folder.run({.coverage = true}).coverage) {
      for (const std::string& gap : step.gaps()) text += std::to_string(step.line) + ": " + gap + '\n';
    }
    return text;
  };
  CHECK(gaps("drop") == "2: its condition was never false\n3: never ran\n4: never ran\n");
  CHECK(gaps("1\n#2\ndrop").empty());
  CHECK(gaps("#2") == "2: never ran: its condition was never true\n3: patterns[0] never matched\n");
  const CoverageTotals totals = CoverageTotals().add(folder.run({.coverage = true}).coverage);
  CHECK(std::vector{totals.processors.covered, totals.processors.all, totals.conditions.covered,
                    totals.conditions.all, totals.patterns.covered,
                    totals.patterns.all} == std::vector<std::size_t>{2, 3, 0, 1, 1, 2});
}

}  // namespace
}  // namespace sluice::test
