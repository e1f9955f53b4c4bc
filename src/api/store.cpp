#include <algorithm>
#include <format>
#include <set>

#include "api/explode.hpp"
#include "api/run.hpp"
#include "api/store_state.hpp"
#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/utf8.hpp"
#include "pipeline/compiler.hpp"
#include "text/wildcard.hpp"

namespace sluice {
namespace {

[[noreturn]] void refuse(std::string message) { throw DefinitionError({{.message = std::move(message)}}); }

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

std::string stored_json(const Catalog::Entry& entry) {
  Arena arena;
  Map& definition = deep_copy(arena, entry.pipeline->definition).as_map();
  if (entry.version) definition.set("version", *entry.version);
  return std::string(detail::Access::view(arena, &definition).json());
}

bool matches_any(std::string_view patterns, std::string_view id) {
  for (std::size_t start = 0, end = 0; start <= patterns.size(); start = end + 1) {
    end = std::min(patterns.find(',', start), patterns.size());
    if (matches_wildcard(patterns.substr(start, end - start), id)) return true;
  }
  return false;
}

Outcome run_routed(const StoreState& store, std::optional<std::string_view> id, Document& document,
                   const Sink& sink) {
  return run_document(document, Route(id),
                      {store.settings(), store.catalog_for(detail::Access::state(document)), sink});
}

}  // namespace

StoreState::StoreState(Settings settings) : has_host_processors_(!settings.processors.empty()) {
  settings.processors.try_emplace("explode", ProcessorFactory::of<Explode>());
  settings_ = std::make_shared<Settings>(std::move(settings));
}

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

std::vector<StoredPipeline> Store::get(std::string_view patterns) const {
  const auto catalog = state_->catalog();
  std::vector<StoredPipeline> found;
  for (const auto& [id, entry] : catalog->contents().pipelines) {
    if (matches_any(patterns, id))
      found.push_back({id, stored_json(entry), entry.version, entry.created, entry.modified});
  }
  return found;
}

Outcome Store::run(Document& document, const Sink& sink) const {
  return run_routed(*state_, std::nullopt, document, sink);
}

Outcome Store::run(std::string_view id, Document& document, const Sink& sink) const {
  return run_routed(*state_, id, document, sink);
}

std::vector<std::string> Store::ids() const {
  const auto catalog = state_->catalog();
  std::vector<std::string> ids;
  for (const auto& entry : catalog->contents().pipelines) ids.emplace_back(entry.first);
  return ids;
}

Pipeline Store::pipeline(std::string_view id) const {
  const auto catalog = state_->catalog();
  const auto found = catalog->contents().pipelines.find(id);
  if (found == catalog->contents().pipelines.end()) {
    std::vector<std::string_view> known;
    for (const auto& entry : catalog->contents().pipelines) known.push_back(entry.first);
    refuse(std::format("pipeline with id [{}] does not exist{}", id, did_you_mean(id, known)));
  }
  refuse_if_any(problems_reached(*found->second.pipeline, *catalog));
  return detail::Access::pipeline(found->second.pipeline, state_);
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
