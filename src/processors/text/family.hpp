#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_bytes(Options& options);
ProcessorPtr make_cef(Options& options);
ProcessorPtr make_csv(Options& options);
ProcessorPtr make_dissect(Options& options);
ProcessorPtr make_html_strip(Options& options);
ProcessorPtr make_join(Options& options);
ProcessorPtr make_json(Options& options);
ProcessorPtr make_lowercase(Options& options);
ProcessorPtr make_sort(Options& options);
ProcessorPtr make_trim(Options& options);
ProcessorPtr make_uppercase(Options& options);

}  // namespace sluice
