#pragma once

#include "suite/layout.hpp"

namespace sluice::suite {

/// Runs one input file, and compares or updates its expectation. The observer may be null.
/// Throws std::exception if a file is at fault; nothing is written then.
[[nodiscard]] TestReport run_test(const Layout& layout, const Pipeline& pipeline, const fs::path& input,
                                  Observer* observer, bool update);

}  // namespace sluice::suite
