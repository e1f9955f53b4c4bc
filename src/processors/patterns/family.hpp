#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_grok(Options& options);
ProcessorPtr make_gsub(Options& options);
ProcessorPtr make_kv(Options& options);
ProcessorPtr make_redact(Options& options);
ProcessorPtr make_split(Options& options);

}  // namespace sluice
