#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sluice/difference.hpp"
#include "sluice/pipeline.hpp"

namespace sluice {

class DefinitionFiles;

struct ExplanationStyle {
  /// Adds a terminal's codes.
  bool colour = false;
  /// Longer lines are cut short, unless this is zero.
  std::size_t width = 0;
  /// Leaves out the processors that changed nothing and raised nothing.
  bool changes_only = false;
  /// With these, a processor is shown with its `file:line`, and otherwise with its place.
  const DefinitionFiles* files = nullptr;
};

/// One document's way through a pipeline. It owns all that it holds.
struct SLUICE_API Explanation {
  struct Step {
    StepInfo info{};
    /// How many `pipeline` and `foreach` processors and `on_failure` lists it is inside.
    std::size_t depth = 0;
    StepResult result{};
    /// To the source, the metadata and `_ingest`, with those of the processors inside it.
    std::vector<Difference> changes{};
    /// Of a `foreach` or a `pipeline`: steps inside it that are left out, as there were too many.
    std::size_t omitted = 0;
  };

  struct Result {
    Outcome outcome{};
    std::string json{};
  };

  /// As JSON.
  std::string input{};
  /// In the order in which they began.
  std::vector<Step> steps{};
  /// One for each document that the input became.
  std::vector<Result> results{};

  [[nodiscard]] bool failed() const;
  /// What `sluice explain` prints.
  [[nodiscard]] std::string describe(const ExplanationStyle& style = {}) const;
};

/// Runs the document, and records what each processor does. It copies the document at each step, so it is
/// slow.
[[nodiscard]] SLUICE_API Explanation explain(const Pipeline& pipeline, Document& document);

}  // namespace sluice
