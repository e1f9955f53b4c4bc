#pragma once

#include <optional>
#include <string>

#include "cli/run/batch.hpp"
#include "cli/run/cluster.hpp"
#include "cli/run/console.hpp"
#include "cli/run/letter_box.hpp"

namespace sluice::cli {

/// Takes results to standard output or a cluster, and failures to their letter box.
class Delivery {
 public:
  Delivery(const ClusterOptions& cluster, const std::string& letter_file, const Settings& settings,
           Console& console);

  [[nodiscard]] const Counts& counts() const { return counts_; }
  /// Null for standard output.
  [[nodiscard]] const Cluster* cluster() const { return cluster_ ? &*cluster_ : nullptr; }

  /// Why no more should be read, if so. What has been read can still be taken.
  [[nodiscard]] std::optional<std::string> failure() const {
    return letters_.failure() || !cluster_ ? letters_.failure() : cluster_->failure();
  }
  /// False once some have gone to the console for want of room.
  [[nodiscard]] bool keeps_letters() const { return !letters_.failure(); }

  /// Empties the batch's results.
  void take(Batch& batch);
  /// Sends what is held back, and waits until dead letters are on the disk.
  void flush();

 private:
  void send(const Batch& batch);
  void take_receipt(const Cluster::Receipt& receipt);

  std::optional<Cluster> cluster_;
  LetterBox letters_;
  Counts counts_;
};

}  // namespace sluice::cli
