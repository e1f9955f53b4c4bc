#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/settings_arguments.hpp"
#include "sluice/definition_files.hpp"

namespace sluice::cli {

/// The arguments that say which pipelines to use, and with what settings.
class PipelineArguments : public SettingsArguments {
 public:
  std::string file;
  std::vector<std::string> paths;
  std::string id;

  void declare(Command& command);

  /// All the pipelines that were named.
  [[nodiscard]] Store store() const;
  /// The id of the one to run; empty if the arguments name none.
  [[nodiscard]] std::string entry() const;
  /// That one. It must be named.
  [[nodiscard]] Pipeline pipeline() const;
  /// They are read once, since one may be a pipe.
  [[nodiscard]] const DefinitionFiles& files() const { return read().files; }

  [[nodiscard]] const Limits& limits() const { return read().settings.limits; }

 private:
  struct Read {
    Settings settings;
    DefinitionFiles files{settings.limits};
    std::vector<std::string> ids_in_file{};
  };

  const Read& read() const;

  mutable std::optional<Read> read_;
};

/// Adds a file, a folder, or standard input for "-", and returns the ids there.
std::vector<std::string> add_definitions(DefinitionFiles& files, const std::string& path);

}  // namespace sluice::cli
