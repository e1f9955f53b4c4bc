#pragma once

#include "suite/layout.hpp"

namespace sluice::suite {

/// Reads one input of an elastic-package suite, with its own and the common configuration.
[[nodiscard]] Test read_package_input(Arena& arena, const fs::path& input);

}  // namespace sluice::suite
