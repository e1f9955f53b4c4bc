#pragma once

#include <cstddef>
#include <functional>

#include "cli/run/batch.hpp"

namespace sluice::cli {

struct Stages {
  /// One thread at a time. False ends the input.
  std::function<bool(Batch&)> read;
  /// Many threads at once. Calling `hand_on` delivers the results so far.
  std::function<void(std::size_t thread, Batch&, const std::function<void()>& hand_on)> work;
  /// One thread at a time, in the order of reading.
  std::function<void(Batch&, bool finished)> deliver;
};

/// Each thread, the caller's too, takes a batch through all the stages. Few batches exist, so memory is
/// bounded. The first exception stops all, and is thrown here.
void run_in_order(std::size_t threads, const Stages& stages);

}  // namespace sluice::cli
