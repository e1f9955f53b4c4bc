#pragma once

#include "painless/library/time/bindings.hpp"

namespace sluice::painless::java_time {

/// The region that one of java.util.TimeZone's three-letter ids stands for; any other id as it is.
std::string_view expand_short_id(std::string_view id);

/// Every region's id.
List* region_ids(Arena& arena);

/// The ZoneRules of a zone.
struct Rules {
  Zone zone;
  friend bool operator==(Rules, Rules) = default;
};

template <>
struct Java<Rules> {
  static constexpr ObjectType type{"java.time.zone.ZoneRules"};
  static void append(Text& text, Rules rules);
};

}  // namespace sluice::painless::java_time
