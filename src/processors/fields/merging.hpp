#pragma once

#include "processors/support/ingest_document.hpp"

namespace sluice {

/// Puts a map's members at the top of the document, taking them over. They replace what is there, except that
/// with `deeply` two maps of one name are merged in turn.
Status merge_into_source(IngestDocument& doc, const Map& members, bool deeply);

}  // namespace sluice
