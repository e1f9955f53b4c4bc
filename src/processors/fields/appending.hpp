#pragma once

#include "processors/support/ingest_document.hpp"

namespace sluice {

struct AppendRules {
  bool allow_duplicates = true;
  bool ignore_empty_values = false;
};

/// Appends a value, or a list's items. A field that is no list becomes one, unless nothing is left to append.
/// Takes the values over: nothing else may refer to them.
Status append_to_field(IngestDocument& doc, const Path& path, Value values, AppendRules rules = {});

}  // namespace sluice
