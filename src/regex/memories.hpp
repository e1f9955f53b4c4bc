#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "regex/subject.hpp"

// What one search learns about its text, so that trying many starts does not take quadratic time.
namespace sluice::regex {

/// The last few long runs of a set's members.
class LongRuns {
 public:
  /// Shorter runs are scanned afresh.
  static constexpr std::size_t shortest = 256;

  /// The end of the run from `at`.
  template <class Simd>
  std::size_t end(Subject subject, Characters set, std::size_t at) {
    for (std::size_t index = 0; index < std::min(count_, runs_.size()); ++index) {
      const Run& run = runs_[index];
      if (run.bytes == set.bytes && run.wide == set.wide && run.begin <= at && at <= run.end) return run.end;
    }
    const std::size_t end = subject.run_end<Simd>(set, at, subject.text.size());
    scanned_ += end - at;
    runs_[count_++ % runs_.size()] = {set.bytes, set.wide, at, end};
    return end;
  }

  /// The bytes that it has scanned since it was last asked.
  std::size_t take_work() { return std::exchange(scanned_, 0); }
  void forget() { count_ = 0; }

 private:
  struct Run {
    const ByteClass* bytes;
    const LazyUnicodeClass* wide;
    std::size_t begin;
    std::size_t end;
  };

  std::size_t count_ = 0;
  std::size_t scanned_ = 0;
  std::array<Run, 4> runs_{};
};

/// A bit for each loop at each position. A second turn from the same position can only fail as the first did.
class Visits {
 public:
  /// Remembers nothing if that would take too much memory.
  Visits(const Program& program, std::size_t text_size) : positions_(text_size + 1) {
    constexpr std::size_t most_bits = std::size_t{1} << 29U;
    if (program.loop_count <= most_bits / positions_) seen_.resize(program.loop_count * positions_);
  }

  [[nodiscard]] std::size_t bytes() const { return seen_.size() / 8; }

  /// Loops count from 1; 0 is one that may not be remembered.
  [[gnu::noinline]] bool is_first(std::uint32_t loop, std::size_t at) {
    if (loop == 0 || seen_.empty()) return true;
    const std::size_t bit = (loop - 1) * positions_ + at;
    const bool was_seen = seen_[bit];
    seen_[bit] = true;
    return !was_seen;
  }

 private:
  std::size_t positions_;
  std::vector<bool> seen_;
};

}  // namespace sluice::regex
