#include <doctest/doctest.h>

#include "limits/trial.hpp"

// What an operation counts is an estimate, and may change. So these tests find the least limit that lets a
// trial pass, and check what happens just below it, and that it grows with the input.
namespace sluice::trials {
namespace {

/// Has texts `s` and `t` of `size` letters, lists `l` and `k` and maps `m` and `n` of an eighth as many
/// members, and twenty `turns`.
std::string values_of(std::size_t size) {
  std::string entries = R"({"":0)";
  for (std::size_t number = 1; number < size / 8; ++number)
    entries += ",\"" + std::to_string(number) + "\":0";
  const std::string text = '"' + repeat("a", size) + '"';
  const std::string items = "[0" + repeat(",0", size / 8 - 1) + "]";
  return R"({"s":)" + text + R"(,"t":)" + text + R"(,"l":)" + items + R"(,"k":)" + items + R"(,"m":)" +
         entries + R"(},"n":)" + entries + R"(},"turns":[0)" + repeat(",0", 19) + "]}";
}

std::size_t least_that_passes(const Trial& trial, std::size_t Limits::* limit, std::string_view fault) {
  Document document;
  const auto fault_at = [&](std::size_t value) {
    Limits limits;
    limits.*limit = value;
    return fault_of(trial, limits, document).substr(0, 300);
  };
  REQUIRE(fault_at(Limits{}.*limit) == "");
  std::size_t failing = 0;
  std::size_t passing = 1;
  while (!fault_at(passing).empty()) failing = std::exchange(passing, 8 * passing);
  while (passing - failing > 1) {
    const std::size_t middle = (failing + passing) / 2;
    (fault_at(middle).empty() ? passing : failing) = middle;
  }
  CHECK_MESSAGE(fault_at(failing).contains(fault), fault_at(failing));
  return passing;
}

void check_growth(const Trial& small, const Trial& eightfold, std::size_t Limits::* limit,
                  std::string_view fault) {
  const std::size_t least = least_that_passes(small, limit, fault);
  const std::size_t eightfold_least = least_that_passes(eightfold, limit, fault);
  CHECK(eightfold_least > 2 * least);
  CHECK(eightfold_least < 12 * (least + 1));
}

void check_growth(const std::string& definition, std::size_t Limits::* limit, std::string_view fault) {
  CAPTURE(definition);
  check_growth({{definition}, values_of(1500)}, {{definition}, values_of(12'000)}, limit, fault);
}

TEST_CASE("regex_work allows a search what it needs, and fails it with one step fewer") {
  const std::pair<std::string, std::string_view> rows[] = {
      {pipeline(R"json({"gsub":{"field":"s","pattern":"(a)\\1","replacement":""}})json"),
       "interrupted after"},
      {pipeline(R"json({"split":{"field":"s","separator":"(a)\\1"}})json"), "interrupted after"},
      {pipeline(R"json({"grok":{"field":"s","patterns":["^(?:(a)\\1)*$"]}})json"), "interrupted after"},
      {script(R"(ctx.r = ctx.s ==~ /(?:(a)\\1)*/)"), "Regular expression"},
  };
  for (const auto& [definition, fault] : rows) check_growth(definition, &Limits::regex_work, fault);
}

TEST_CASE("script_steps counts the size of what an operation reads") {
  for (const std::string operation : {"ctx.l == ctx.k",
                                      "ctx.m.equals(ctx.n)",
                                      "ctx.s.hashCode()",
                                      "ctx.m[ctx.s]",
                                      "ctx.m.containsKey(ctx.l)",
                                      "[ctx.l: 1]",
                                      "ctx.s.compareTo(ctx.t)",
                                      "ctx.s.contains('ab')",
                                      "ctx.s.lastIndexOf('ab')",
                                      "ctx.s.startsWith(ctx.t)",
                                      "ctx.s.toLowerCase()",
                                      "ctx.l.contains('a')",
                                      "ctx.l.indexOf(1)",
                                      "[ctx.l].contains(ctx.k)",
                                      "Collections.max(ctx.l)",
                                      "new HashMap(ctx.m)",
                                      "'' + ctx.l",
                                      "new StringBuilder(ctx.s).reverse()",
                                      "Optional.of(ctx.l).hashCode()",
                                      "ctx.m.keySet().iterator()",
                                      "[ctx.s].stream().map(String::trim).findFirst()",
                                      "ctx.s =~ /(?:(a)\\\\1)*/"}) {
    check_growth(script("def r; try { " + repeat("r = " + operation + ";", 8) + " } catch (Exception e) {}"),
                 &Limits::script_steps, "(limit script_steps)");
  }
}

TEST_CASE("script_steps does not count a large value that an operation only glances at") {
  Document document;
  for (const std::string operation :
       {"ctx.l.add(ctx.m)", "ctx.l.get(5)", "ctx.l.remove(0)", "ctx.l.size()", "ctx.l.subList(1, 3)",
        "ctx.m.put('a', ctx.s)", "ctx.m.keySet().contains('a')", "ctx.s.charAt(7)", "ctx.s.substring(7)",
        "ctx.s.startsWith('a')", "ctx.s.indexOf('a', 7)", "ctx.s == 'a'", "ctx.l == ctx.m",
        "Optional.of(ctx.m)"}) {
    CAPTURE(operation);
    const Trial trial{{script("def r; for (int i = 0; i < 100; i++) r = " + operation)}, values_of(40'000)};
    CHECK(fault_of(trial, {.script_steps = 100}, document) == "");
  }
}

TEST_CASE("script_steps counts the length of the code that a step runs") {
  const std::pair<std::string, std::string> rows[] = {
      {"for (int i = 0; i < 20; i++) { ", "}"},
      {"for (v in ctx.turns) if (ctx.s != null) { ", "}"},
      {"void f(def ctx) { ", "} for (v in ctx.turns) f(ctx)"},
      {"ctx.turns.forEach(v -> { ", "})"},
  };
  for (const auto& row : rows) {
    CAPTURE(row.first);
    const auto with_calls = [&](std::size_t count) {
      return Trial{{script(row.first + repeat("ctx.s.isEmpty();", count) + row.second)}, values_of(8)};
    };
    check_growth(with_calls(40), with_calls(320), &Limits::script_steps, "(limit script_steps)");
  }
}

TEST_CASE("processor_runs counts the size of what a processor reads") {
  for (const std::string body : {
           R"({"trim":{"field":"s"}})",
           R"({"set":{"field":"r","value":"{{s}}"}})",
           R"({"set":{"field":"r","value":"{{#l}}{{/l}}"}})",
           R"({"sort":{"field":"l"}})",
           R"({"dot_expander":{"field":"*","path":"m"}})",
           R"json({"drop":{"if":"ctx.s.contains('ab')"}})json",
       }) {
    check_growth(pipeline(R"({"foreach":{"field":"turns","processor":)" + body + "}}"),
                 &Limits::processor_runs, "(limit processor_runs)");
  }
}

}  // namespace
}  // namespace sluice::trials
