#pragma once

#include <optional>
#include <utility>

#include "processors/support/ingest_document.hpp"

namespace sluice {

/// A field's name that may be a template. One that is not was parsed at load.
class FieldTemplate {
 public:
  FieldTemplate(mustache::Template name, std::optional<Path> fixed) : fixed_(fixed), name_(std::move(name)) {}

  /// Null if the name depends on the document, or is not valid.
  [[nodiscard]] const Path* fixed() const { return fixed_ ? &*fixed_ : nullptr; }
  [[nodiscard]] const mustache::Template& name() const { return name_; }

  Result<const Path*> resolve(IngestDocument& doc) const { return fixed_ ? &*fixed_ : render(doc, false); }
  /// The same, but null where the name renders empty.
  Result<const Path*> resolve_unless_empty(IngestDocument& doc) const {
    return fixed_ ? &*fixed_ : render(doc, true);
  }

 private:
  Result<const Path*> render(IngestDocument& doc, bool allow_empty) const;

  std::optional<Path> fixed_;
  mustache::Template name_;
};

}  // namespace sluice
