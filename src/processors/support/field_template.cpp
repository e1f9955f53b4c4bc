#include "processors/support/field_template.hpp"

namespace sluice {

Result<const Path*> FieldTemplate::render(IngestDocument& doc, bool allow_empty) const {
  const Result<std::string_view> name = doc.render(name_);
  if (!name) return name.error();
  if (allow_empty && name->empty()) return nullptr;
  const Result<Path> path = doc.parse_path(*name);
  if (!path) return path.error();
  return doc.arena().make<Path>(*path);
}

}  // namespace sluice
