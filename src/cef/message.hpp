#pragma once

#include <array>
#include <string_view>

#include "document/map.hpp"
#include "document/status.hpp"

namespace sluice::cef {

/// A line in ArcSight's Common Event Format, with its escapes undone.
struct Message {
  /// The version, the device's vendor, product and version, the event's class, its name and its severity.
  std::array<std::string_view, 7> header{};
  Map* extensions = nullptr;
};

/// Takes linear time, and fails with Elasticsearch's messages.
Result<Message> parse(Arena& arena, std::string_view line);

}  // namespace sluice::cef
