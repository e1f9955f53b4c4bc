#include "api/run.hpp"

#include <stdexcept>

#include "document/utf8.hpp"
#include "pipeline/failure.hpp"
#include "pipeline/stopwatch.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

using State = detail::Access::DocumentState;

/// Does some work under the memory limit, and turns the passing of any limit into a failure. So too an
/// exception from the host's clock or observer.
template <class Work>
Status within_limits(Arena& arena, const Limits& limits, Work&& work) {
  arena.set_limit(limits.document_memory);
  Status status;
  try {
    status = work();
    if (arena.used() > limits.document_memory) arena.exceed_limit();
  } catch (const LimitExceeded& exceeded) {
    arena.set_limit(Arena::unlimited);
    status = fail(arena, errors::limit_exceeded, "{}", std::string(exceeded.what()));
  } catch (const std::exception& error) {
    arena.set_limit(Arena::unlimited);
    status = fail(arena, errors::runtime, "{}", utf8::repair(arena, arena.copy(error.what())));
  }
  arena.set_limit(Arena::unlimited);
  return status;
}

class Run {
 public:
  Run(Document& document, const Route& route, const Surroundings& around)
      : document_(document),
        state_(detail::Access::state(document)),
        limits_(around.settings.limits),
        sink_(around.sink),
        runner_(*state_.source, route, around.settings, around.catalog, around.observer, document) {
    state_.running = &runner_.document();
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() {
    state_.source = &runner_.document().source();
    state_.running = nullptr;
    state_.arena.set_limit(Arena::unlimited);
  }

  Outcome all() {
    const Status status = limited([&] {
      if (!state_.source->contains(version_)) state_.source->add(version_, metadata::any_version);
      return runner_.run();
    });
    if (status.get() == &flow::emit) return each_emitted();
    Outcome outcome = finish(status);
    if (sink_) sink_(document_, outcome);
    return outcome;
  }

 private:
  template <class Work>
  Status limited(Work&& work) {
    state_.lacks_metadata = false;
    return within_limits(state_.arena, limits_, std::forward<Work>(work));
  }

  Outcome each_emitted() {
    Outcome summary(Outcome::State::dropped);
    while (runner_.has_emitted()) {
      if (!sink_ && runner_.emitted_several()) {
        return finish(runner_.document().fail(
            "the pipeline makes several documents of this one, so it must be run with a sink"));
      }
      const Status status = limited([&] { return runner_.run_next_emitted(); });
      if (status.get() == &flow::emit) continue;
      const Outcome outcome = finish(status);
      if (sink_) sink_(document_, outcome);
      if (!summary.failed() && (outcome.failed() || summary.dropped())) summary = outcome;
    }
    return summary;
  }

  Outcome finish(Status status) {
    IngestDocument& doc = runner_.document();
    Map& source = doc.source();
    if (state_.unchecked) doc.expect_any_shape();
    Status sound = limited([&] { return runner_.audit(); });
    if (!sound) source.clear();  // so that nothing reads a cycle
    Map::Entry* version = source.find_entry(version_);
    if (version != nullptr && version->value.is_identical(metadata::any_version)) source.erase(*version);
    const bool has_metadata = metadata::has_any(source);
    state_.lacks_metadata = !has_metadata;
    if (sound && has_metadata) sound = metadata::check_all(source);

    const bool dropped = status.get() == &flow::drop;
    if (!dropped && !flow::is_failure(status)) status = sound;
    if (flow::is_failure(status))
      return {Outcome::State::failed, document_.metadata(), runner_.describe(status)};
    const auto state = dropped ? Outcome::State::dropped : Outcome::State::ok;
    return has_metadata ? Outcome(state, document_.metadata()) : Outcome(state);
  }

  Document& document_;
  State& state_;
  const Limits& limits_;
  const Sink& sink_;
  Runner runner_;
  const Key& version_ = metadata::version_key();
};

Outcome read_and_run(Document& document, const Route& route, const Surroundings& around) {
  State& state = detail::Access::state(document);
  if (state.running != nullptr) throw std::logic_error("this Document is already running");
  const Limits& limits = around.settings.limits;
  const Status read = within_limits(state.arena, limits, [&] { return state.read(limits); });
  if (read) return Run(document, route, around).all();

  if (state.source == nullptr) state.source = Map::make(state.arena);
  Outcome outcome(Outcome::State::failed, document.metadata(), describe_failure(*read.get(), nullptr));
  if (around.sink) around.sink(document, outcome);
  return outcome;
}

Outcome read_and_time(Document& document, const Route& route, Surroundings around) {
  Stopwatch stopwatch(*around.catalog.contents().totals, around.observer);
  around.observer = &stopwatch;
  return read_and_run(document, route, around);
}

}  // namespace

Outcome run_document(Document& document, const Route& route, const Surroundings& around) {
  Outcome outcome = around.settings.timings ? read_and_time(document, route, around)
                                            : read_and_run(document, route, around);
  Counters::Row& totals = around.catalog.contents().totals->rows()[Counters::whole];
  totals.count.add();
  if (outcome.failed()) totals.failed.add();
  return outcome;
}

}  // namespace sluice
