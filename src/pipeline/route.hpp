#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "pipeline/catalog.hpp"

namespace sluice {

/// Chooses a document's top-level pipelines one after another, as an ingest node does. A copy goes on from
/// the same point.
class Route {
 public:
  /// This pipeline and no other.
  explicit Route(const CompiledPipeline& only) : only_(&only), stage_(Stage::only) {}
  /// The requested pipeline or else the index's default one, and then the index's final one.
  explicit Route(std::optional<std::string_view> requested) : requested_(requested), stage_(Stage::start) {}

  /// Null at the end. `rerouted` says that a reroute processor ended the last one.
  Result<const CompiledPipeline*> next(IngestDocument& doc, const Catalog& catalog, bool rerouted) {
    if (stage_ == Stage::only) return std::exchange(only_, nullptr);
    return next_by_index(doc, catalog, rerouted);
  }

 private:
  enum class Stage : std::uint8_t { only, start, in_default, in_final };

  struct Visit {
    std::string_view index;
    const Visit* earlier;
  };

  Result<const CompiledPipeline*> next_by_index(IngestDocument& doc, const Catalog& catalog, bool rerouted);
  Status move_to(std::string_view index, IngestDocument& doc, const Catalog& catalog);
  Result<const CompiledPipeline*> enter(Stage stage, std::string_view id, IngestDocument& doc,
                                        const Catalog& catalog);

  const CompiledPipeline* only_ = nullptr;
  std::optional<std::string_view> requested_;
  const Visit* visit_ = nullptr;
  const Binding* binding_ = nullptr;
  std::string_view running_;
  Stage stage_;
};

}  // namespace sluice
