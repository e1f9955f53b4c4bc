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
