#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_bytes(Options& options);
ProcessorPtr make_lowercase(Options& options);
ProcessorPtr make_trim(Options& options);
ProcessorPtr make_uppercase(Options& options);

}  // namespace sluice
