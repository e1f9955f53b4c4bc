#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "datetime/zone_rules.hpp"

namespace sluice::datetime {

/// One of the system's zone files (RFC 8536). The date library reads these only after a walk of all of them,
/// which takes milliseconds, and it ignores their final rule.
struct ZoneFile {
  struct Change {
    std::int64_t epoch_second;
    ZonePeriod period;
  };

  /// Nothing unless `id` is a region that Java knows, with a sound file. Any text is safe to ask for.
  static std::optional<ZoneFile> read(std::string_view id);
  /// The ids of all regions, sorted.
  static std::vector<std::string> list();

  /// In order of time. The first has held for ever.
  std::vector<Change> changes;
  std::string final_rule;
};

}  // namespace sluice::datetime
