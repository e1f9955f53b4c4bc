#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "pipeline/compiled_pipeline.hpp"
#include "sluice/binding.hpp"
#include "sluice/settings.hpp"

namespace sluice {

/// A store's pipelines and bindings at one moment. It never changes, so a document sees one consistent set.
class Catalog {
 public:
  struct Entry {
    std::shared_ptr<const CompiledPipeline> pipeline;
    std::optional<int> version;
    Settings::Time created;
    Settings::Time modified;
  };

  struct Contents {
    std::map<std::string, Entry, std::less<>> pipelines;
    /// The most specific first.
    std::vector<Binding> bindings;
    /// Of documents, whichever pipelines they went through. Every catalog of a store has the same one.
    std::shared_ptr<const Counters> totals = std::make_shared<Counters>();
  };

  explicit Catalog(Contents contents);

  [[nodiscard]] const Contents& contents() const { return contents_; }

  /// Null if there is none.
  [[nodiscard]] const CompiledPipeline* find(const Key& id) const {
    const Value* position = index_ != nullptr ? index_->find(id) : nullptr;
    return position != nullptr ? listed_[static_cast<std::size_t>(position->as_integer())] : nullptr;
  }
  /// The binding that an index or a tag falls under, or null.
  [[nodiscard]] const Binding* binding_of(std::string_view index) const;

 private:
  Contents contents_;
  Arena arena_;
  Map* index_ = nullptr;
  std::vector<const CompiledPipeline*> listed_;
};

}  // namespace sluice
