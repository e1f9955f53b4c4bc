#pragma once

#include <optional>
#include <string>

#include "cli/file.hpp"
#include "cli/run/console.hpp"
#include "sluice/dead_letter.hpp"

namespace sluice::cli {

/// Takes dead letters to the end of a file, which other processes may add to as well; without one, to the
/// console.
class LetterBox {
 public:
  LetterBox(const std::string& file, const Settings& settings, Console& console);

  /// Why the file could not take some letters, if so. From then on they go to the console.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  /// Stamps the letter. It may be held until the next flush.
  void post(DeadLetter& letter);
  void flush();
  /// Flushes, and waits for the disk.
  void sync();

 private:
  void append_to_file();

  std::optional<File> file_;
  const Settings& settings_;
  Console& console_;
  std::string held_;
  bool unsynced_ = false;
  std::optional<std::string> failure_;
};

}  // namespace sluice::cli
