#include "sluice/explain.hpp"

#include <algorithm>
#include <memory>

#include "api/access.hpp"
#include "document/json.hpp"

namespace sluice {
namespace {

/// Past these, only failures are recorded; and past the last, nothing.
constexpr std::size_t most_turns_of_a_loop = 10;
constexpr std::size_t most_steps = 10'000;
constexpr std::size_t most_steps_and_failures = 11'000;

/// A copy of the source, the metadata, and whatever processors keep in `_ingest`.
class Snapshot {
 public:
  Snapshot() = default;

  /// Throws LimitExceeded for a document that cannot be written.
  explicit Snapshot(IngestDocument& document) {
    Arena scratch;
    scratch.set_limit(document.limits().document_memory);
    Map& ingest = *Map::make(scratch);
    for (const Map::Entry& entry : document.ingest()) {
      const std::string_view key = java::to_string(scratch, entry.key.value());
      const bool left_by_a_loop = key == "_value" && entry.value.is_null();
      if (!left_by_a_loop && key != "timestamp" && key != "pipeline" && !key.starts_with("on_failure_"))
        ingest.add(entry.key, entry.value);
    }
    Map& fields = *Map::make(scratch);
    for (const Map::Entry& entry : document.source()) fields.add(entry.key, entry.value);
    if (!ingest.empty()) fields.set("_ingest", &ingest);
    Text text(scratch);
    json::write(text, &fields);
    const Result<Value> copy = json::read(arena_, text.finish(), {.duplicate_keys = true});
    if (!copy) throw LimitExceeded("the document is nested too deeply");
    root_ = detail::Access::view(arena_, *copy);
  }

  [[nodiscard]] const View& root() const { return root_; }

 private:
  Arena arena_;
  View root_;
};

std::size_t count_handlers(std::string_view place) {
  constexpr std::string_view handler = "on_failure[";
  std::size_t count = 0;
  for (auto at = place.find(handler); at != std::string_view::npos; at = place.find(handler, at + 1)) ++count;
  return count;
}

class Tracer final : public Observer {
 public:
  explicit Tracer(std::vector<Explanation::Step>& steps) : steps_(steps) {}

  void before(const StepInfo& step, const Document& document) override {
    Running running{&step, depth_of(step)};
    if (is_worth_recording()) {
      if (!unchanged_) take_snapshot(document);
      running.index = record(running);
      running.before = latest_;
    } else if (!running_.empty() && running_.back().index) {
      ++steps_[*running_.back().index].omitted;
    }
    running_.push_back(std::move(running));
    unchanged_ = false;
  }

  void after(const StepInfo& step, const StepResult& result, const Document& document) override {
    // A `pipeline` processor ends once for each document that was emitted inside it.
    if (running_.empty() || running_.back().step != &step) return;
    const Running running = std::move(running_.back());
    running_.pop_back();
    if (!running.index) {
      if (result.status == StepResult::Status::error && steps_.size() < most_steps_and_failures)
        steps_[record(running)].result = result;
      return;
    }
    steps_[*running.index].result = result;
    // The next turn of a loop changes `_ingest._value`.
    unchanged_ = result.status == StepResult::Status::skipped && !is_loop_body();
    if (result.status == StepResult::Status::skipped) return;
    take_snapshot(document);
    steps_[*running.index].changes = differences(running.before->root(), latest_->root());
  }

  [[nodiscard]] bool wants_mismatches() const override { return steps_.size() < most_steps_and_failures; }

  /// A step that is still running has met a limit, which ends the run.
  void finish(const Outcome& outcome) {
    for (const Running& running : running_) {
      if (running.index && outcome.failed())
        steps_[*running.index].result = {.status = StepResult::Status::error, .failure = outcome.failure()};
    }
    running_.clear();
    unchanged_ = false;
  }

 private:
  struct Running {
    const StepInfo* step;
    std::size_t depth;
    /// Among the steps, if it is recorded.
    std::optional<std::size_t> index{};
    std::shared_ptr<const Snapshot> before{};
    std::size_t turns = 0;
  };

  [[nodiscard]] bool is_loop_body() const {
    return !running_.empty() && running_.back().step->type == "foreach";
  }

  [[nodiscard]] std::size_t depth_of(const StepInfo& step) const {
    const std::size_t handlers = count_handlers(step.place);
    if (running_.empty()) return handlers;
    return running_.back().depth + 1 + handlers -
           (is_loop_body() ? count_handlers(running_.back().step->place) : 0);
  }

  bool is_worth_recording() {
    if (steps_.size() >= most_steps || (!running_.empty() && !running_.back().index)) return false;
    return !is_loop_body() || ++running_.back().turns <= most_turns_of_a_loop;
  }

  std::size_t record(const Running& running) {
    steps_.push_back({*running.step, running.depth});
    return steps_.size() - 1;
  }

  void take_snapshot(const Document& document) {
    try {
      latest_ = std::make_shared<Snapshot>(*detail::Access::state(document).running);
    } catch (const LimitExceeded&) {
      return;  // a script has tied a cycle, which a later step may yet undo
    }
  }

  std::vector<Explanation::Step>& steps_;
  std::vector<Running> running_;
  std::shared_ptr<const Snapshot> latest_ = std::make_shared<Snapshot>();
  bool unchanged_ = false;
};

}  // namespace

bool Explanation::failed() const {
  return std::ranges::any_of(results, [](const Result& result) { return result.outcome.failed(); });
}

Explanation explain(const Pipeline& pipeline, Document& document) {
  Explanation explanation{.input = std::string(document.json())};
  Tracer tracer(explanation.steps);
  pipeline.run(document, tracer, [&](const Document& result, const Outcome& outcome) {
    tracer.finish(outcome);
    explanation.results.push_back({outcome, std::string(outcome.ok() ? result.json() : "")});
  });
  return explanation;
}

}  // namespace sluice
