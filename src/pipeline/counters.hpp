#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

namespace sluice {

/// Counts for a pipeline and each of its processors. Every thread has rows of its own, so counting is a plain
/// addition, and reading adds the threads' rows up.
class Counters {
 public:
  /// Written by one thread, and read by any.
  class Cell {
   public:
    void add(std::uint64_t amount = 1) { value_.store(get() + amount, std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t get() const { return value_.load(std::memory_order_relaxed); }

   private:
    std::atomic<std::uint64_t> value_ = 0;
  };

  struct Row {
    Cell count;
    Cell failed;
    Cell nanoseconds;
  };

  struct Sum {
    std::uint64_t count = 0;
    std::uint64_t failed = 0;
    std::uint64_t nanoseconds = 0;
  };

  /// The row of the pipeline as a whole.
  static constexpr std::uint32_t whole = 0;

  /// Only before any counting.
  std::uint32_t add_row() { return rows_++; }

  /// This thread's.
  [[nodiscard]] Row* rows() const {
    Row* rows = seats_[seat_ < seats_.size() ? seat_ : take_seat()].load(std::memory_order_acquire);
    return rows != nullptr ? rows : add_rows();
  }
  [[nodiscard]] Sum sum(std::uint32_t row) const;

 private:
  /// More threads than this at once share rows, and may then lose a count.
  static constexpr std::size_t seat_count = 256;

  static std::size_t take_seat();
  Row* add_rows() const;

  static inline thread_local std::size_t seat_ = seat_count;
  std::uint32_t rows_ = 1;
  mutable std::array<std::atomic<Row*>, seat_count> seats_{};
  mutable std::vector<std::vector<Row>> storage_;
  mutable std::mutex mutex_;
};

}  // namespace sluice
