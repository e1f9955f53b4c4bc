#include "processors/built_in.hpp"
#include "processors/patterns/java_regex.hpp"
#include "processors/support/string_processor.hpp"

namespace sluice {
namespace {

/// Replaces each match of a regex.
class Gsub final : public StringProcessor {
 public:
  explicit Gsub(Options& options)
      : StringProcessor(options),
        pattern_(read_regex(options.required("pattern"))),
        replacement_(options.required<std::string_view>("replacement")) {}

 private:
  Result<Value> transform(IngestDocument& doc, std::string_view text) const override {
    SearchBudget budget(doc);
    const Result<std::string_view> replaced = replace_all(doc, pattern_, text, replacement_, budget);
    return replaced ? Result<Value>(*replaced) : replaced.error();
  }

  regex::Regex pattern_;
  std::string_view replacement_;
};

}  // namespace

ProcessorPtr make_gsub(Options& options) { return std::make_unique<Gsub>(options); }

}  // namespace sluice
