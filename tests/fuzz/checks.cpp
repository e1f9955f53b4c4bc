#include "checks.hpp"

#include <cstdlib>
#include <iostream>

#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/utf8.hpp"

namespace sluice::fuzz {
namespace {

void require_json(std::string_view text) {
  Arena arena;
  // A script's keys 1 and '1' are written alike, as in Elasticsearch.
  const Result<Value> value = json::read(arena, text, {.nesting = Nesting::deepest, .duplicate_keys = true});
  require(static_cast<bool>(value), "what is written is JSON", text);
}

/// Makes the run explain its failures too.
class Curious final : public Observer {
 public:
  void after(const StepInfo& /*step*/, const StepResult& result, const Document& /*document*/) override {
    if (result.failure) require_json(result.failure->json);
  }
  [[nodiscard]] bool wants_mismatches() const override { return true; }
};

void check_result(const Document& document, const Outcome& outcome) {
  require_json(document.json());
  if (!outcome.failed()) return;
  require_json(outcome.failure().json);
  require(utf8::is_valid(outcome.message()), "a message is UTF-8", outcome.message());
  const bool is_ours = !outcome.message().contains("std::") && !outcome.message().contains("basic_string");
  require(is_ours || outcome.failure().type != "runtime_exception", "no C++ exception ends a run",
          outcome.message());
}

}  // namespace

const Settings& settings() {
  static const Settings small =
      Settings{
          .limits = {.document_memory = Limits::mebibyte,
                     .emitted_documents = 20,
                     .definition_size = 1U << 16U,
                     .processor_runs = 500,
                     .grok_expansion = 1U << 10U,  // the long standard patterns take milliseconds to compile
                     .regex_work = 200'000,
                     .script_steps = 1000,
                     .template_output = 1U << 14U}}
          .fix_clock("2025-06-15T12:00:00Z");
  return small;
}

std::string quoted(std::string_view bytes) {
  Arena arena;
  Text text(arena);
  json::write(text, utf8::repair(arena, bytes));
  return std::string(text.view());
}

void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::cerr << "broken promise: " << promise << '\n' << evidence << '\n';
  std::abort();
}

void check_run(const Pipeline& pipeline, Document& document) {
  Curious observer;
  pipeline.run(document, observer, check_result);
}

void check_definition(std::string_view definition, std::string_view document) {
  static const Store store(settings());
  static Document reused;
  // Warnings cost a second compilation, so only some inputs ask for them.
  if (definition.size() % 4 == 0) {
    for (const Problem& problem : store.inspect({"inspected", std::string(definition)}))
      require(!problem.describe().empty(), "a problem has a description", definition);
  }
  try {
    const Pipeline pipeline = store.parse(definition);
    pipeline.run(reused.fill_json(document), check_result);
    check_run(pipeline, reused.fill_json(document));
  } catch (const DefinitionError& refusal) {
    require(utf8::is_valid(refusal.what()) || !utf8::is_valid(definition), "a refusal is UTF-8",
            refusal.what());
  }
}

}  // namespace sluice::fuzz
