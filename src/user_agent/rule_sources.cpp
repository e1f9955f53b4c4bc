#include "user_agent/rule_sources.hpp"

#include "document/syntax_error.hpp"
#include "document/utf8.hpp"

#if SLUICE_WITH_YAML
#include <yaml-cpp/yaml.h>
#endif

namespace sluice::user_agent {

std::span<const Line> built_in_lines() {
#if SLUICE_WITH_UAP
  static constexpr Line lines[] = {
#include "uap_core_regexes.inc"
  };
  return lines;
#else
  throw SyntaxError("user_agent needs a [regex_file], or a build with SLUICE_WITH_UAP");
#endif
}

std::vector<Line> read_lines([[maybe_unused]] Arena& arena, const std::filesystem::path& file) {
  const std::string name = "regex file [" + file.filename().string() + "]";
#if SLUICE_WITH_YAML
  const auto text = [&arena](const YAML::Node& node) {
    return utf8::repair(arena, arena.copy(node.as<std::string>()));
  };
  std::vector<Line> lines;
  try {
    for (const auto& section : YAML::LoadFile(file.string())) {
      lines.push_back({text(section.first), ""});
      for (const YAML::Node& rule : section.second) {
        lines.push_back({"regex", text(rule["regex"])});
        for (const auto& member : rule) {
          if (member.first.Scalar() != "regex") lines.push_back({text(member.first), text(member.second)});
        }
      }
    }
  } catch (const YAML::Exception& error) {
    throw SyntaxError("error parsing " + name + ": " + error.what());
  }
  return lines;
#else
  throw SyntaxError(name + " needs a build with SLUICE_WITH_YAML");
#endif
}

}  // namespace sluice::user_agent
