#include <algorithm>

#include "api/lockstep.hpp"
#include "api/run.hpp"
#include "api/store_state.hpp"

namespace sluice {
namespace {

Outcome run_with(const std::shared_ptr<const CompiledPipeline>& pipeline, const StoreState& store,
                 Document& document, const Sink& sink, Observer* observer) {
  auto& state = detail::Access::state(document);
  state.keep_alive(pipeline);
  return run_document(document, Route(*pipeline),
                      {*pipeline->settings, store.catalog_for(state), sink, observer});
}

}  // namespace

Pipeline::Pipeline(std::shared_ptr<const CompiledPipeline> compiled, std::shared_ptr<const StoreState> store)
    : compiled_(std::move(compiled)), store_(std::move(store)) {}

Pipeline Pipeline::parse(std::string_view definition, const Settings& settings) {
  return Store(settings).parse(definition);
}

Outcome Pipeline::run(Document& document) const {
  return run_with(compiled_, *store_, document, {}, nullptr);
}

Outcome Pipeline::run(Document& document, const Sink& sink) const {
  return run_with(compiled_, *store_, document, sink, nullptr);
}

Outcome Pipeline::run(Document& document, Observer& observer, const Sink& sink) const {
  return run_with(compiled_, *store_, document, sink, &observer);
}

BatchCounts Pipeline::run_batch(std::span<Document> documents, const Sink& on_result,
                                const Sink& on_failure) const {
  BatchCounts counts;
  const Sink sort = [&](const Document& document, const Outcome& outcome) {
    ++(outcome.ok() ? counts.ok : outcome.dropped() ? counts.dropped : counts.failed);
    if (!outcome.dropped()) (outcome.ok() ? on_result : on_failure)(document, outcome);
  };
  for (const std::size_t most = Lockstep::most_documents(*this); !documents.empty();) {
    const std::size_t size = std::min(most, documents.size());
    Lockstep::run(*this, documents.first(size), sort, Lockstep::Afterwards::keep);
    documents = documents.subspan(size);
  }
  return counts;
}

const std::string& Pipeline::id() const { return compiled_->id; }

const std::vector<const StepInfo*>& Pipeline::steps() const { return compiled_->infos; }

}  // namespace sluice
