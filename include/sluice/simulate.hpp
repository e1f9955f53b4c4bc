#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "sluice/store.hpp"

namespace sluice {

struct SimulateOptions {
  /// Gives each processor's result, as `?verbose` does.
  bool verbose = false;
  /// Holds the settings, and the pipelines that `id` and the `pipeline` processor name: `Store(settings)`.
  Store store = Store();
  /// A stored pipeline to run in place of the request's own.
  std::optional<std::string> id{};
};

/// A simulate request is not JSON, or not of the right shape.
class SLUICE_API RequestError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Answers the body of `POST _ingest/pipeline/_simulate`, and keeps every digit of a huge integer.
/// A document that fails is part of the answer. Throws RequestError, or DefinitionError for the pipeline.
/// <sluice/json.hpp> has `simulate`, the same for nlohmann::json.
SLUICE_API std::string simulate_text(std::string_view request, const SimulateOptions& options = {});

}  // namespace sluice
