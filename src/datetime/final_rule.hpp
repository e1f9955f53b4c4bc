#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "datetime/zone_rules.hpp"

namespace sluice::datetime {

/// The yearly summer-time rule that ends a zone file, such as `CET-1CEST,M3.5.0,M10.5.0/3` (RFC 8536).
/// The date library's reader of these refuses the negative times that Greenland's rule has.
struct FinalRule {
  /// The `week`th `weekday` (Sunday is 0) of a month, where week 5 is the last, at a local time.
  struct Moment {
    int month = 1;
    int week = 1;
    int weekday = 0;
    int seconds = 2 * 3600;
  };

  struct Change {
    std::int64_t epoch_second;
    const ZonePeriod* period;
  };

  /// Nothing for a zone that keeps one offset.
  static std::optional<FinalRule> parse(std::string_view text);

  /// In order of time. They point into this rule.
  [[nodiscard]] std::array<Change, 2> changes_in(std::int32_t year) const;

  ZonePeriod standard;
  ZonePeriod summer;
  Moment start;
  Moment end;
};

}  // namespace sluice::datetime
