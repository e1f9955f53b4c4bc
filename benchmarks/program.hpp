#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "workload.hpp"

namespace sluice::bench {

/// Runs the sluice program on a workload's pipeline, and discards what it writes.
class Program {
 public:
  /// Writes its input, `copies` times these lines, to a file in the workload's folder.
  Program(const Workload& workload, const std::vector<std::string>& lines, std::size_t copies = 1);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  /// Elapsed time of the whole process. Throws std::runtime_error unless it succeeds.
  [[nodiscard]] double seconds(std::vector<std::string> arguments) const;

 private:
  const Workload* workload_;
  std::filesystem::path input_;
};

}  // namespace sluice::bench
