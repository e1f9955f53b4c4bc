#pragma once

#include <vector>

#include "grok/pattern.hpp"
#include "processors/support/options.hpp"

namespace sluice {

/// A standard set, under the host's pattern files, under the processor's `pattern_definitions`.
grok::Bank read_bank(Options& options, grok::PatternSet set);

/// The processor's `patterns`.
std::vector<grok::Pattern> read_patterns(Options& options, const grok::Bank& bank);

}  // namespace sluice
