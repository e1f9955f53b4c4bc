#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_append(Options& options);
ProcessorPtr make_convert(Options& options);
ProcessorPtr make_copy(Options& options);
ProcessorPtr make_dot_expander(Options& options);
ProcessorPtr make_drop(Options& options);
ProcessorPtr make_fail(Options& options);
ProcessorPtr make_normalize_for_stream(Options& options);
ProcessorPtr make_recover_failure_document(Options& options);
ProcessorPtr make_remove(Options& options);
ProcessorPtr make_remove_by_pattern(Options& options);
ProcessorPtr make_rename(Options& options);
ProcessorPtr make_reroute(Options& options);
ProcessorPtr make_set(Options& options);
ProcessorPtr make_terminate(Options& options);

}  // namespace sluice
