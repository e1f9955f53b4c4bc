#include "sluice/explain.hpp"

#include <doctest/doctest.h>

#include "sluice/store.hpp"
#include "support/files.hpp"

using namespace sluice;

namespace {

Explanation explained(std::string_view processors, std::string_view json, const Settings& settings = {}) {
  Store store(settings);
  store.put("inner", R"({"processors":[{"rename":{"field":"a","target_field":"b"}}]})");
  Document document = Document::from_json(json);
  return explain(store.parse(R"({"processors":[)" + std::string(processors) + "]}"), document);
}

bool has(const std::string& text, std::string_view part) { return text.contains(part); }

}  // namespace

TEST_CASE("an explanation tells what each processor changed, skipped or raised") {
  const Explanation explanation = explained(R"json(
      {"set":{"field":"_index","value":"logs","tag":"route"}},
      {"drop":{"if":"ctx.a\n  == 2"}},
      {"pipeline":{"name":"inner"}},
      {"foreach":{"field":"l","processor":{"uppercase":{"field":"_ingest._value"}}}},
      {"dissect":{"field":"m","pattern":"%{x}, %{y} (%{z})","on_failure":[{"remove":{"field":"m"}}]}})json",
                                            R"({"a":1,"l":["x"],"m":"日本, y [z]"})");
  CHECK(explanation.describe() == R"(Input
    a: 1
    l: ["x"]
    m: "日本, y [z]"

✔ set (route)  processors[0].set
    + _index: "logs"
○ drop  processors[1].drop  skipped; not true: ctx.a == 2
✔ pipeline inner  processors[2].pipeline
│ ✔ rename  processors[0].rename
│     - a: 1
│     + b: 1
✔ foreach  processors[3].foreach
    ~ l.0: "x" → "X"
│ ✔ uppercase  processors[3].foreach.processor.uppercase
│     ~ _ingest._value: "x" → "X"
✘ dissect  processors[4].dissect
    The pattern got through 4 of 9 characters, then failed at "%{y} ("
    pattern  %{x}, %{y} (%{z})
                   ^^^^^^
    text     日本, y [z]
                   ^
↳ on_failure
│ ✔ remove  processors[4].dissect.on_failure[0].remove
│     - m: "日本, y [z]"

Result
    l: ["X"]
    b: 1
)");
  CHECK_FALSE(has(explanation.describe({.changes_only = true}), "drop"));
  CHECK(has(explanation.describe({.colour = true}), "\x1B[32m+ b\x1B[0m"));
}

TEST_CASE("an explanation covers each way in which a run ends") {
  struct Case {
    const char *processors, *json, *expected;
  };
  const Case cases[] = {
      {R"({"drop":{}})", "{}", "dropped the document\n\nDropped\n"},
      {R"({"fail":{"message":"a\u001b[2Jb"}})", "{}", "Failed  fail_processor_exception\n    a\\u001B[2Jb\n"},
      {R"({"fail":{"message":"no","ignore_failure":true}})", "{}", "failure ignored\n    no\n"},
      {R"({"drop":{"if":"ctx.a.b == 1"}})", "{}", "its condition failed"},
      {R"({"drop":{}})", "{", "Failed  x_content_parse_exception"},
      {R"({"grok":{"field":"m","patterns":["^a","b"]}})", R"({"m":"b"})", "pattern 2 of 2"},
      {R"({"grok":{"field":"m","patterns":["^a","^b%{INT}"]}})", R"({"m":"bc"})",
       "Pattern 2 of 2 got through 1 of 2 characters, then failed at \"%{INT}\""},
      {R"({"script":"ctx.a = ctx"},{"script":"ctx.a = 1"})", "{}", "Result\n    a: 1\n"},
      {R"({"explode":{"field":"l"}},{"set":{"field":"b","value":1}})", R"({"l":[1,2]})",
       "set  processors[1].set\n    + b: 1\n\nResult"},
      {R"({"foreach":{"field":"l","processor":{"trim":{"field":"_ingest._value"}}}})",
       R"({"l":["","","","","","","","","","","",1]})", "│ ✘ trim"},
  };
  for (const Case& c : cases) {
    const std::string text = explained(c.processors, c.json).describe();
    CAPTURE(text);
    CHECK(has(text, c.expected));
  }
}

TEST_CASE("an explanation blames the processor that met a limit") {
  const Explanation explanation = explained(R"({"script":"def s = 'x'; while (true) s += s;"})", "{}",
                                            {.limits = {.document_memory = Limits::mebibyte}});
  CHECK(explanation.failed());
  CHECK(explanation.steps.at(0).result.status == StepResult::Status::error);
}

TEST_CASE("an explanation keeps to a width, and keeps a mismatch in view") {
  const std::string padding(300, 'a');
  const std::string text =
      explained(R"({"grok":{"field":"m","patterns":["^%{WORD} %{INT}"],"ignore_failure":true}})",
                R"({"m":")" + padding + " x" + padding + "\"}")
          .describe({.width = 60});
  CHECK(has(text, "    m: \"" + std::string(51, 'a') + "…\n"));
  CHECK(has(text, "aaa xaaa"));
  CHECK_FALSE(has(text, std::string(60, 'a')));
}

TEST_CASE("sluice explain picks its document from an argument or from the input") {
  const test::ScratchFolder folder;
  folder.write("p.json",
               "{\"processors\":[\n{\"grok\":{\"field\":\"message\",\"patterns\":[\"^%{INT:n}\"]}}]}");
  folder.write("in.log", "1\r\n  trace\r\n2\r\nthree\r\n");
  struct Case {
    std::string arguments;
    int status;
    const char* expected;
  };
  const Case cases[] = {
      {"--message 7", 0, "✔ grok  p.json:2\n    + n: \"7\""},
      {R"(--doc '{"message":"x"}')", 1, "failed at \"%{INT:n}\""},
      {"< in.log", 0, R"(message: "1")"},
      {"in.log --line 3", 0, R"(message: "2")"},
      {"in.log --line 2 --multiline '^\\S'", 0, R"(message: "1\n  trace")"},
      {"in.log --first-failure --multiline '^\\S'", 1, "The record at line 4"},
      {"in.log --line 9", 2, "ends before line 9"},
      {"in.log --message 7", 2, "give one document"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.arguments);
    const auto run = folder.shell("sluice explain --pipeline p.json " + c.arguments);
    CHECK(run.status == c.status);
    CHECK(has(run.output + run.errors, c.expected));
  }
}
