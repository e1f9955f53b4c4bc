#include "pipeline/route.hpp"

#include "document/utf8.hpp"

namespace sluice {
namespace {

constexpr std::string_view none = "_none";

}  // namespace

Result<const CompiledPipeline*> Route::next_by_index(IngestDocument& doc, const Catalog& catalog,
                                                     bool rerouted) {
  const bool starting = stage_ == Stage::start;
  bool moved = false;
  if (!catalog.contents().bindings.empty()) {
    const Value named = doc.source().get("_index");
    const std::string_view index = named.is_string() ? named.as_string() : "";
    moved = starting || !bytes::equal(index, visit_->index);
    if (const Status status = moved ? move_to(index, doc, catalog) : Status{}; !status) return status;
  }
  if (stage_ == Stage::in_final) return nullptr;

  // Only a reroute runs the new index's default pipeline; setting `_index` just changes the final one.
  std::string_view first = none;
  if (binding_ != nullptr && moved && (starting || rerouted)) first = binding_->default_pipeline;
  if (starting && requested_) first = *requested_;
  if (first != none) return enter(Stage::in_default, first, doc, catalog);
  if (binding_ == nullptr || binding_->final_pipeline == none) return nullptr;
  return enter(Stage::in_final, binding_->final_pipeline, doc, catalog);
}

Status Route::move_to(std::string_view index, IngestDocument& doc, const Catalog& catalog) {
  if (stage_ == Stage::in_final) {
    return fail(doc.arena(), errors::illegal_state,
                "final pipeline [{}] can't change the target index (from [{}] to [{}]) for document [{}]",
                running_, visit_->index, index, doc.source().get("_id"));
  }
  bool again = false;
  std::size_t moves = 0;
  for (const Visit* visit = visit_; visit != nullptr; visit = visit->earlier, ++moves)
    again = again || visit->index == index;
  visit_ = doc.arena().make<Visit>(index, visit_);
  binding_ = catalog.binding_of(index);
  if (moves > doc.limits().nested_pipelines) {
    return fail(doc.arena(), errors::limit_exceeded,
                "document was rerouted more than [{}] times (limit nested_pipelines)",
                doc.limits().nested_pipelines);
  }
  if (!again) return {};

  List* cycle = List::make(doc.arena());
  for (const Visit* visit = visit_; visit != nullptr; visit = visit->earlier)
    cycle->insert(0, {{Value(visit->index)}});
  return fail(doc.arena(), errors::illegal_state,
              "index cycle detected while processing pipeline [{}] for document [{}]: {}", running_,
              doc.source().get("_id"), cycle);
}

Result<const CompiledPipeline*> Route::enter(Stage stage, std::string_view id, IngestDocument& doc,
                                             const Catalog& catalog) {
  stage_ = stage;
  running_ = id;
  if (const CompiledPipeline* pipeline = catalog.find(id)) return pipeline;
  return doc.fail("pipeline with id [{}] does not exist", utf8::repair(doc.arena(), id));
}

}  // namespace sluice
