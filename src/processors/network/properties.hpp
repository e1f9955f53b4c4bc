#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "processors/support/options.hpp"

namespace sluice {

/// Reads a `properties` list, ignoring case, into a bit for each of the `offered` names. Refuses any other
/// name.
std::uint64_t read_properties(const Option& list, std::span<const std::string_view> offered);

}  // namespace sluice
