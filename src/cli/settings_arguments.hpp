#pragma once

#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "sluice/settings.hpp"

namespace sluice::cli {

/// The arguments that stand in for a node's configuration and its cluster's state.
struct SettingsArguments {
  std::string now;
  std::string geoip;
  std::string user_agents;
  std::vector<std::string> grok_patterns;
  std::vector<std::string> scripts;
  std::vector<std::string> enrich;
  std::vector<std::string> enrich_range;
  std::vector<std::string> limits;

  void declare_settings(Command& command);
  /// It reads the files that they name.
  [[nodiscard]] Settings settings() const;
};

}  // namespace sluice::cli
