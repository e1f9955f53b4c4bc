#pragma once

#include <string>

#include "cli/file.hpp"
#include "cli/run/batch.hpp"
#include "cli/run/replay_offset.hpp"

namespace sluice::cli {

/// The letters of a file from its committed offset on. Those that are added meanwhile wait for the next
/// replay.
class LetterSource final : public Source {
 public:
  LetterSource(const std::string& name, bool commits);

  bool read(Batch& batch) override;
  [[nodiscard]] std::size_t size() const override { return size_; }
  [[nodiscard]] std::string describe_rest() const override { return "the next replay takes the rest"; }
  [[nodiscard]] bool wants_commit(std::size_t position) const override;
  void commit(std::size_t position) override;

 private:
  [[nodiscard]] DeadLetter read_letter(const Record& line) const;

  InputFile file_;
  bool commits_;
  ReplayOffset offset_;
  std::size_t start_;
  std::size_t size_;
  RecordSplitter splitter_;
  std::size_t read_ = 0;
};

}  // namespace sluice::cli
