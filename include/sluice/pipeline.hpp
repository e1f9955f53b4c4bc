#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/document.hpp"
#include "sluice/json_value.hpp"
#include "sluice/observer.hpp"
#include "sluice/problem.hpp"
#include "sluice/settings.hpp"

namespace sluice {

struct CompiledPipeline;
class StoreState;

/// Takes each document that an input has become, whether it is ok, dropped or failed. The document lasts for
/// the call.
using Sink = std::function<void(const Document&, const Outcome&)>;

struct BatchCounts {
  std::size_t ok = 0;
  std::size_t dropped = 0;
  std::size_t failed = 0;
};

/// A compiled ingest pipeline. It is immutable and cheap to copy, and any number of threads may run it at
/// once. Its templates, for nlohmann::json, are defined in <sluice/json.hpp>, which <sluice/sluice.hpp>
/// includes.
class SLUICE_API Pipeline {
 public:
  /// Compiles the body of `PUT _ingest/pipeline/id`. Throws DefinitionError.
  [[nodiscard]] static Pipeline parse(std::string_view definition, const Settings& settings = {});
  template <JsonValue Json = nlohmann::json>
  [[nodiscard]] static Pipeline from_json(const Json& definition, const Settings& settings = {});

  /// Runs a document in place. On failure it keeps its partial state, and still gives its original.
  /// A pipeline that makes several documents of it needs the form with a sink, and fails here.
  Outcome run(Document& document) const;
  /// Returns the first failure among the documents; else ok, unless all were dropped.
  Outcome run(Document& document, const Sink& sink) const;
  Outcome run(Document& document, Observer& observer, const Sink& sink = {}) const;

  /// Replaces a JSON object with its result. It stays unchanged unless the outcome is ok.
  template <JsonValue Json>
  Outcome run(Json& document, const Metadata& metadata = {}) const;
  /// Leaves the object as it is, and hands its results to the sink.
  template <JsonValue Json>
  Outcome run(const Json& document, const Sink& sink, const Metadata& metadata = {}) const;

  /// Runs each document, in order. A failed one goes to `on_failure`, where original() gives its input
  /// intact.
  BatchCounts run_batch(std::span<Document> documents, const Sink& on_result, const Sink& on_failure) const;
  /// Returns the results, in order. Each failure calls `on_failure(const Json& original, const Outcome&)`.
  template <JsonValue Json, class OnFailure>
  std::vector<Json> run_batch(const std::vector<Json>& documents, OnFailure&& on_failure) const;

  /// Its name in its store, or "_inline".
  [[nodiscard]] const std::string& id() const;
  /// Every processor, handlers too, in the order of the definition. They live as long as the pipeline.
  [[nodiscard]] const std::vector<const StepInfo*>& steps() const;

 private:
  friend struct detail::Access;

  Pipeline(std::shared_ptr<const CompiledPipeline> compiled, std::shared_ptr<const StoreState> store);

  std::shared_ptr<const CompiledPipeline> compiled_;
  std::shared_ptr<const StoreState> store_;
};

}  // namespace sluice
