#include "suite/coverage.hpp"

#include <algorithm>

namespace sluice {
namespace suite {

CoverageCounter::CoverageCounter(const Subject& subject) {
  for (const std::string& id : subject.store.ids()) {
    try {
      const Pipeline pipeline = subject.store.pipeline(id);
      for (const StepInfo* step : pipeline.steps()) {
        positions_.emplace(step, steps_.size());
        steps_.push_back({.step = *step, .matches = std::vector<std::size_t>(step->alternatives.size())});
      }
    } catch (const DefinitionError&) {
      continue;  // it needs what sluice lacks, so no test can cover it
    }
  }
  locate(subject.files);
}

void CoverageCounter::after(const StepInfo& step, const StepResult& result, const Document& /*document*/) {
  const auto position = positions_.find(&step);
  if (position == positions_.end()) return;
  StepCoverage& counts = steps_[position->second];
  if (result.condition) ++(*result.condition ? counts.condition_true : counts.condition_false);
  if (step.condition.empty() || result.condition.value_or(false)) ++counts.runs;
  if (result.alternative) ++counts.matches.at(*result.alternative);
}

void CoverageCounter::locate(const DefinitionFiles& files) {
  std::vector<Problem> places;
  std::map<std::pair<std::string, std::string>, StepCoverage*> by_place;
  for (StepCoverage& counts : steps_) {
    places.push_back({.pipeline = counts.step.pipeline, .place = counts.step.place});
    by_place[{counts.step.pipeline, counts.step.place}] = &counts;
  }
  for (const FileProblem& found : files.locate(places)) {
    StepCoverage& counts = *by_place.at({found.problem.pipeline, found.problem.place});
    counts.file = found.file;
    counts.line = found.line;
  }
}

}  // namespace suite

std::vector<std::string> StepCoverage::gaps() const {
  if (runs == 0) return {condition_false == 0 ? "never ran" : "never ran: its condition was never true"};
  std::vector<std::string> gaps;
  if (!step.condition.empty() && condition_false == 0) gaps.emplace_back("its condition was never false");
  for (std::size_t index = 0; index < matches.size(); ++index) {
    if (matches[index] == 0) gaps.push_back("patterns[" + std::to_string(index) + "] never matched");
  }
  return gaps;
}

CoverageTotals& CoverageTotals::add(std::span<const StepCoverage> steps) {
  const auto count = [](Share& share, bool covered) {
    ++share.all;
    if (covered) ++share.covered;
  };
  for (const StepCoverage& one : steps) {
    count(processors, one.runs != 0);
    if (!one.step.condition.empty()) count(conditions, one.condition_true != 0 && one.condition_false != 0);
    for (const std::size_t matched : one.matches) count(patterns, matched != 0);
  }
  return *this;
}

}  // namespace sluice
