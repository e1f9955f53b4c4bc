#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "pipeline/compiled_pipeline.hpp"

namespace sluice {

/// A store's pipelines at one moment. It never changes, so a document sees one consistent set.
class Catalog {
 public:
  /// The keys are views of the pipelines' ids.
  using Pipelines = std::map<std::string_view, std::shared_ptr<const CompiledPipeline>>;

  explicit Catalog(Pipelines pipelines = {}) : pipelines_(std::move(pipelines)) {
    if (pipelines_.empty()) return;
    index_ = Map::make(arena_, pipelines_.size());
    for (const auto& [id, pipeline] : pipelines_) {
      index_->add(id, static_cast<std::int64_t>(listed_.size()));
      listed_.push_back(pipeline.get());
    }
  }

  [[nodiscard]] const Pipelines& pipelines() const { return pipelines_; }

  /// Null if there is none.
  [[nodiscard]] const CompiledPipeline* find(const Key& id) const {
    const Value* position = index_ != nullptr ? index_->find(id) : nullptr;
    return position != nullptr ? listed_[static_cast<std::size_t>(position->as_integer())] : nullptr;
  }

 private:
  Pipelines pipelines_;
  Arena arena_;
  Map* index_ = nullptr;
  std::vector<const CompiledPipeline*> listed_;
};

}  // namespace sluice
