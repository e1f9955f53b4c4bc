#pragma once

#include <unordered_map>
#include <vector>

#include "suite/layout.hpp"

namespace sluice::suite {

/// Counts the ways that documents take through a subject's pipelines. The subject must outlive it.
class CoverageCounter final : public Observer {
 public:
  explicit CoverageCounter(const Subject& subject);

  void after(const StepInfo& step, const StepResult& result, const Document& document) override;
  [[nodiscard]] const std::vector<StepCoverage>& steps() const { return steps_; }

 private:
  void locate(const DefinitionFiles& files);

  std::vector<StepCoverage> steps_;
  std::unordered_map<const StepInfo*, std::size_t> positions_;
};

}  // namespace sluice::suite
