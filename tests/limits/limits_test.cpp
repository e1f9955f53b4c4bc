#include <doctest/doctest.h>

#include <array>
#include <bit>
#include <functional>

#include "limits/trial.hpp"

namespace {

using namespace sluice;
using namespace sluice::trials;

struct Row {
  std::string name;
  std::size_t Limits::* limit;
  /// The limit's value in this row.
  std::size_t value;
  std::string fault;
  /// Something that costs so much, in the limit's own unit.
  std::function<Trial(std::size_t cost)> make;
  /// For a cost that can only be estimated, how far to stay from the limit on each side.
  std::size_t margin = 0;
};

const std::vector<Row>& rows() {
  constexpr Limits usual;
  static const std::vector<Row> all{
      {"document_size", &Limits::document_size, 5000, "limit document_size",
       [](std::size_t bytes) { return Trial{.document = message(bytes - message(0).size())}; }},
      {"document_nesting, as read", &Limits::document_nesting, usual.document_nesting, "1000",
       [](std::size_t levels) { return Trial{.document = nest(R"({"a":)", "1", "}", levels)}; }},
      {"document_nesting, by a path", &Limits::document_nesting, usual.document_nesting,
       "limit document_nesting",
       [](std::size_t levels) {
         return Trial{{pipeline(R"({"set":{"value":1,"field":"a)" + repeat(".a", levels - 1) + "\"}}")}};
       }},
      {"document_nesting, by a script", &Limits::document_nesting, usual.document_nesting,
       "limit document_nesting",
       [](std::size_t levels) {
         return Trial{{script("for (int i = 1; i < " + std::to_string(levels) + "; i++) ctx.a = [ctx.a]")}};
       }},
      {"document_memory, as read", &Limits::document_memory, 100'000, "limit document_memory",
       [](std::size_t bytes) { return Trial{.document = message(bytes)}; }, 2000},
      {"document_memory, by a script", &Limits::document_memory, 100'000, "limit document_memory",
       [](std::size_t bytes) {
         return Trial{{script("def a = new def[" + std::to_string(bytes / 16) + "]; ctx.n = a.length")}};
       },
       2000},
      {"document_memory, as written", &Limits::document_memory, 1'000'000,
       "when written (limit document_memory)",
       [](std::size_t bytes) {
         return Trial{{script("ctx.m = Collections.nCopies(100, ctx.m)")}, message(bytes / 100)};
       },
       2000},
      {"emitted_documents", &Limits::emitted_documents, usual.emitted_documents, "limit emitted_documents",
       [](std::size_t count) { return Trial{{pipeline(R"({"explode":{"field":"l"}})")}, list(count)}; }},
      {"definition_size", &Limits::definition_size, 5000, "limit definition_size",
       [](std::size_t bytes) { return Trial{{pipeline(repeat(" ", bytes - pipeline("").size()))}}; }},
      {"definition_nesting", &Limits::definition_nesting, usual.definition_nesting, "200",
       [](std::size_t levels) {
         return Trial{{R"({"processors":[],"_meta":)" + nest(R"({"a":)", "1", "}", levels - 1) + "}"}};
       }},
      {"definition_nesting, of a script", &Limits::definition_nesting, usual.definition_nesting, "200",
       [](std::size_t levels) { return Trial{{script("ctx.a = " + repeat("!", levels) + "true")}}; }, 5},
      {"definition_nesting, of a pattern", &Limits::definition_nesting, usual.definition_nesting, "200",
       [](std::size_t levels) {
         return Trial{
             {pipeline(R"({"split":{"field":"m","separator":")" + nest("(", "a", ")", levels) + "\"}}")},
             message(1)};
       },
       1},
      {"definition_nesting, of a template", &Limits::definition_nesting, usual.definition_nesting, "nested",
       [](std::size_t levels) {
         return Trial{
             {pipeline(R"({"set":{"field":"a","value":")" + nest("{{#m}}", "", "{{/m}}", levels) + "\"}}")},
             message(1)};
       }},
      {"nested_pipelines", &Limits::nested_pipelines, usual.nested_pipelines,
       "more than 100 nested pipelines",
       [](std::size_t count) {
         Trial trial;
         while (--count > 0) {
           trial.pipelines.insert(trial.pipelines.begin(),
                                  pipeline(R"({"pipeline":{"name":"p)" + std::to_string(count) + "\"}}"));
         }
         return trial;
       }},
      {"processor_runs", &Limits::processor_runs, 1000, "limit processor_runs",
       [](std::size_t runs) {
         return Trial{{pipeline(R"({"foreach":{"field":"l","processor":{"set":{"field":"a","value":1}}}})")},
                      list(runs - 1)};
       }},
      {"grok_expansion", &Limits::grok_expansion, 5000, "expands to more than [5000] bytes",
       [](std::size_t bytes) {
         return Trial{
             {pipeline(R"({"grok":{"field":"m","patterns":["%{A}%{A}"],"pattern_definitions":{"A":")" +
                       repeat("a", bytes / 2) + "\"}}}")},
             message(bytes)};
       },
       20},
      {"script_steps", &Limits::script_steps, usual.script_steps, "maximum number of statements",
       [](std::size_t turns) {
         return Trial{{script("for (int i = 0; i < " + std::to_string(turns) + "; i++) ctx.a = i")}};
       }},
      {"script_call_depth", &Limits::script_call_depth, 50, "maximum depth of calls",
       [](std::size_t calls) {
         return Trial{{script("int f(int n) { n == 1 ? 1 : f(n - 1) } f(" + std::to_string(calls) + ")")}};
       }},
      {"template_output", &Limits::template_output, usual.template_output, "size limit exceeded",
       [](std::size_t bytes) {
         return Trial{{pipeline(R"({"set":{"field":"a","value":"x{{m}}"}})")}, message(bytes - 1)};
       }},
  };
  return all;
}

}  // namespace

