#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "cli/run/batch.hpp"
#include "sluice/bulk.hpp"
#include "sluice/pipeline.hpp"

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
  void run_record(const Record& record);
  void take(const Document& document, const Outcome& outcome);
  void write_bulk(const Document& document, const Metadata& metadata);
  void fail(Failure failure);
  [[nodiscard]] Failure fragment_failure() const;

  const Pipeline& pipeline_;
  const OutputForm& form_;
  std::size_t largest_record_;
  Observer* observer_;
  Document document_;
  Sink sink_;
  std::string id_prefix_;
  std::uint64_t ids_given_ = 0;

  Batch* batch_ = nullptr;
  std::size_t record_ = 0;
};

}  // namespace sluice::cli
