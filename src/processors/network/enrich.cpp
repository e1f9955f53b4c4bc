#include <string>

#include "enrich/table.hpp"
#include "processors/built_in.hpp"

namespace sluice {
namespace {

std::shared_ptr<const enrich::Table> load_table(Options& options) {
  const std::string name(options.required<std::string_view>("policy_name"));
  const auto source = options.settings().enrich_tables.find(name);
  if (source == options.settings().enrich_tables.end()) {
    options.refuse_unsupported("no enrich index present for policy with name [" + name +
                               "]; supply it as an enrich table");
  }
  try {
    return options.shared<enrich::Table>(
        "enrich " + name, [&] { return std::make_shared<enrich::Table>(source->second, options.limits()); });
  } catch (const SyntaxError& error) {
    options.refuse("policy_name", "enrich table [" + name + "], " + error.what());
  }
}

/// Copies in the rows of a table that match a field.
class Enrich final : public Processor {
 public:
  explicit Enrich(Options& options)
      : field_(options.required<FieldTemplate>("field")),
        target_field_(options.required<FieldTemplate>("target_field")),
        ignore_missing_(options.get_or("ignore_missing", false)),
        overwrite_(options.get_or("override", true)),
        max_matches_(options.get_or("max_matches", 1)),
        table_(load_table(options)) {
    if (max_matches_ < 1 || max_matches_ > 128) options.refuse("max_matches", "should be between 1 and 128");
  }

  Status apply(IngestDocument& doc) const override {
    const Result<const Path*> field = field_.resolve(doc);
    if (!field) return field.error();
    const Value* wanted = doc.find(**field);
    if (wanted == nullptr) return ignore_missing_ ? Status{} : doc.missing(**field);
    const Result<List*> rows = table_->find(doc.arena(), *wanted, max_matches_);
    if (!rows || (*rows)->empty()) return rows.error();

    const Result<const Path*> target = target_field_.resolve(doc);
    if (!target) return target.error();
    if (!overwrite_ && doc.find(**target) != nullptr) return {};
    return doc.set(**target, max_matches_ == 1 ? (**rows)[0] : Value(*rows));
  }

  [[nodiscard]] const Path* skipped_without() const override {
    return ignore_missing_ ? field_.fixed() : nullptr;
  }

 private:
  FieldTemplate field_;
  FieldTemplate target_field_;
  bool ignore_missing_;
  bool overwrite_;
  std::int32_t max_matches_;
  std::shared_ptr<const enrich::Table> table_;
};

}  // namespace

ProcessorPtr make_enrich(Options& options) { return std::make_unique<Enrich>(options); }

}  // namespace sluice
