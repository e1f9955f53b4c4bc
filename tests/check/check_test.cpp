#include "sluice/check.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"

using namespace sluice;

namespace {

std::string pipeline_of(const std::string& processors) { return R"({"processors":[)" + processors + "]}"; }
std::string guarded(const std::string& condition) {
  return R"({"set":{"field":"z","value":1,"if":")" + condition + "\"}}";
}

std::string rules_of(const std::vector<Definition>& definitions) {
  std::string rules;
  for (const Problem& problem : check(definitions))
    rules += (rules.empty() ? "" : " ") + (problem.rule.empty() ? problem.message : problem.rule);
  return rules;
}

struct Case {
  std::string text;
  std::string rules{};
};

}  // namespace

TEST_CASE("check follows a condition through its tests for null") {
  const Case cases[] = {
      {"ctx.a == 1"},
      {"ctx.a?.b?.c == 1"},
      {"ctx.message.contains('x')"},
      {"ctx.a != null && ctx.a.b == 1"},
      {"null == ctx.a?.b || ctx.a.b.c == 1"},
      {"!(ctx.a == null) && ctx['a']['b'] == 1"},
      {"ctx.a instanceof Map && ctx.a.b == 1"},
      {"ctx.containsKey('a') && ctx.a.b == 1"},
      {"ctx.a?.b == 'x' && ctx.a.b.length() > 0"},
      {"(ctx.a?.b == 1 || ctx.a?.c == 2) && ctx.a.d == 1"},
      {"['x'].contains(ctx.a?.b) && ctx.a.c == 1"},
      {"ctx.a == null ? false : ctx.a.b == 1"},
      {"if (ctx.a == null) { return false; } return ctx.a.b == 1;"},
      {"ctx.a?.contains('x') == true"},
      {"ctx.a?.b ?: false"},
      {"ctx.a?.b != null && ctx.a?.b > 1"},
      {"ctx.a.b.c.d == 1", "missing-parent"},
      {"ctx.a?.b.c == 1", "missing-parent"},
      {"ctx.tags.contains('x')", "missing-parent"},
      {"ctx.a != null || ctx.a.b == 1", "missing-parent"},
      {"ctx.a?.b != 'x' && ctx.a.c == 1", "missing-parent"},
      {"(ctx.a != null || ctx.b != null) && ctx.a.c == 1", "missing-parent"},
      {"if (ctx.a == null) { int n = 1; } return ctx.a.b == 1;", "missing-parent"},
      {"ctx.a?.contains('x')", "null-condition"},
      {"!ctx.a?.b", "null-condition"},
      {"ctx.x == 1 && ctx.a?.b > 1", "null-condition"},
      {"false", "unreachable"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.text);
    CHECK(rules_of({{"p", pipeline_of(guarded(c.text))}}) == c.rules);
  }
}

TEST_CASE("check knows which parents earlier processors have made") {
  const Case cases[] = {
      {R"({"set":{"field":"a.x","value":1}})"},
      {R"({"set":{"field":"a.x","value":1,"if":"ctx.a == null"}})"},
      {R"({"rename":{"field":"x","target_field":"a"}})"},
      {R"({"lowercase":{"field":"a.x"}})"},
      {R"({"grok":{"field":"message","patterns":["%{INT:a.n:int}"]}})"},
      {R"({"dissect":{"field":"message","pattern":"%{a.x->} %{y}"}})"},
      {R"({"script":"ctx.a = [:]"})"},
      {R"({"drop":{"if":"ctx.a == null"}})"},
      {R"({"pipeline":{"name":"makes-a"}})"},
      {R"({"set":{"field":"a.x","value":1,"if":"ctx.kind == 1"}})"},
      {R"({"set":{"field":"a.x","value":1,"if":"ctx.kind == 2"}})", "missing-parent"},
      {R"({"rename":{"field":"x","target_field":"a","ignore_missing":true}})", "missing-parent"},
      {R"({"json":{"field":"x","target_field":"a","ignore_failure":true}})", "missing-parent"},
      {R"({"set":{"field":"a.x","value":1}},{"remove":{"field":["a"]}})", "missing-parent"},
  };
  const Definition makes_a{"makes-a", pipeline_of(R"({"set":{"field":"a.x","value":1}})")};
  for (const Case& c : cases) {
    CAPTURE(c.text);
    CHECK(rules_of({{"p", pipeline_of(c.text + ',' + guarded("ctx.kind == 1 && ctx.a.b == 1"))}, makes_a}) ==
          c.rules);
  }
  CHECK(rules_of({{"inner", pipeline_of(guarded("ctx.a.b == 1"))},
                  {"outer", pipeline_of(R"({"pipeline":{"name":"inner","if":"ctx.a != null"}})")}})
            .empty());
}

