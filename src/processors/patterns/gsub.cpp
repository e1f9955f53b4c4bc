#include "processors/patterns/family.hpp"
#include "processors/patterns/java_regex.hpp"

namespace sluice {
namespace {

/// Replaces each match of a regex, in a string or in each string of a list.
class Gsub final : public Processor {
 public:
  explicit Gsub(Options& options)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or<Path>("target_field", field_)),
        pattern_(read_regex(options.required("pattern"))),
        replacement_(options.required<std::string_view>("replacement")),
        ignore_missing_(options.get_or("ignore_missing", false)) {}

  Status apply(IngestDocument& doc) const override {
    const Value* value = doc.find(field_);
    if (ignore_missing_ && (value == nullptr || value->is_null())) return {};
    if (value == nullptr) return doc.missing(field_);
    if (value->is_null()) return doc.fail("field [{}] is null, cannot process it.", field_.text());

    regex::Budget budget{doc.limits().regex_work};
    if (value->is_string()) {
      const auto text = replace_all(doc, pattern_, value->as_string(), replacement_, budget);
      return text ? doc.set(target_field_, *text) : text.error();
    }
    if (!value->is_list()) return doc.wrong_type(field_, *value, "java.lang.String");
    List* list = List::of(doc.arena(), value->as_list().items());
    for (Value& item : *list) {
      if (!item.is_string()) {
        return doc.fail("value [{}] of type [{}] in list field [{}] cannot be cast to [java.lang.String]",
                        item, java::class_name(item), field_.text());
      }
      const auto text = replace_all(doc, pattern_, item.as_string(), replacement_, budget);
      if (!text) return text.error();
      item = *text;
    }
    return doc.set(target_field_, list);
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  Path field_;
  Path target_field_;
  regex::Regex pattern_;
  std::string_view replacement_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_gsub(Options& options) { return std::make_unique<Gsub>(options); }

}  // namespace sluice