TEST_CASE("each limit allows what reaches it, and fails alone what passes it") {
  Document reused;
  for (const Row& row : rows()) {
    CAPTURE(row.name);
    Limits limits;
    limits.*row.limit = row.value;
    const std::string past = fault_of(row.make(row.value + row.margin + 1), limits, reused).substr(0, 300);
    CAPTURE(past);
    CHECK(past.contains(row.fault));
    CHECK(fault_of(row.make(row.value - row.margin), limits, reused).substr(0, 300) == "");
  }
}

TEST_CASE("a loop cannot multiply the limits of its body") {
  const std::string bodies[] = {
      R"({"script":{"source":"for (int i = 0; i < 2000; i++) ctx.a = i"}})",
      R"({"script":{"source":"while (ctx.m != null) ctx.a = 1","ignore_failure":true}})",
      R"({"script":{"source":"ctx.a = ctx.m =~ /^(a+)+\\1$/ && false","ignore_failure":true}})",
      R"({"grok":{"field":"m","patterns":["^(a+)+\\1$"],"ignore_failure":true}})",
  };
  const Limits limits{.processor_runs = 10'000, .regex_work = 200'000, .script_steps = 5000};
  Document document;
  for (const std::string& body : bodies) {
    CAPTURE(body);
    const auto turns = [&](std::size_t count) {
      return Trial{{pipeline(R"({"foreach":{"field":"l","processor":)" + body + "}}")},
                   R"({"m":")" + repeat("a", 40) + "b\"," + list(count).substr(1)};
    };
    CHECK(fault_of(turns(1), limits, document) == "");
    CHECK(fault_of(turns(100), limits, document).ends_with("(limit processor_runs)"));
  }
}

TEST_CASE("a definition's grok patterns are bounded together") {
  const auto groks = [](std::size_t count) {
    const std::string grok = R"({"grok":{"field":"m","patterns":[")" + repeat("a", 100) + "\"]}}";
    return Trial{{pipeline(grok + repeat("," + grok, count - 1))}, message(100)};
  };
  Document document;
  CHECK(fault_of(groks(16), {.grok_expansion = 100}, document) == "");
  CHECK(fault_of(groks(19), {.grok_expansion = 100}, document).contains("together"));
}

TEST_CASE("simulate's response is bounded") {
  const auto answer = [](std::size_t documents) {
    const std::string entry = R"({"_source":)" + message(10'000) + "}";
    return simulate_text(
        R"({"pipeline":{"processors":[]},"docs":[)" + entry + repeat("," + entry, documents - 1) + "]}",
        {.store = Store({.limits = {.document_memory = 100'000}})});
  };
  CHECK(answer(9).size() > 90'000);
  CHECK_THROWS_AS(answer(10), RequestError);
}

TEST_CASE("every limit has a row") {
  Limits tested{.regex_work = 0};  // in work_test.cpp
  for (const Row& row : rows()) tested.*row.limit = 0;
  for (const std::size_t value :
       std::bit_cast<std::array<std::size_t, sizeof(Limits) / sizeof(std::size_t)>>(tested))
    CHECK(value == 0);
}
