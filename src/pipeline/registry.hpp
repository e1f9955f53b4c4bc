#pragma once

#include <string_view>

#include "processors/support/processor.hpp"

namespace sluice {

class Compiler;
class ProcessorFactory;

/// The processor of this type; a host's own comes before a built-in one. Refuses a type that is unknown, or
/// that needs a cluster.
ProcessorPtr make_processor(std::string_view type, Options& options, Compiler& compiler);
Pace pace_of(std::string_view type);

/// The two that run other processors, and so belong to the pipeline.
ProcessorPtr make_foreach(Options& options, Compiler& compiler);
ProcessorPtr make_nested_pipeline(Options& options, Compiler& compiler);

/// A host's processor works on the public Document, so this is defined beside that.
ProcessorPtr make_host_processor(const ProcessorFactory& factory, Options& options);

}  // namespace sluice
