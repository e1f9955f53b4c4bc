#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_append(Options& options);
ProcessorPtr make_convert(Options& options);
ProcessorPtr make_drop(Options& options);
ProcessorPtr make_fail(Options& options);
ProcessorPtr make_remove(Options& options);
ProcessorPtr make_rename(Options& options);
ProcessorPtr make_set(Options& options);
ProcessorPtr make_terminate(Options& options);

}  // namespace sluice
