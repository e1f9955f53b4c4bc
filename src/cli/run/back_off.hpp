#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <random>

namespace sluice::cli {

/// Pauses that double, and vary so that many clients do not come back together.
class BackOff {
 public:
  using Duration = std::chrono::milliseconds;

  /// Nothing once `patience` has passed since the first call. A server may have asked for `at_least`.
  std::optional<Duration> next(Duration patience, Duration at_least) {
    const Clock::time_point now = Clock::now();
    if (!start_) start_ = now;
    const Duration left = patience - std::chrono::ceil<Duration>(now - *start_);
    if (left <= Duration::zero()) return std::nullopt;
    step_ = std::min(2 * step_, longest_step);
    const Duration pause = step_ + Duration(std::random_device()() % step_.count());
    return std::min(left, std::max(pause, at_least));
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr Duration longest_step{5000};

  std::optional<Clock::time_point> start_;
  Duration step_{25};
};

}  // namespace sluice::cli
