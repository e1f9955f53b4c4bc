#include <algorithm>

#include "processors/built_in.hpp"
#include "processors/fields/list_bounds.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

/// Both known at load and in the source, and the target not inside the field.
bool is_simple_move(const Path* from, const Path* to) {
  if (from == nullptr || to == nullptr || from->in_ingest() || to->in_ingest()) return false;
  if (from->may_be_metadata() || to->may_be_metadata()) return false;
  const auto key = &Path::Segment::key;
  return std::ranges::mismatch(from->segments(), to->segments(), {}, key, key).in1 != from->segments().end();
}

/// Moves a field. On failure the value stays at its source.
class Rename final : public Processor {
 public:
  explicit Rename(Options& options)
      : field_(options.required<FieldTemplate>("field")),
        target_field_(options.required<FieldTemplate>("target_field")),
        ignore_missing_(options.get_or("ignore_missing", false)),
        overwrite_(options.get_or("override", false)) {}

  Status apply(IngestDocument& doc) const override {
    if (simple_ && field_.fixed()->try_move(doc.source(), *target_field_.fixed())) return {};

    const Result<const Path*> from = field_.resolve_unless_empty(doc);
    if (!from) return from.error();
    if (*from == nullptr) return absent(doc, "");
    if (doc.find(**from) == nullptr)
      return overruns_list(doc, **from) ? doc.missing(**from) : absent(doc, (*from)->text());

    const Result<const Path*> to = target_field_.resolve(doc);
    if (!to) return to.error();
    if (overruns_list(doc, **to)) return doc.missing(**to);
    if (!overwrite_ && doc.find(**to) != nullptr) return doc.fail("field [{}] already exists", (*to)->text());
    return move(doc, **from, **to);
  }

  [[nodiscard]] const Path* skipped_without() const override {
    return ignore_missing_ && cannot_overrun(field_) ? field_.fixed() : nullptr;
  }

 private:
  Status move(IngestDocument& doc, const Path& from, const Path& to) const {
    if (const Status allowed = metadata::check_removal(doc.arena(), from); !allowed) return allowed;
    const std::optional<Value> value = doc.take(from);  // first, so that `a` can become `a.b`
    if (!value) return absent(doc, from.text());
    const Status moved = doc.set(to, *value);
    if (moved) return moved;
    // As in Elasticsearch, a list's item returns over its successor, and the last one cannot return.
    const Status restored = doc.set(from, *value);
    return restored ? moved : restored;
  }

  Status absent(const IngestDocument& doc, std::string_view name) const {
    return ignore_missing_ ? Status{} : doc.fail("field [{}] doesn't exist", name);
  }

  FieldTemplate field_;
  FieldTemplate target_field_;
  bool ignore_missing_;
  bool overwrite_;
  bool simple_ = is_simple_move(field_.fixed(), target_field_.fixed());
};

}  // namespace

ProcessorPtr make_rename(Options& options) { return std::make_unique<Rename>(options); }

}  // namespace sluice
