#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_rename(Options& options);

}  // namespace sluice
