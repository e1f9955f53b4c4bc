#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

ProcessorPtr make_date(Options& options);
ProcessorPtr make_date_index_name(Options& options);

}  // namespace sluice
