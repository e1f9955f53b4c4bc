#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "api/store_state.hpp"
#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/utf8.hpp"
#include "pipeline/compiler.hpp"

namespace sluice {
namespace {

[[noreturn]] void refuse(std::string message) { throw DefinitionError({{.message = std::move(message)}}); }

void refuse_if_any(std::vector<Problem> problems) {
  if (!problems.empty()) throw DefinitionError(std::move(problems));
}

/// The problems of a pipeline, and of every one that it names, directly or not.
std::vector<Problem> problems_reached(const CompiledPipeline& entry, const Catalog& catalog) {
  std::vector<Problem> problems;
  std::set<const CompiledPipeline*> seen{&entry};
  for (std::vector waiting{&entry}; !waiting.empty();) {
    const CompiledPipeline& pipeline = *waiting.back();
    waiting.pop_back();
    problems.insert(problems.end(), pipeline.problems.begin(), pipeline.problems.end());
    for (const Call& call : pipeline.calls) {
      const CompiledPipeline* called = catalog.find(std::string_view(call.name));
      if (called != nullptr && seen.insert(called).second) waiting.push_back(called);
    }
  }
  return problems;
}

void insert(Catalog::Pipelines& pipelines, const std::shared_ptr<const CompiledPipeline>& pipeline) {
  pipelines.erase(pipeline->id);  // the old key is a view of the old pipeline
  pipelines.emplace(pipeline->id, pipeline);
}

}  // namespace

std::shared_ptr<const CompiledPipeline> StoreState::compile(std::string_view id, std::string_view text,
                                                            bool wants_warnings) {
  if (!utf8::is_valid(id)) refuse("a pipeline's id must be UTF-8");
  const std::lock_guard lock(compiling_);
  return Compiler::compile(id, text, settings_, resources_, wants_warnings);
}

std::vector<Definition> split_definitions(std::string_view json) {
  Arena arena;
  const Result<Value> all = read_commented_json(arena, json, Nesting::deepest_document);
  if (!all) refuse(std::string(all.error().get()->message(arena).as_string()));
  if (!all->is_map()) refuse("expected a JSON object of pipelines by id");
  std::vector<Definition> definitions;
  for (const Map::Entry& entry : all->as_map()) {
    definitions.push_back(
        {std::string(entry.key.text()), std::string(detail::Access::view(arena, entry.value).json())});
  }
  return definitions;
}

Store::Store(const Settings& settings) : state_(std::make_shared<StoreState>(settings)) {}

void Store::put(std::string_view id, std::string_view definition) {
  const auto pipeline = state_->compile(id, definition);
  refuse_if_any(pipeline->problems);
  state_->change([&](Catalog::Pipelines& pipelines) { insert(pipelines, pipeline); });
}

void Store::put_all(const std::vector<Definition>& definitions) {
  std::vector<std::shared_ptr<const CompiledPipeline>> compiled;
  std::vector<Problem> errors;
  for (const Definition& definition : definitions) {
    compiled.push_back(state_->compile(definition.id, definition.json));
    std::ranges::copy_if(compiled.back()->problems, std::back_inserter(errors),
                         [](const Problem& problem) { return problem.kind == Problem::Kind::error; });
  }
  refuse_if_any(std::move(errors));
  state_->change([&](Catalog::Pipelines& pipelines) {
    for (const auto& pipeline : compiled) insert(pipelines, pipeline);
  });
}

std::vector<std::string> Store::ids() const {
  const auto catalog = state_->catalog();
  std::vector<std::string> ids;
  for (const auto& entry : catalog->pipelines()) ids.emplace_back(entry.first);
  return ids;
}

Pipeline Store::pipeline(std::string_view id) const {
  const auto catalog = state_->catalog();
  const auto found = catalog->pipelines().find(id);
  if (found == catalog->pipelines().end()) {
    std::vector<std::string_view> known;
    for (const auto& entry : catalog->pipelines()) known.push_back(entry.first);
    refuse(fmt::format("pipeline with id [{}] does not exist{}", id, did_you_mean(id, known)));
  }
  refuse_if_any(problems_reached(*found->second, *catalog));
  return detail::Access::pipeline(found->second, state_);
}

Pipeline Store::parse(std::string_view definition, std::string_view id) const {
  auto pipeline = state_->compile(id, definition);
  refuse_if_any(problems_reached(*pipeline, *state_->catalog()));
  return detail::Access::pipeline(std::move(pipeline), state_);
}

std::vector<Problem> Store::inspect(const Definition& definition) const {
  return state_->compile(definition.id, definition.json, true)->problems;
}

const Settings& Store::settings() const { return state_->settings(); }

}  // namespace sluice
