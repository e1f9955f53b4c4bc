#include "processors/fields/merging.hpp"

#include "document/nesting.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

void merge(Map& target, const Map& members, bool deeply) {
  const Nesting nesting;
  for (const Map::Entry& member : members) {
    Value* present = target.find(member.key);
    if (present == nullptr) {
      target.add(member.key, member.value);
    } else if (deeply && present->is_map() && member.value.is_map()) {
      merge(present->as_map(), member.value.as_map(), true);
    } else {
      *present = member.value;
    }
  }
}

}  // namespace

Status merge_into_source(IngestDocument& doc, const Map& members, bool deeply) {
  const Status allowed = metadata::check_all(members);
  if (allowed) merge(doc.source(), members, deeply);
  return allowed;
}

}  // namespace sluice
