#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace sluice::regex {

/// A value that the first thread to need it builds. After that, reading it takes no lock.
template <typename Built>
class Lazy {
 public:
  /// `build` returns a std::unique_ptr.
  template <typename Build>
  const Built& get(const Build& build) const {
    const Built* built = published_.load(std::memory_order_acquire);
    return built != nullptr ? *built : build_once(build);
  }

 private:
  template <typename Build>
  [[gnu::cold]] const Built& build_once(const Build& build) const {
    const std::lock_guard lock(mutex_);
    if (!owned_) owned_ = build();
    published_.store(owned_.get(), std::memory_order_release);
    return *owned_;
  }

  mutable std::atomic<const Built*> published_ = nullptr;
  mutable std::unique_ptr<const Built> owned_;
  mutable std::mutex mutex_;
};

}  // namespace sluice::regex
