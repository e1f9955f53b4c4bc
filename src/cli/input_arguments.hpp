#pragma once

#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "sluice/records.hpp"

namespace sluice::cli {

/// The arguments that say how to cut an input into records.
class InputArguments {
 public:
  void declare(Command& command);
  /// Refuses arguments that do not fit one of the files.
  [[nodiscard]] SplitOptions split_options(const std::vector<std::string>& files, const Limits& limits) const;

 private:
  std::string format_;
  SplitOptions split_;
};

}  // namespace sluice::cli
