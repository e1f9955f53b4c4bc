#include "processors/built_in.hpp"
#include "processors/fields/value_source.hpp"

namespace sluice {
namespace {

class Set final : public Processor {
 public:
  explicit Set(Options& options)
      : field_(options.required<FieldTemplate>("field")),
        source_(options),
        overwrite_(options.get_or("override", true)),
        // A literal "" is written whatever the option says.
        ignore_empty_(options.get_or("ignore_empty_value", false) &&
                      (source_.is_template() || source_.copy_from() != nullptr)) {}

  Status apply(IngestDocument& doc) const override {
    if (!overwrite_) {
      const Result<const Path*> path = field_.resolve(doc);
      if (!path) return path.error();
      const Value* present = doc.find(**path);
      if (present != nullptr && !present->is_null()) return {};
    }
    const Result<Value> value = source_.resolve(doc, ignore_empty_);
    if (!value) return value.error();
    if (ignore_empty_ && is_empty_value(*value)) return {};
    const Result<const Path*> path = field_.resolve(doc);
    return path ? doc.set(**path, *value) : path.error();
  }

  const Probe* screen(ScreenBuilder& builder, const Probe* idle, const Probe* busy) const override {
    return ignore_empty_ && field_.fixed() != nullptr ? source_.screen(builder, idle, busy) : busy;
  }

 private:
  FieldTemplate field_;
  ValueSource source_;
  bool overwrite_;
  bool ignore_empty_;
};

}  // namespace

ProcessorPtr make_set(Options& options) { return std::make_unique<Set>(options); }

}  // namespace sluice
