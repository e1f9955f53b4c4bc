#pragma once

#include "api/access.hpp"
#include "pipeline/runner.hpp"

namespace sluice {

/// What a run needs besides its document. The document already keeps the pipelines alive.
struct Surroundings {
  const Settings& settings;
  const Catalog& catalog;
  const Sink& sink;  ///< may be empty
  Observer* observer = nullptr;
};

/// Takes a Document along a route: reads its input, runs it, checks what comes out, and hands that over.
Outcome run_document(Document& document, const Route& route, const Surroundings& around);

}  // namespace sluice
