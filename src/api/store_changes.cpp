// The members of Store that change it.
#include <algorithm>
#include <format>

#include "api/store_state.hpp"
#include "document/numbers.hpp"
#include "text/wildcard.hpp"

namespace sluice {
namespace {

using Compiled = std::shared_ptr<const CompiledPipeline>;

std::optional<int> written_version(const CompiledPipeline& pipeline) {
  const Value version = pipeline.definition->get("version");
  if (version.is_null()) return std::nullopt;
  return static_cast<int>(version.is_string() ? *read_long(version.as_string()) : version.as_integer());
}

int next_version(const CompiledPipeline& pipeline, const Catalog::Entry* current, int if_version) {
  if (current == nullptr) {
    throw StoreConflict(
        std::format("version conflict, required version [{}] for pipeline [{}] but no pipeline was found",
                    if_version, pipeline.id));
  }
  if (current->version != if_version) {
    throw StoreConflict(
        std::format("version conflict, required version [{}] for pipeline [{}] but current version is [{}]",
                    if_version, pipeline.id, current->version ? std::to_string(*current->version) : "null"));
  }
  const std::optional<int> written = written_version(pipeline);
  if (written == if_version)
    throw StoreConflict(
        std::format("cannot update pipeline [{}] with the same version [{}]", pipeline.id, if_version));
  return written.value_or(static_cast<int>(static_cast<unsigned>(if_version) + 1));
}

void insert(Catalog::Contents& contents, const Compiled& pipeline, std::optional<int> if_version) {
  const auto found = contents.pipelines.find(pipeline->id);
  const Catalog::Entry* current = found != contents.pipelines.end() ? &found->second : nullptr;
  const std::optional<int> version =
      if_version ? next_version(*pipeline, current, *if_version) : written_version(*pipeline);
  if (current != nullptr && current->version == version &&
      java::equals(current->pipeline->definition, pipeline->definition))
    return;
  const Settings::Time now = pipeline->settings->clock();
  contents.pipelines[pipeline->id] = {pipeline, version, current != nullptr ? current->created : now, now};
}

void require_unbound(const std::string& id, const std::vector<Binding>& bindings) {
  for (const Binding& binding : bindings) {
    if (binding.default_pipeline != id && binding.final_pipeline != id) continue;
    throw StoreConflict(std::format("pipeline [{}] cannot be deleted because it is the {} pipeline for [{}]",
                                    id, binding.default_pipeline == id ? "default" : "final",
                                    binding.pattern));
  }
}

std::size_t specificity(const Binding& binding) {
  return binding.pattern.size() - static_cast<std::size_t>(std::ranges::count(binding.pattern, '*'));
}

}  // namespace

void Store::put(std::string_view id, std::string_view definition, std::optional<int> if_version) {
  const Compiled pipeline = state_->compile(id, definition);
  refuse_if_any(pipeline->problems);
  state_->change([&](Catalog::Contents& contents) { insert(contents, pipeline, if_version); });
}

void Store::put_all(const std::vector<Definition>& definitions) {
  std::vector<Compiled> compiled;
  std::vector<Problem> errors;
  for (const Definition& definition : definitions) {
    compiled.push_back(state_->compile(definition.id, definition.json));
    std::ranges::copy_if(compiled.back()->problems, std::back_inserter(errors),
                         [](const Problem& problem) { return problem.kind == Problem::Kind::error; });
  }
  refuse_if_any(std::move(errors));
  state_->change([&](Catalog::Contents& contents) {
    for (const Compiled& pipeline : compiled) insert(contents, pipeline, std::nullopt);
  });
}

std::size_t Store::erase(std::string_view pattern) {
  std::size_t erased = 0;
  state_->change([&](Catalog::Contents& contents) {
    erased = std::erase_if(contents.pipelines, [&](const auto& entry) {
      const bool matches = matches_wildcard(pattern, entry.first);
      if (matches) require_unbound(entry.first, contents.bindings);
      return matches;
    });
  });
  return erased;
}

void Store::bind(const Binding& binding) {
  if (binding.pattern.empty()) throw std::invalid_argument("a binding needs a pattern");
  state_->change([&](Catalog::Contents& contents) {
    std::vector<Binding>& bindings = contents.bindings;
    if (const auto same = std::ranges::find(bindings, binding.pattern, &Binding::pattern);
        same != bindings.end()) {
      *same = binding;
    } else {
      bindings.insert(std::ranges::upper_bound(bindings, specificity(binding), std::greater(), specificity),
                      binding);
    }
  });
}

bool Store::unbind(std::string_view pattern) {
  bool found = false;
  state_->change([&](Catalog::Contents& contents) {
    found = std::erase_if(contents.bindings,
                          [&](const Binding& binding) { return binding.pattern == pattern; }) > 0;
  });
  return found;
}

}  // namespace sluice
