#include <doctest/doctest.h>
#include <pthread.h>

#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "sluice/document.hpp"
#include "sluice/pipeline.hpp"
#include "sluice/problem.hpp"

namespace sluice {
namespace {

std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

std::string definition(const std::string& source, const std::string& params = "{}") {
  return R"({"processors":[{"script":{"source":")" + source + R"(","params":)" + params + "}}]}";
}

/// The document that the script makes of an empty one, or the reason why it failed or was refused.
std::string result_of(const std::string& source, const Settings& settings = {}) {
  try {
    Document doc = Document::from_json("{}");
    const Pipeline pipeline = Pipeline::parse(definition(source), settings);
    const Outcome outcome = pipeline.run(doc);
    return outcome.ok() ? std::string(doc.json()) : outcome.failure().root_cause;
  } catch (const DefinitionError& error) {
    return error.what();
  }
}

void on_small_stack(std::function<void()> work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{SLUICE_STACK_KILOBYTES} * 1024);
  const auto start = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  pthread_t thread;
  REQUIRE(pthread_create(&thread, &attributes, start, &work) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

struct Case {
  std::string source, expected;
};

void check_all(const std::vector<Case>& cases, const Settings& settings) {
  for (const Case& c : cases) {
    const std::string result = result_of(c.source, settings);
    CHECK_MESSAGE(result.contains(c.expected), c.source.substr(0, 200), " gave ", result.substr(0, 200));
  }
}

TEST_CASE("a script stops at each of its limits, and not before") {
  Settings settings;
  settings.limits.script_steps = 100;
  settings.limits.script_call_depth = 10;
  settings.limits.document_memory = Limits::mebibyte;
  const std::string descend = "int f(int n) { n == 1 ? 1 : f(n - 1) + 1 } ";
  check_all(
      {
          {"int i = 0; while (i < 100) { i++ } ctx.i = i", R"({"i":100})"},
          {"int i = 0; while (i < 101) { i++ } ctx.i = i", "maximum number of statements"},
          {"def l = Collections.nCopies(101, 1); l.forEach(x -> ctx.x = x)", "maximum number of statements"},
          {descend + "ctx.n = f(10)", R"({"n":10})"},
          {descend + "ctx.n = f(11)", "maximum depth"},
          {"def s = 'x'; for (int i = 0; i < 16; i++) { s += s } ctx.n = s.length()", R"({"n":65536})"},
          {"def s = 'x'; try { for (int i = 0; i < 40; i++) { s += s } } catch (Exception e) { }",
           "document_memory"},
          {"ctx.n = new int[2000000000][2000000000].length", "document_memory"},
          {"ctx.self = ctx", "self-referencing"},
          {"def l = []; l.add([l]); ctx.n = l.hashCode()", "self-referencing"},
      },
      settings);
}

TEST_CASE("no script overflows a small stack") {
  Settings settings;
  settings.limits.script_call_depth = 1'000'000;
  std::string variables;
  for (int index = 0; index < 4000; ++index) variables += "def v" + std::to_string(index) + "; ";
#ifdef NDEBUG
  constexpr std::size_t deep = 190;
  const std::string levels = "1100";
#else
  constexpr std::size_t deep = 60;   // frames are larger, so the bound on the stack may come first
  const std::string levels = "300";  // and a walk over a value has no such bound
#endif
  const std::vector<Case> cases{
      {"ctx.n = " + repeated("(", deep) + "1" + repeated(")", deep), R"({"n":1})"},
      {"ctx.n = " + repeated("(", 100'000), "nested deeper"},
      {"ctx.n = 1" + repeated(" + 1", 100'000), "nested deeper"},
      {"ctx.n = " + repeated("!", 100'000) + "true", "nested deeper"},
      {"ctx.n = ctx" + repeated("?.a", 100'000), "nested deeper"},
      {repeated("if (ctx.a == null) ", 100'000), "nested deeper"},
      {"ctx.n = " + repeated("[", deep) + repeated("]", deep) + ".size()", R"({"n":1})"},
      {"ctx.n = " + repeated("Math.abs(", deep) + "1" + repeated(")", deep), R"({"n":1.0})"},
      {"ctx.n = ctx.a == 1" + repeated(" || ctx.a == 1", 10'000), R"({"n":false})"},
      {repeated("if (ctx.a == 1) { ctx.n = 1 } else ", 10'000) + "ctx.n = 2", R"({"n":2})"},
      {"int f(int n) { f(n + 1) + 1 } f(0)", "maximum depth"},
      {"int f(int n) { " + variables + repeated("1 + (", 60) + "f(n)" + repeated(")", 60) + " } f(0)",
       "maximum depth"},
      {"def f(def n) { [n].stream().map(x -> f(x)).findFirst() } f(0)", "maximum depth"},
      {"def f(def l) { l.hashCode(); f(l) } def l = []; for (int i = 0; i < " + levels +
           "; i++) { l = [l] } f(l)",
       "maximum depth"},
  };
  on_small_stack([&] { check_all(cases, settings); });
}

TEST_CASE("the parser and the compiler refuse a script before they overflow a small stack") {
  Settings settings;
  settings.limits.definition_nesting = 1'000'000;
  std::vector<Case> cases;
  for (const char* opening : {"(", "[", "Math.abs(", "'a'.concat(", "true ? 1 : "})
    cases.push_back({"ctx.n = " + repeated(opening, 50'000), "KB of stack"});
  on_small_stack([&] {
    check_all(cases, settings);
    // This one parses, and then fits the compiler's stack only where frames are small.
    const std::string result =
        result_of("ctx.n = " + repeated("Math.abs(", 190) + "1" + repeated(")", 190), {});
    CHECK((result == R"({"n":1.0})" || result.contains("KB of stack")));
  });
}

TEST_CASE("nothing done to params or to a literal reaches another document") {
  const char* changes[] = {
      "params.m.l.add(0); ctx.r = params.m.l",
      "ctx.r = params.m.l; ctx.r.add(0)",
      "ctx.putAll(params.m); ctx.r = ctx.remove('l'); ctx.r.add(0)",
      "for (def l : params.m.values()) { l.add(0); ctx.r = l }",
      "for (def e : params.m.entrySet()) { e.value.add(0); ctx.r = e.value }",
      "def k = []; for (e in params.m.entrySet()) k.add(e); k.forEach(e -> { (ctx.r = e.value).add(0) })",
      "def get(def p) { p.m.l } ctx.r = get(params); ctx.r.add(0)",
      "ctx.r = [1].stream().map(x -> params.m.l).findFirst().get(); ctx.r.add(0)",
      "def l = ctx.x ?: params.get('m').getOrDefault('l', null); [0].forEach(l::add); ctx.r = l",
      "def table = ['a': [1], 'b': [2], 'c': [3]]; table.a.add(0); ctx.r = table.a",
  };
  for (const std::string source : changes) {
    CAPTURE(source);
    const Pipeline pipeline = Pipeline::parse(definition(source, R"({"m":{"l":[1]}})"));
    const auto run_some = [&] {
      Document doc;
      for (int turn = 0; turn < 3; ++turn) {
        CHECK(pipeline.run(doc.fill_json("{}")).ok());
        CHECK(std::string(doc.json()) == R"({"r":[1,0]})");
      }
    };
    const std::jthread other(run_some);
    run_some();
  }
}

TEST_CASE("a script's failure shows its statement and a caret") {
  Document doc = Document::from_json("{}");
  const Outcome outcome = Pipeline::parse(definition("int x = 1; ctx.r = ctx.a.b + x; x++")).run(doc);
  CHECK(outcome.failure().type == "script_exception");
  CHECK(outcome.failure().json.find(R"(["ctx.r = ctx.a.b + x; ","             ^---- HERE"])") !=
        std::string::npos);
  CHECK(outcome.failure().json.contains(R"({"offset":24,"start":11,"end":32})"));
}

TEST_CASE("stored scripts serve processors and conditions") {
  Settings settings;
  settings.stored_scripts = {{"scale", "ctx.n *= params.by"}, {"above", "ctx.n > params.floor"}};
  const Pipeline pipeline = Pipeline::parse(
      R"({"processors":[{"script":{"id":"scale","params":{"by":3},"if":{"id":"above","params":{"floor":1}}}}]})",
      settings);
  for (const Case& c : {Case{R"({"n":2})", R"({"n":6})"}, Case{R"({"n":1})", R"({"n":1})"}}) {
    Document doc = Document::from_json(c.source);
    CHECK(pipeline.run(doc).ok());
    CHECK(std::string(doc.json()) == c.expected);
  }
  CHECK_THROWS_WITH((void)Pipeline::parse(R"({"processors":[{"script":{"id":"gone"}}]})"),
                    doctest::Contains("unable to find script [gone]"));
}

}  // namespace
}  // namespace sluice
