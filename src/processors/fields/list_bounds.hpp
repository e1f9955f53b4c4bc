#pragma once

#include <algorithm>

#include "processors/support/field_template.hpp"

namespace sluice {

/// Whether the path has an index past a list's end, which rename, copy and kv take for a fault and not for a
/// missing field.
inline bool overruns_list(IngestDocument& doc, const Path& path) {
  Value parent = path.in_ingest() ? &doc.ingest() : &doc.source();
  for (const Path::Segment& segment : path.segments()) {
    if (parent.is_list() && segment.index) {
      const auto index = static_cast<std::size_t>(*segment.index);
      if (index >= parent.as_list().size()) return true;
      parent = parent.as_list()[index];
    } else {
      parent = parent.is_map() ? parent.as_map().get(segment.key) : Value{};
    }
  }
  return false;
}

/// Known at load, and with no part that could index a list.
inline bool cannot_overrun(const FieldTemplate& field) {
  return field.fixed() != nullptr &&
         std::ranges::none_of(field.fixed()->segments(),
                              [](const Path::Segment& segment) { return segment.index.has_value(); });
}

}  // namespace sluice
