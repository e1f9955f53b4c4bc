#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/export.hpp"
#include "sluice/limits.hpp"
#include "sluice/processor.hpp"

namespace sluice {

/// What the enrich processor looks values up in: an enrich policy together with its source index.
struct EnrichTable {
  enum class Type { match, range };

  Type type = Type::match;
  /// The field of each row that a document's value is compared with.
  std::string match_field{};
  /// The fields that are copied beside it. If empty, all are.
  std::vector<std::string> enrich_fields{};
  /// One JSON object a line.
  std::string rows{};
};

/// What a node's configuration and cluster state would give a pipeline. It is copied when a pipeline is
/// built.
struct SLUICE_API Settings {
  using Time = std::chrono::system_clock::time_point;

  /// Gives `_ingest.timestamp`, and the year of a date that has none. Any thread that runs a document calls
  /// it.
  std::function<Time()> clock = [] { return std::chrono::system_clock::now(); };
  Limits limits{};

  /// The folder of the .mmdb files that geoip and ip_location name.
  std::string geoip_directory{};
  /// The folder of the files that user_agent's `regex_file` names.
  std::string user_agent_directory{};
  /// Further grok patterns, in Logstash's format: files, or folders of them.
  std::vector<std::string> grok_pattern_paths{};
  /// Painless sources by id, for the script processor's `id`.
  std::map<std::string, std::string, std::less<>> stored_scripts{};
  /// By `policy_name`.
  std::map<std::string, EnrichTable, std::less<>> enrich_tables{};

  /// The host's own processors, by type. One may take a built-in one's name.
  std::map<std::string, ProcessorFactory, std::less<>> processors{};
  /// Times every processor for Store::stats, which costs about 60 ns each.
  bool timings = false;

  /// Makes every document see this time.
  Settings& fix_clock(Time now) {
    clock = [now] { return now; };
    return *this;
  }
  /// Throws std::invalid_argument for text that is no ISO 8601 time.
  Settings& fix_clock(std::string_view iso8601);
};

}  // namespace sluice
