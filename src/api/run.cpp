#include "api/run.hpp"

#include <stdexcept>

#include "document/utf8.hpp"
#include "pipeline/stopwatch.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

[[gnu::cold]] Status failure_of(Arena& arena, const std::exception& error) {
  arena.set_limit(Arena::unlimited);
  const bool is_limit = dynamic_cast<const LimitExceeded*>(&error) != nullptr;
  return fail(arena, is_limit ? errors::limit_exceeded : errors::runtime, "{}",
              utf8::repair(arena, arena.copy(error.what())));
}

void add_version(Map& source) {
  const Key& version = metadata::version_key();
  if (!source.contains(version)) source.add(version, metadata::any_version);
}

void remove_version(Map& source) {
  Map::Entry* version = source.find_entry(metadata::version_key());
  if (version != nullptr && version->value.is_identical(metadata::any_version)) source.erase(*version);
}

}  // namespace

/// Does some work under the memory limit, and turns the passing of any limit into a failure. So too an
/// exception from the host's clock or observer.
template <class Work>
[[gnu::always_inline]] inline Status Run::limited(Work&& work) {
  Arena& arena = state_.arena;
  arena.set_limit(limits_.document_memory);
  state_.lacks_metadata = false;
  Status status;
  try {
    status = work();
    if (arena.used() > limits_.document_memory) arena.exceed_limit();
  } catch (const std::exception& error) {
    status = failure_of(arena, error);
  }
  arena.set_limit(Arena::unlimited);
  return status;
}

Run::Run(Document& document, const Route& route, const Surroundings& around)
    : document_(document),
      state_(detail::Access::state(document)),
      limits_(around.settings.limits),
      sink_(around.sink),
      read_(read()),
      runner_(*state_.source, route, around.settings, around.catalog, around.observer, document) {
  if (read_) state_.running = &runner_.document();
}

Run::~Run() {
  state_.arena.set_limit(Arena::unlimited);
  if (!read_) return;
  state_.source = &runner_.document().source();
  state_.running = nullptr;
}

Status Run::read() {
  if (state_.running != nullptr) throw std::logic_error("this Document is already running");
  const Status status = limited([&] {
    const Status read = state_.read(limits_);
    if (read) add_version(*state_.source);
    return read;
  });
  if (state_.source == nullptr) state_.source = Map::make(state_.arena);
  if (!status) remove_version(*state_.source);
  return status;
}

void Run::go_on(Runner::Pauses pauses) {
  status_ = limited([&] { return runner_.run(pauses); });
}

void Run::take_turn() { go_on(Runner::Pauses::by_pace); }

Outcome Run::complete() {
  if (is_paused()) go_on(Runner::Pauses::never);
  Outcome outcome = status_.get() == &flow::emit ? each_emitted() : hand_over(finish(status_));
  Counters::Row& totals = runner_.catalog().contents().totals->rows()[Counters::whole];
  totals.count.add();
  if (outcome.failed()) totals.failed.add();
  return outcome;
}

Outcome Run::hand_over(Outcome outcome) {
  if (sink_) sink_(document_, outcome);
  return outcome;
}

Outcome Run::each_emitted() {
  Outcome summary(Outcome::State::dropped);
  while (runner_.has_emitted()) {
    if (!sink_ && runner_.emitted_several()) {
      return finish(runner_.document().fail(
          "the pipeline makes several documents of this one, so it must be run with a sink"));
    }
    const Status status = limited([&] { return runner_.run_next_emitted(); });
    if (status.get() == &flow::emit) continue;
    const Outcome outcome = hand_over(finish(status));
    if (!summary.failed() && (outcome.failed() || summary.dropped())) summary = outcome;
  }
  return summary;
}

Outcome Run::finish(Status status) {
  if (!read_) return {Outcome::State::failed, document_.metadata(), runner_.describe(read_)};
  IngestDocument& doc = runner_.document();
  Map& source = doc.source();
  if (state_.unchecked) doc.expect_any_shape();
  Status sound = limited([&] { return runner_.audit(); });
  if (!sound) source.clear();  // so that nothing reads a cycle
  remove_version(source);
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

Outcome run_document(Document& document, const Route& route, const Surroundings& around) {
  if (!around.settings.timings) return Run(document, route, around).complete();
  Stopwatch stopwatch(*around.catalog.contents().totals, around.observer);
  return Run(document, route, {around.settings, around.catalog, around.sink, &stopwatch}).complete();
}

}  // namespace sluice
