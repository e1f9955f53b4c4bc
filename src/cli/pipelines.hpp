#pragma once

#include <string>

#include "cli/command_line.hpp"
#include "sluice/store.hpp"

namespace sluice::cli {

/// The arguments that say which pipelines to use, and with what settings.
struct PipelineArguments {
  std::string file;
  std::string path;
  std::string id;
  std::string now;
  std::string geoip;

  void declare(Command& command);

  /// All the pipelines that were named.
  [[nodiscard]] Store store() const;
  /// The id of the one to run; empty if the arguments name none.
  [[nodiscard]] std::string entry() const;
  /// That one. It must be named.
  [[nodiscard]] Pipeline pipeline() const;
};

}  // namespace sluice::cli
