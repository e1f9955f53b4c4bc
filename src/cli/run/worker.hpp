#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "cli/run/batch.hpp"
#include "sluice/batch_runner.hpp"
#include "sluice/bulk.hpp"

namespace sluice::cli {

/// How a result is written.
struct OutputForm {
  enum class Layout : std::uint8_t { lines, pretty, bulk, cluster };

  Layout layout = Layout::lines;
  /// What each document starts with.
  std::optional<Metadata> metadata{};
  std::optional<BulkAction> action{};
  /// Gives an id to a document that has none, so that sending it twice stores it once.
  bool adds_ids = false;
  bool requires_index = false;
};

/// Runs batches on one thread.
class alignas(64) Worker {
 public:
  Worker(const Pipeline& pipeline, const OutputForm& form, std::size_t largest_record, Observer* observer);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void run(Batch& batch, const std::function<void()>& hand_on);

 private:
  void run_records(std::size_t first, std::size_t count, const std::function<void()>& hand_on);
  void start_record(std::size_t record, const std::function<void()>& hand_on);
  void take(const Document& document, const Outcome& outcome);
  void write_bulk(const Document& document, const Metadata& metadata);
  void fail(Failure failure);
  [[nodiscard]] Failure fragment_failure() const;

  BatchRunner runner_;
  const OutputForm& form_;
  std::size_t largest_record_;
  std::string id_prefix_;
  std::uint64_t ids_given_ = 0;

  Batch* batch_ = nullptr;
  std::size_t record_ = 0;
};

}  // namespace sluice::cli
