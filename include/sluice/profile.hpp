#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include "sluice/observer.hpp"

namespace sluice {

/// Times every processor of the runs that it observes. Give each thread its own, and merge them at the end.
/// It must not outlive the pipelines that it has seen.
class SLUICE_API Profile final : public Observer {
 public:
  struct Row {
    const StepInfo* step = nullptr;
    /// With its condition, and without the processors inside it.
    std::chrono::nanoseconds time{};
    /// Times that its condition let it run, and times that it did not.
    std::size_t runs = 0;
    std::size_t skips = 0;
    /// Of its runs. Ignored and handled failures count.
    std::size_t failures = 0;
  };

  void before(const StepInfo& step, const Document& document) override;
  void after(const StepInfo& step, const StepResult& result, const Document& document) override;

  void merge(const Profile& other);

  /// The slowest first.
  [[nodiscard]] std::vector<Row> rows() const;
  /// A table of the slowest, and one line for the rest.
  [[nodiscard]] std::string report(std::size_t most_rows = 20) const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Running {
    const StepInfo* step;
    std::chrono::nanoseconds time;
  };

  std::unordered_map<const StepInfo*, Row> rows_;
  std::vector<Running> running_;
  Clock::time_point resumed_;
};

}  // namespace sluice
