#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "datetime/icu_names.hpp"
#include "datetime/zone.hpp"

namespace sluice::datetime {

struct ZoneMatch {
  Zone zone;
  std::size_t size = 0;
  /// A name such as PST says which of an overlap's two offsets is meant.
  std::optional<ZoneNameKind> kind{};
};

/// Reads the longest zone id that starts `text`: `Z`, `+01:00`, `GMT+01:00` or a region.
/// An offset may be out of range.
std::optional<ZoneMatch> read_zone_id(std::string_view text, bool ignore_case);

/// As read_zone_id, but also reads short names (PST) or full ones (Pacific Standard Time).
std::optional<ZoneMatch> read_zone_name(std::string_view text, const Names& names, bool full,
                                        bool ignore_case);

/// Appends a zone's name at an instant. False if that is a full name, and the build lacks ICU.
bool append_zone_name(Text& out, Zone zone, std::int64_t epoch_second, const Names& names, bool full,
                      bool generic);

}  // namespace sluice::datetime
