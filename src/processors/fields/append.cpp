#include "processors/built_in.hpp"
#include "processors/fields/appending.hpp"
#include "processors/fields/value_source.hpp"

namespace sluice {
namespace {

class Append final : public Processor {
 public:
  explicit Append(Options& options)
      : field_(options.required<FieldTemplate>("field")),
        source_(options),
        rules_{.allow_duplicates = options.get_or("allow_duplicates", true),
               .ignore_empty_values = options.get_or("ignore_empty_values", false)} {}

  Status apply(IngestDocument& doc) const override {
    const Result<Value> values = source_.resolve(doc, rules_.ignore_empty_values);
    if (!values) return values.error();
    const Result<const Path*> path = field_.resolve(doc);
    return path ? append_to_field(doc, **path, *values, rules_) : path.error();
  }

 private:
  FieldTemplate field_;
  ValueSource source_;
  AppendRules rules_;
};

}  // namespace

ProcessorPtr make_append(Options& options) { return std::make_unique<Append>(options); }

}  // namespace sluice
