#include "processors/fields/family.hpp"

namespace sluice {
namespace {

/// Moves a field. On failure the value stays at its source.
class Rename final : public Processor {
 public:
  explicit Rename(Options& options)
      : field_(options.required<FieldTemplate>("field")),
        target_field_(options.required<FieldTemplate>("target_field")),
        ignore_missing_(options.get_or("ignore_missing", false)),
        overwrite_(options.get_or("override", false)) {}

  Status apply(IngestDocument& doc) const override {
    const Result<const Path*> from = field_.resolve_unless_empty(doc);
    if (!from) return from.error();
    if (*from == nullptr || doc.find(**from) == nullptr) {
      return ignore_missing_ ? Status{}
                             : doc.fail("field [{}] doesn't exist", *from != nullptr ? (*from)->text() : "");
    }

    const Result<const Path*> to = target_field_.resolve(doc);
    if (!to) return to.error();
    if (!overwrite_ && doc.find(**to) != nullptr) return doc.fail("field [{}] already exists", (*to)->text());

    const Value value = *doc.take(**from);  // first, so that `a` can become `a.b`
    const Status moved = doc.set(**to, value);
    if (!moved) static_cast<void>(doc.set(**from, value));
    return moved;
  }

  [[nodiscard]] const Path* skipped_without() const override {
    return ignore_missing_ ? field_.fixed() : nullptr;
  }

 private:
  FieldTemplate field_;
  FieldTemplate target_field_;
  bool ignore_missing_;
  bool overwrite_;
};

}  // namespace

ProcessorPtr make_rename(Options& options) { return std::make_unique<Rename>(options); }

}  // namespace sluice
