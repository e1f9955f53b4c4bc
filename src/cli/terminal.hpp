#pragma once

#include <string>
#include <string_view>

namespace sluice::cli {

/// Spells out control characters other than newline and tab, so that users' text cannot steer a terminal.
std::string printable(std::string_view text);

}  // namespace sluice::cli