TEST_CASE("check warns of the traps in processors and between pipelines") {
  const Case cases[] = {
      {R"({"set":{"field":"a","value":"in {{file.path}}"}})", "escaped-template"},
      {R"({"set":{"field":"a","value":"{{{file.path}}} {{source.ip}} {{_ingest.on_failure_message}}"}})"},
      {R"({"date":{"field":"t","formats":["YYYY-MM-dd"]}})", "week-year"},
      {R"({"date":{"field":"t","formats":["yyyy-MM-dd hh:mm"]}})", "twelve-hour-clock"},
      {R"({"date":{"field":"t","formats":["MMM d HH:mm z","MMM dd HH:mm z"]}})", "zone-without-year"},
      {R"({"grok":{"field":"m","patterns":["^(\\w+\\s?)+$"]}})", "explosive-pattern"},
      {R"({"drop":{}},{"trim":{"field":"a"}},{"trim":{"field":"b"}})", "unreachable"},
      {R"({"fail":{"message":"no","ignore_failure":true}},{"trim":{"field":"a"}})"},
      {R"({"trim":{"field":"a","ignore_failure":true,"on_failure":[{"drop":{}}]}})", "unreachable"},
      {R"({"pipeline":{"name":"absent"}})", "missing-pipeline"},
      {R"({"pipeline":{"name":"absent","ignore_missing_pipeline":true}},{"pipeline":{"name":"{{a}}"}})"},
      {R"({"pipeline":{"name":"p"}})", "cyclic-pipeline"},
      {R"({"pipeline":{"name":"calls-p"}})", "cyclic-pipeline"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.text);
    CHECK(rules_of({{"p", pipeline_of(c.text)}, {"calls-p", pipeline_of(R"({"pipeline":{"name":"p"}})")}}) ==
          c.rules);
  }
}

TEST_CASE("check takes definitions of any shape") {
  for (const char* json :
       {"", "[]", R"({"processors":1})", R"({"processors":[1,{"set":1},{"foreach":{"processor":[]}}]})",
        R"({"processors":[{"drop":{"if":{"source":1}}},{"drop":{"if":"ctx."}},{"script":"("}]})"}) {
    CAPTURE(std::string(json));
    CHECK(check({{"p", json}}).at(0).kind == Problem::Kind::error);
  }
}

TEST_CASE("sluice check reports every problem of a folder at once") {
  const test::ScratchFolder folder;
  folder.write("all/a.json", R"({"processors":[{"sett":{}},)" + guarded("ctx.a.b == 1") + "]}");
  folder.write("all/b.json", "{\n  \"processors\": [,]}");
  const auto all = folder.shell("sluice check all");
  CHECK(all.status == 1);
  for (const char* part : {"all/a.json:1:17: error:", "all/a.json:1:68: warning:", "all/b.json:2:18: error:",
                           "2 errors, 1 warning\n"})
    CHECK_MESSAGE(all.output.contains(part), all.output);

  folder.write("c.json", pipeline_of(guarded("ctx.a.b == 1")));
  CHECK(folder.shell("sluice check c.json").status == 0);
  CHECK(folder.shell("sluice check c.json --strict").status == 1);
  CHECK(folder.shell("sluice check c.json --strict --allow missing-parent").status == 0);
  CHECK(folder.shell("mkdir none && sluice check none").status == 2);
}
