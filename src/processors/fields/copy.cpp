#include "document/map_order.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/list_bounds.hpp"

namespace sluice {
namespace {

/// Java fills each map of a copy in its original's order, and gives it a table that is just large enough.
void order_as_copy(Arena& arena, Value copy, Value original) {
  for (std::size_t at = 0; original.is_list() && at < original.as_list().size(); ++at)
    order_as_copy(arena, copy.as_list()[at], original.as_list()[at]);
  if (!original.is_map()) return;
  List* keys = List::make(arena, original.as_map().size());
  for (const Map::Entry* entry : original.as_map().in_java_order(arena)) {
    keys->push_back(entry->key.value());
    if (const Value* member = copy.as_map().find(entry->key)) order_as_copy(arena, *member, entry->value);
  }
  copy.as_map().order = arena.make<MapOrder>(MapOrder{.fitted = true, .sorted_keys = keys});
}

/// OpenSearch's processor, with its messages.
class Copy final : public Processor {
 public:
  explicit Copy(Options& options)
      : source_field_(options.required<FieldTemplate>("source_field")),
        target_field_(options.required<FieldTemplate>("target_field")),
        ignore_missing_(options.get_or("ignore_missing", false)),
        remove_source_(options.get_or("remove_source", false)),
        overwrite_(options.get_or("override_target", false)) {}

  Status apply(IngestDocument& doc) const override {
    const Result<const Path*> from = source_field_.resolve_unless_empty(doc);
    if (!from) return from.error();
    if (*from == nullptr)
      return ignore_missing_ ? Status{} : doc.fail("source field path cannot be null nor empty");
    if (const Value* value = doc.find(**from)) return copy(doc, **from, *value);
    if (overruns_list(doc, **from)) return doc.missing(**from);
    return ignore_missing_ ? Status{} : doc.fail("source field [{}] doesn't exist", (*from)->text());
  }

 private:
  Status copy(IngestDocument& doc, const Path& from, Value value) const {
    const Result<const Path*> to = target_field_.resolve_unless_empty(doc);
    if (!to) return to.error();
    if (*to == nullptr) return doc.fail("target field path cannot be null nor empty");
    if (from.text() == (*to)->text())
      return doc.fail("source field path and target field path cannot be same");
    const Value* present = overwrite_ ? nullptr : doc.find(**to);
    if (present != nullptr && !present->is_null())
      return doc.fail("target field [{}] already exists", (*to)->text());
    const Value copied = deep_copy(doc.arena(), value);
    order_as_copy(doc.arena(), copied, value);
    const Status written = doc.set(**to, copied);
    return written && remove_source_ ? doc.remove(from) : written;
  }

  FieldTemplate source_field_;
  FieldTemplate target_field_;
  bool ignore_missing_;
  bool remove_source_;
  bool overwrite_;
};

}  // namespace

ProcessorPtr make_copy(Options& options) { return std::make_unique<Copy>(options); }

}  // namespace sluice
