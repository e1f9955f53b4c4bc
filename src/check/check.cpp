#include "sluice/check.hpp"

#include <algorithm>
#include <tuple>

#include "api/store_state.hpp"
#include "check/pipelines.hpp"

namespace sluice {
namespace {

/// Lists of date formats often spell one format in a dozen ways.
bool repeats_zone_warning(const Problem& first, const Problem& next) {
  const auto list_of = [](const Problem& problem) {
    return problem.place.substr(0, problem.place.rfind('['));
  };
  return first.rule == "zone-without-year" && next.rule == first.rule && next.pipeline == first.pipeline &&
         list_of(next) == list_of(first);
}

}  // namespace

std::vector<Problem> check(const std::vector<Definition>& definitions, const Store& store) {
  checking::Pipelines pipelines;
  std::vector<Problem> problems;
  for (const Definition& definition : definitions) {
    try {
      const auto pipeline = detail::Access::state(store).compile(definition.id, definition.json, true);
      problems.insert(problems.end(), pipeline->problems.begin(), pipeline->problems.end());
      pipelines[definition.id] = pipeline;
    } catch (const DefinitionError& error) {
      problems.insert(problems.end(), error.problems().begin(), error.problems().end());
    }
  }
  problems.erase(std::unique(problems.begin(), problems.end(), repeats_zone_warning), problems.end());
  checking::check_calls(pipelines, store.ids(), problems);
  checking::check_flow(pipelines, store.settings().limits, problems);
  return problems;
}

std::vector<FileProblem> check(const DefinitionFiles& files, const Store& store) {
  std::vector<Problem> problems = check(files.definitions(), store);
  // A file that cannot be read may well hold the pipeline.
  if (!files.problems().empty())
    std::erase_if(problems, [](const Problem& problem) { return problem.rule == "missing-pipeline"; });
  std::vector<FileProblem> all = files.locate(problems);
  all.insert(all.end(), files.problems().begin(), files.problems().end());
  std::ranges::stable_sort(
      all, {}, [](const FileProblem& found) { return std::tie(found.file, found.line, found.column); });
  return all;
}

}  // namespace sluice
