#pragma once

#include <sluice/sluice.hpp>
#include <string>

#include "support/files.hpp"

namespace sluice::test {

/// Settings whose folders are one new, empty folder, for tests of what the host supplies.
struct HostFixture {
  HostFixture() { settings.geoip_directory = settings.user_agent_directory = folder.path(); }

  /// A pipeline of one processor, which reads `in` and writes `out`.
  [[nodiscard]] Pipeline pipeline(const std::string& type, nlohmann::json options) const {
    options["field"] = "in";
    options["target_field"] = "out";
    return Pipeline::from_json(nlohmann::json{{"processors", {{{type, options}}}}}, settings);
  }

  /// What the pipeline writes for a value: null if nothing, or else the message of its failure.
  static nlohmann::json result(const Pipeline& pipeline, const nlohmann::json& value) {
    nlohmann::json document = {{"in", value}};
    const Outcome outcome = pipeline.run(document);
    return outcome.ok() ? document["out"] : nlohmann::json(outcome.message());
  }

  /// Whether loading is refused with these words.
  [[nodiscard]] bool refuses(const std::string& type, const nlohmann::json& options,
                             const std::string& words) const {
    try {
      static_cast<void>(pipeline(type, options));
      return false;
    } catch (const DefinitionError& error) {
      return std::string(error.what()).contains(words);
    }
  }

  ScratchFolder folder;
  Settings settings;
};

}  // namespace sluice::test
