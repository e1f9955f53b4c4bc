#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/file.hpp"
#include "cli/run/batch.hpp"

namespace sluice::cli {

/// The records of files, one file after another.
class FileSource final : public Source {
 public:
  /// Refuses, before any is read, a file that cannot be.
  FileSource(std::vector<std::string> names, SplitOptions options, std::size_t most_records);

  bool read(Batch& batch) override;
  [[nodiscard]] std::size_t size() const override { return size_; }
  [[nodiscard]] std::string describe_rest() const override;

 private:
  /// The kernel copies whole, aligned pages a third faster than other ranges.
  static constexpr std::size_t page_size = 4096;
  struct alignas(page_size) Block : std::array<char, block_size> {};

  bool open_next();
  void split_some(Batch& batch);

  std::vector<std::string> names_;
  SplitOptions options_;
  std::size_t records_left_;
  std::size_t size_ = 0;
  std::unique_ptr<Block> block_ = std::make_unique_for_overwrite<Block>();
  std::size_t read_size_ = block_size;

  std::size_t opened_ = 0;
  std::optional<InputFile> file_;
  RecordSplitter splitter_;
  bool may_stall_ = false;
  int idle_waits_ = 0;
  std::size_t last_line_ = 0;
  std::size_t position_ = 0;
};

}  // namespace sluice::cli
