#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sluice/dead_letter.hpp"

namespace sluice::cli {

/// What some records have become.
struct Results {
  /// One document's part of `output`.
  struct Item {
    std::size_t record;
    std::size_t end;
  };
  struct Failed {
    std::size_t record;
    Failure failure;
    std::size_t documents = 1;
  };

  std::string output;
  /// Only for a cluster, which answers for each.
  std::vector<Item> items;
  std::vector<Failed> failures;
  std::size_t written = 0;
  std::size_t dropped = 0;

  /// Time to hand them on, though the batch is not finished.
  [[nodiscard]] bool large() const { return output.size() > Limits::mebibyte || failures.size() > 1000; }

  void clear() {
    output.clear();
    if (output.capacity() > 4 * Limits::mebibyte) output.shrink_to_fit();
    items.clear();
    failures.clear();
    written = dropped = 0;
  }
};

/// The records of one read, which one thread runs.
struct Batch {
  RecordBatch input;
  std::string file;
  /// In a replay, the letter that each record comes from.
  std::vector<DeadLetter> letters;
  /// Bytes of all input up to this batch's end.
  std::size_t position = 0;
  /// Nothing has come for a while, so nothing should be held back.
  bool idle = false;
  Results results;

  /// A record's letter, as yet without time and failure.
  [[nodiscard]] DeadLetter letter(std::size_t index) const {
    const Record& record = input.records[index];
    return {.file = letters.empty() ? file : letters[index].file,
            .line = record.line,
            .format = record.format,
            .original = std::string(record.text)};
  }
};

/// Where batches come from.
class Source {
 public:
  /// Small enough that a batch and its results stay in a core's cache.
  static constexpr std::size_t block_size = 65536;

  virtual ~Source() = default;

  /// False at the end. It returns soon even if no input comes, with an idle batch.
  virtual bool read(Batch& batch) = 0;
  /// The position at the end, or zero if that is not known.
  [[nodiscard]] virtual std::size_t size() const = 0;
  /// For a run that stops early: what is left to do.
  [[nodiscard]] virtual std::string describe_rest() const = 0;

  /// Whether it wants to hear, by `commit`, that all up to this position is safely delivered.
  /// These two are called while another thread reads.
  [[nodiscard]] virtual bool wants_commit(std::size_t /*position*/) const { return false; }
  virtual void commit(std::size_t /*position*/) {}
};

}  // namespace sluice::cli
