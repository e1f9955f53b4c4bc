#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pipeline/counters.hpp"
#include "processors/support/processor.hpp"
#include "sluice/observer.hpp"

namespace sluice {

struct CountedStep : StepInfo {
  const Counters* counters = nullptr;
  std::uint32_t row = 0;
};

/// A processor with the options that all processors share. What the run loop reads for each comes first.
struct Step {
  const Probe* screen = nullptr;
  ProcessorPtr processor;
  std::uint32_t row = 0;
  bool ignore_failure = false;
  Pace pace = Pace::light;
  std::unique_ptr<const Condition> condition;
  std::vector<Step> on_failure;
  const CountedStep* info = nullptr;
};

/// A `pipeline` processor whose name is no template.
struct Call {
  std::string name;
  std::string place;
  bool ignore_missing = false;
};

/// Immutable once compiled.
struct CompiledPipeline {
  /// Outlives the steps, which point into it.
  Arena arena;
  std::string id;
  std::shared_ptr<const Settings> settings;
  Map* definition = nullptr;
  Access access = Access::classic;
  std::vector<Step> steps;
  std::vector<Step> on_failure;

  Counters counters;
  std::vector<const StepInfo*> infos;
  std::vector<Call> calls;
  /// It cannot run if any is more than a warning.
  std::vector<Problem> problems;
};

}  // namespace sluice
