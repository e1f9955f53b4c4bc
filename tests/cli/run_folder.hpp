#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace sluice::test {

/// A folder with two pipelines. copy.json changes nothing; number.json makes {"n": 1} of the line "1", drops
/// "drop", and fails on other lines.
class RunFolder : public ScratchFolder {
 public:
  RunFolder() {
    write("copy.json", R"({"processors":[]})");
    write("number.json", R"({"processors":[{"drop":{"if":"ctx.message == 'drop'"}},
        {"convert":{"field":"message","target_field":"n","type":"long","tag":"digits"}},
        {"remove":{"field":"message"}}]})");
  }

  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path() + '/' + name); }
};

inline std::vector<nlohmann::json> json_lines(const std::string& text) {
  std::vector<nlohmann::json> values;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) values.push_back(nlohmann::json::parse(line));
  return values;
}

/// One member of each JSON line, as JSON, with spaces between.
inline std::string column(const std::string& text, const char* name) {
  std::string all;
  for (const nlohmann::json& line : json_lines(text))
    all += (all.empty() ? "" : " ") + line.value(name, nlohmann::json()).dump();
  return all;
}

inline bool has(const std::string& text, const std::string& part) { return text.contains(part); }

}  // namespace sluice::test
