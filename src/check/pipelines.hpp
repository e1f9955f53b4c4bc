#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pipeline/compiled_pipeline.hpp"

namespace sluice::checking {

/// Those being checked, by id. They may have errors.
using Pipelines = std::map<std::string, std::shared_ptr<const CompiledPipeline>, std::less<>>;

inline Problem warning(const char* rule, std::string message, std::string pipeline, std::string place) {
  return {.kind = Problem::Kind::warning,
          .message = std::move(message),
          .pipeline = std::move(pipeline),
          .place = std::move(place),
          .rule = rule};
}

/// Warns of calls of a pipeline that is neither here nor among `others`, and of calls that close a cycle.
void check_calls(const Pipelines& pipelines, const std::vector<std::string>& others,
                 std::vector<Problem>& problems);

/// Follows a document through the processors, and warns of conditions that fail and of steps that it never
/// reaches.
void check_flow(const Pipelines& pipelines, const Limits& limits, std::vector<Problem>& problems);

}  // namespace sluice::checking
