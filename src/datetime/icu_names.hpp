#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "datetime/locale.hpp"
#include "datetime/zone_rules.hpp"

/// Names that come from ICU. In a build without it, each of these finds nothing.
namespace sluice::datetime::icu_names {

struct FullZoneName {
  std::string name;
  std::string region;
  ZoneNameKind kind;
};

Locale locale(std::string_view tag);

/// Whether ISO lists a two-letter code.
bool is_language(std::string_view code);
bool is_country(std::string_view code);

/// Names such as "Pacific Standard Time", sorted. The list lives until the process ends.
const std::vector<FullZoneName>& full_zone_names(const Names& names);

/// A region's full name at an instant; empty if it has none.
std::string full_zone_name(const Names& names, std::string_view region, ZoneNameKind kind,
                           std::int64_t epoch_second);

}  // namespace sluice::datetime::icu_names
