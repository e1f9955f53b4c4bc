#include "cli/run/scheduler.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace sluice::cli {
namespace {

class Scheduler {
 public:
  Scheduler(std::size_t threads, const Stages& stages)
      : threads_(threads), stages_(stages), slots_(threads == 1 ? 1 : 2 * threads + 2) {}

  void run() {
    std::vector<std::thread> others;
    guard([&] {
      for (std::size_t thread = 1; thread < threads_; ++thread)
        others.emplace_back([this, thread] { guard([&] { take_batches(thread); }); });
      take_batches(0);
    });
    for (std::thread& other : others) other.join();
    if (error_) std::rethrow_exception(error_);
  }

 private:
  struct alignas(64) Slot {
    Batch batch;
    bool finished = false;
  };

  void guard(const std::function<void()>& work) {
    try {
      work();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!error_) error_ = std::current_exception();
      progress_.notify_all();
    }
  }

  void take_batches(std::size_t thread) {
    std::size_t number = 0;
    const std::function<void()> hand_on = [&] {
      await_deliveries(number);
      stages_.deliver(slot(number).batch, false);
    };
    while (const std::optional<std::size_t> next = read()) {
      number = *next;
      stages_.work(thread, slot(number).batch, hand_on);
      finish(number);
    }
  }

  std::optional<std::size_t> read() {
    const std::lock_guard lock(reading_);
    if (ended_) return std::nullopt;
    await_deliveries(read_ < slots_.size() ? 0 : read_ - slots_.size() + 1);
    ended_ = !stages_.read(slot(read_).batch);
    return ended_ ? std::nullopt : std::optional(read_++);
  }

  /// A batch that is early is left to the thread that delivers the one before it.
  void finish(std::size_t number) {
    std::unique_lock lock(mutex_);
    slot(number).finished = true;
    if (number != delivered_) return;
    while (slot(delivered_).finished && !error_) {
      Slot& next = slot(delivered_);
      lock.unlock();
      stages_.deliver(next.batch, true);
      lock.lock();
      next.finished = false;
      ++delivered_;
      progress_.notify_all();
    }
  }

  void await_deliveries(std::size_t count) {
    std::unique_lock lock(mutex_);
    progress_.wait(lock, [&] { return delivered_ >= count || error_; });
    if (error_) std::rethrow_exception(error_);
  }

  Slot& slot(std::size_t number) { return slots_[number % slots_.size()]; }

  std::size_t threads_;
  const Stages& stages_;
  std::vector<Slot> slots_;

  std::mutex reading_;
  std::size_t read_ = 0;
  bool ended_ = false;

  std::mutex mutex_;
  std::condition_variable progress_;
  std::size_t delivered_ = 0;
  std::exception_ptr error_;
};

}  // namespace

void run_in_order(std::size_t threads, const Stages& stages) { Scheduler(threads, stages).run(); }

}  // namespace sluice::cli
