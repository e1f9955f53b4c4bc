#include "regex/split.hpp"

#include "processors/built_in.hpp"
#include "processors/patterns/java_regex.hpp"
#include "processors/patterns/scratch.hpp"

namespace sluice {
namespace {

/// Cuts a string into a list at each match of a regex.
class Split final : public Processor {
 public:
  explicit Split(Options& options)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or<Path>("target_field", field_)),
        separator_(read_regex(options.required("separator"))),
        ignore_missing_(options.get_or("ignore_missing", false)),
        preserve_trailing_(options.get_or("preserve_trailing", false)) {}

  Status apply(IngestDocument& doc) const override {
    const Result<Value> value = doc.get_string(field_, ignore_missing_);
    if (!value) return value.error();
    if (value->is_null())
      return ignore_missing_ ? Status{} : doc.fail("field [{}] is null, cannot split.", field_.text());

    const Scratch<std::vector<std::string_view>> pieces;
    SearchBudget budget(doc);
    if (!regex::split(separator_, value->as_string(), preserve_trailing_ ? -1 : 0, budget, *pieces)) {
      return too_much_work(doc, separator_);
    }
    List* list = List::make(doc.arena(), pieces->size());
    for (const std::string_view piece : *pieces) list->push_back(piece);
    return doc.set(target_field_, list);
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  Path field_;
  Path target_field_;
  regex::Regex separator_;
  bool ignore_missing_;
  bool preserve_trailing_;
};

}  // namespace

ProcessorPtr make_split(Options& options) { return std::make_unique<Split>(options); }

}  // namespace sluice
