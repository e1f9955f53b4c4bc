#include "cli/settings_arguments.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <format>
#include <iterator>
#include <sstream>

#include "cli/file.hpp"
#include "sluice/records.hpp"

namespace sluice::cli {
namespace {

namespace fs = std::filesystem;

struct NamedLimit {
  std::string_view name;
  std::size_t Limits::* member;
};

constexpr std::array named_limits{
    NamedLimit{"document_size", &Limits::document_size},
    NamedLimit{"document_nesting", &Limits::document_nesting},
    NamedLimit{"document_memory", &Limits::document_memory},
    NamedLimit{"emitted_documents", &Limits::emitted_documents},
    NamedLimit{"definition_size", &Limits::definition_size},
    NamedLimit{"definition_nesting", &Limits::definition_nesting},
    NamedLimit{"nested_pipelines", &Limits::nested_pipelines},
    NamedLimit{"processor_runs", &Limits::processor_runs},
    NamedLimit{"grok_expansion", &Limits::grok_expansion},
    NamedLimit{"regex_work", &Limits::regex_work},
    NamedLimit{"script_steps", &Limits::script_steps},
    NamedLimit{"script_call_depth", &Limits::script_call_depth},
    NamedLimit{"template_output", &Limits::template_output},
};
static_assert(named_limits.size() == sizeof(Limits) / sizeof(std::size_t), "each limit needs its name here");

/// What comes before and after the first separator. The second is empty without one.
std::pair<std::string, std::string> cut(const std::string& text, char separator) {
  const std::size_t at = text.find(separator);
  return {text.substr(0, at), at == std::string::npos ? "" : text.substr(at + 1)};
}

std::string text_of(const std::string& file) {
  std::string text = InputFile(file).read_all();
  return text.starts_with("\uFEFF") ? text.substr(3) : text;
}

/// One JSON object a line, from any layout. Each stays on its line, so that an error's line number holds.
std::string rows_of(const std::string& file) {
  const RecordBatch batch = split_records(InputFile(file).read_all(), {.format = Record::Format::json});
  std::string rows;
  std::size_t line = 1;
  for (const Record& record : batch.records) {
    for (; line < record.line; ++line) rows += '\n';
    std::ranges::replace_copy(record.text, std::back_inserter(rows), '\n', ' ');
    rows += '\n';
    ++line;
  }
  return rows;
}

const std::string& folder(const char* option, const std::string& path) {
  if (!path.empty() && !fs::is_directory(path))
    throw Refusal(std::format("{}: {} is no folder", option, path));
  return path;
}

void set_limit(Limits& limits, const std::string& argument) {
  const auto [name, digits] = cut(argument, '=');
  const auto* limit = std::ranges::find(named_limits, name, &NamedLimit::name);
  if (limit == named_limits.end()) {
    std::string names;
    for (const NamedLimit& known : named_limits) names.append(" ").append(known.name);
    throw Refusal(std::format("--max: there is no limit [{}]; these are the limits:{}", name, names));
  }
  const char* end = digits.data() + digits.size();
  const std::from_chars_result read = std::from_chars(digits.data(), end, limits.*limit->member);
  if (read.ec != std::errc() || read.ptr != end)
    throw Refusal(std::format("--max {}: expected {}=N, with a whole number", argument, name));
}

void add_enrich_table(Settings& settings, const std::string& argument, EnrichTable::Type type) {
  const auto [heading, file] = cut(argument, '=');
  const auto [policy, fields] = cut(heading, ':');
  const auto [match_field, copied] = cut(fields, ':');
  if (policy.empty() || match_field.empty() || file.empty())
    throw Refusal(std::format("--enrich {}: expected POLICY:MATCH_FIELD[:FIELD,...]=FILE", argument));
  EnrichTable& table = settings.enrich_tables[policy] = {type, match_field, {}, rows_of(file)};
  std::istringstream list(copied);
  for (std::string field; std::getline(list, field, ',');) table.enrich_fields.push_back(field);
}

}  // namespace

void SettingsArguments::declare_settings(Command& command) {
  Command group = command.group("Settings");
  group.option("--now", "TIME", now, "Fix the clock at this ISO 8601 time");
  group.option("--geoip", "DIR", geoip, "The folder of .mmdb files");
  group.option("--user-agents", "DIR", user_agents, "The folder of user_agent's regex files");
  group.option("--grok-patterns", "PATH", grok_patterns, "A file of grok patterns, or a folder of them");
  group.option("--script", "[ID=]FILE", scripts, "A stored script's Painless source");
  group.option("--enrich", "POLICY:FIELD=FILE", enrich,
               "An enrich policy, its match field and its JSON lines");
  group.option("--enrich-range", "POLICY:FIELD=FILE", enrich_range, "The same, for a field of ranges");
  group.option("--max", "NAME=N", limits, "Change a limit, such as script_steps");
}

Settings SettingsArguments::settings() const {
  Settings settings{.geoip_directory = folder("--geoip", geoip),
                    .user_agent_directory = folder("--user-agents", user_agents),
                    .grok_pattern_paths = grok_patterns};
  if (!now.empty()) settings.fix_clock(now);
  for (const std::string& script : scripts) {
    const auto [id, file] = cut(script, '=');
    settings.stored_scripts[file.empty() ? fs::path(id).stem().string() : id] =
        text_of(file.empty() ? id : file);
  }
  for (const std::string& table : enrich) add_enrich_table(settings, table, EnrichTable::Type::match);
  for (const std::string& table : enrich_range) add_enrich_table(settings, table, EnrichTable::Type::range);
  for (const std::string& limit : limits) set_limit(settings.limits, limit);
  return settings;
}

}  // namespace sluice::cli
