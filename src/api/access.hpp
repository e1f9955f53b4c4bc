#pragma once

#include <bit>
#include <memory>

#include "api/document_state.hpp"
#include "sluice/store.hpp"

namespace sluice::detail {

/// The library's own way behind the public classes.
struct Access {
  using DocumentState = Document::State;

  static DocumentState& state(const Document& document) { return *document.state_; }
  static StoreState& state(const Store& store) { return *store.state_; }
  static const std::shared_ptr<const CompiledPipeline>& compiled(const Pipeline& pipeline) {
    return pipeline.compiled_;
  }
  static const StoreState& store(const Pipeline& pipeline) { return *pipeline.store_; }
  static Pipeline pipeline(std::shared_ptr<const CompiledPipeline> compiled,
                           std::shared_ptr<const StoreState> store) {
    return {std::move(compiled), std::move(store)};
  }

  /// Shows a date as its text and a set as its list.
  static View view(Arena& arena, Value value);
  static Value value(const View& view) { return std::bit_cast<Value>(view.value_); }
  static Arena& arena(const View& view) { return *static_cast<Arena*>(view.arena_); }
};

}  // namespace sluice::detail
