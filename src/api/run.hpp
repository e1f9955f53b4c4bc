#pragma once

#include "api/access.hpp"
#include "pipeline/runner.hpp"

namespace sluice {

/// Takes a Document through a pipeline: reads its input, runs it, checks what comes out, and hands that over.
/// The caller has made the document keep the pipeline and the catalog alive. The sink and the observer may be
/// null.
Outcome run_document(Document& document, const CompiledPipeline& pipeline, const Catalog& catalog,
                     const Sink* sink, Observer* observer);

}  // namespace sluice
