#include "pipeline/counters.hpp"

#include <algorithm>

namespace sluice {
namespace {

/// Unused rows at each end, so that no two threads write to one cache line.
constexpr std::size_t margin = 3;

}  // namespace

std::size_t Counters::take_seat() {
  static std::array<std::atomic<bool>, seat_count> taken{};
  struct Lease {
    std::atomic<bool>* seat =
        std::ranges::find_if(taken, [](std::atomic<bool>& one) { return !one.exchange(true); });
    ~Lease() {
      if (seat != taken.end()) *seat = false;
    }
  };
  static thread_local const Lease lease;
  return seat_ = static_cast<std::size_t>(lease.seat - taken.data()) % seat_count;
}

Counters::Row* Counters::add_rows() const {
  const std::lock_guard lock(mutex_);
  Row* rows = storage_.emplace_back(rows_ + 2 * margin).data() + margin;
  seats_[seat_].store(rows, std::memory_order_release);
  return rows;
}

Counters::Sum Counters::sum(std::uint32_t row) const {
  const std::lock_guard lock(mutex_);
  Sum sum;
  for (const std::vector<Row>& rows : storage_) {
    sum.count += rows[margin + row].count.get();
    sum.failed += rows[margin + row].failed.get();
    sum.nanoseconds += rows[margin + row].nanoseconds.get();
  }
  return sum;
}

}  // namespace sluice
