#pragma once

#include <chrono>
#include <vector>

#include "pipeline/compiled_pipeline.hpp"

namespace sluice {

/// Adds each processor's time to its own counters and its pipeline's, and passes the calls on to another
/// observer.
class Stopwatch final : public Observer {
 public:
  /// `next` may be null.
  Stopwatch(const Counters& totals, Observer* next) : totals_(totals), next_(next) {}

  void before(const StepInfo& step, const Document& document) override {
    if (next_ != nullptr) next_->before(step, document);
    running_.push_back({&static_cast<const CountedStep&>(step), Clock::now()});
  }

  void after(const StepInfo& step, const StepResult& result, const Document& document) override {
    if (!running_.empty() && running_.back().step == &step) stop();
    if (next_ != nullptr) next_->after(step, result, document);
  }

  [[nodiscard]] bool wants_mismatches() const override {
    return next_ != nullptr && next_->wants_mismatches();
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Running {
    const CountedStep* step;
    Clock::time_point start;
  };

  void stop() {
    const Running ended = running_.back();
    running_.pop_back();
    const auto time =
        static_cast<std::uint64_t>(std::chrono::nanoseconds(Clock::now() - ended.start).count());
    Counters::Row* rows = ended.step->counters->rows();
    rows[ended.step->row].nanoseconds.add(time);
    if (running_.empty() || running_.back().step->counters != ended.step->counters)
      rows[Counters::whole].nanoseconds.add(time);
    if (running_.empty()) totals_.rows()[Counters::whole].nanoseconds.add(time);
  }

  const Counters& totals_;
  Observer* next_;
  std::vector<Running> running_;
};

}  // namespace sluice
