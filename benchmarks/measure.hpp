#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace sluice::bench {

/// A measured value, and the range in which the guarantee holds.
struct Figure {
  std::string name;
  double value = 0;
  double at_least = 0;
  double at_most = std::numeric_limits<double>::infinity();
};

using Figures = std::vector<Figure>;

/// The time of one job over that of another. They take turns and each counts at its fastest, since other
/// work on the machine only ever adds time.
inline double time_ratio(const std::function<void()>& job, const std::function<void()>& baseline,
                         int rounds = 25) {
  using Clock = std::chrono::steady_clock;
  const auto time = [](const std::function<void()>& run) {
    const Clock::time_point start = Clock::now();
    run();
    return std::chrono::duration<double>(Clock::now() - start).count();
  };
  double fastest_job = time(job);
  double fastest_baseline = time(baseline);
  for (int round = 1; round < rounds; ++round) {
    fastest_job = std::min(fastest_job, time(job));
    fastest_baseline = std::min(fastest_baseline, time(baseline));
  }
  return fastest_job / fastest_baseline;
}

/// What ten times the line length, fields, list items, kv pairs or processors cost.
Figures scaling();

}  // namespace sluice::bench
