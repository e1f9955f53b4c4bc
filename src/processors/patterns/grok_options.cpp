#include "processors/patterns/grok_options.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <fstream>
#include <sstream>
#include <utility>

#include "grok/diagnosis.hpp"
#include "sluice/settings.hpp"

namespace sluice {
namespace {

/// A folder's files come in order of name, so that it is plain which of two definitions wins.
std::vector<std::filesystem::path> files_at(const std::filesystem::path& path) {
  std::error_code not_a_folder;
  const std::filesystem::directory_iterator folder(path, not_a_folder);
  if (not_a_folder) return {path};
  std::vector<std::filesystem::path> files;
  for (const auto& entry : folder) {
    if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

grok::Definitions read_file(const std::filesystem::path& path, const Options& options) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) options.refuse("patterns", std::format("cannot read the pattern file [{}]", path.string()));
  std::ostringstream contents;
  contents << file.rdbuf();
  const std::string text = contents.str();
  try {
    return grok::read_pattern_file(text);
  } catch (const SyntaxError& error) {
    const auto line = std::ranges::count(text.substr(0, error.offset().value_or(0)), '\n') + 1;
    options.refuse("patterns", std::format("{}:{}: {}", path.string(), line, error.what()));
  }
}

grok::Definitions read_pattern_files(const Options& options) {
  return *options.shared<grok::Definitions>("grok pattern files", [&] {
    auto all = std::make_shared<grok::Definitions>();
    for (const std::string& path : options.settings().grok_pattern_paths) {
      for (const std::filesystem::path& file : files_at(path)) {
        for (auto& [name, pattern] : read_file(file, options)) (*all)[name] = std::move(pattern);
      }
    }
    return all;
  });
}

grok::Pattern read_pattern(const Option& option, const grok::Bank& bank) {
  const auto text = option.as<std::string_view>();
  constexpr std::size_t largest_patterns = 16;
  Loading& loading = option.loading();
  if (loading.grok_bytes / largest_patterns > loading.limits.grok_expansion) {
    option.refuse(std::format(
        "the definition's patterns together expand to more than [{}] times [{}] bytes (limit grok_expansion)",
        largest_patterns, loading.limits.grok_expansion));
  }
  try {
    grok::Pattern pattern(text, bank);
    loading.grok_bytes += pattern.regex().pattern().size();
    return pattern;
  } catch (const SyntaxError& error) {
    option.refuse(std::format("Invalid regex pattern found in: [{}]. {}", text, error.what()),
                  error.offset());
  }
}

}  // namespace

grok::Bank read_bank(Options& options, grok::PatternSet set) {
  grok::Definitions definitions = read_pattern_files(options);
  if (const std::optional<Option> given = options.find("pattern_definitions")) {
    for (const Option& member : given->members())
      definitions[std::string(member.name())] = member.as<std::string_view>();
  }
  try {
    return {set, std::move(definitions), options.limits()};
  } catch (const SyntaxError& error) {
    options.refuse("pattern_definitions", error.what());
  }
}

std::vector<grok::Pattern> read_patterns(Options& options, const grok::Bank& bank) {
  std::vector<grok::Pattern> patterns;
  for (const Option& option : options.required("patterns").items()) {
    patterns.push_back(read_pattern(option, bank));
    if (!option.loading().wants_warnings) continue;
    for (const grok::Part& loop : grok::find_hazards(patterns.back(), bank)) {
      option.warn(
          "explosive-pattern",
          std::format("[{}] can match the same text in exponentially many ways, so a line that does not "
                      "match is slow here, and may time out in Elasticsearch",
                      loop.text),
          loop.offset);
    }
  }
  if (patterns.empty()) options.refuse("patterns", "List of patterns must not be empty");
  return patterns;
}

}  // namespace sluice
