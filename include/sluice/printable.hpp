#pragma once

#include <string>
#include <string_view>

#include "sluice/export.hpp"

namespace sluice {

/// Spells out control characters other than newline and tab, so that users' text cannot steer a terminal.
[[nodiscard]] SLUICE_API std::string printable(std::string_view text);

}  // namespace sluice
