#pragma once

#include <cstddef>
#include <string>

#include "cli/file.hpp"

namespace sluice::cli {

/// How much of a dead-letter file has been replayed. It is kept beside that file, and locked for as long as
/// this lives, so that two replays cannot send the same letters.
class ReplayOffset {
 public:
  /// Refuses if another process holds it, or if it is damaged.
  explicit ReplayOffset(const File& letters);

  [[nodiscard]] static std::string path_for(const std::string& letters) { return letters + ".offset"; }

  /// Zero if the letters are not those that it was committed for.
  [[nodiscard]] std::size_t committed() const { return committed_; }
  void commit(std::size_t offset);

 private:
  [[nodiscard]] std::size_t read() const;
  [[nodiscard]] std::string fingerprint(std::size_t offset) const;

  const File& letters_;
  File file_;
  std::size_t committed_ = 0;
};

}  // namespace sluice::cli
