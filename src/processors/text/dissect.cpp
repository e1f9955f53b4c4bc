#include "dissect/pattern.hpp"
#include "processors/built_in.hpp"
#include "processors/text/text_parser.hpp"

namespace sluice {
namespace {

constexpr ErrorType no_match{"org.elasticsearch.dissect.FindMatch", &errors::runtime};

dissect::Pattern compile_pattern(Options& options) {
  const std::string_view separator = options.get_or("append_separator", "");
  return options.required("pattern").compile(
      [&](std::string_view text) { return dissect::Pattern(text, separator); });
}

class Dissect final : public TextParser {
 public:
  explicit Dissect(Options& options) : TextParser(options), pattern_(compile_pattern(options)) {
    for (const dissect::Pattern::Field& field : pattern_.fields()) targets_.emplace_back(options, field.name);
  }

  std::vector<Mismatch> explain(IngestDocument& doc) const override {
    const Value* text = doc.find(field());
    if (text == nullptr || !text->is_string()) return {};
    const std::optional<Mismatch> mismatch = pattern_.explain(text->as_string());
    return mismatch ? std::vector{*mismatch} : std::vector<Mismatch>{};
  }

 private:
  Status parse(IngestDocument& doc, std::string_view text) const override {
    const dissect::Pattern::Captures captures = pattern_.match(doc.arena(), text);
    if (captures.empty()) {
      return fail(doc.arena(), no_match, "Unable to find match for dissect pattern: {} against source: {}",
                  pattern_.text(), text);
    }
    for (const std::size_t index : pattern_.write_order(doc.arena(), captures)) {
      const dissect::Pattern::Field& field = pattern_.fields()[index];
      const Value value = pattern_.value_of(field, captures, doc.arena());
      const Status written = field.named_by ? set_by_name(doc, captures[*field.named_by], value)
                                            : targets_[index].set(doc, value);
      if (!written) return written;
    }
    return {};
  }

  dissect::Pattern pattern_;
  std::vector<Target> targets_;
};

}  // namespace

ProcessorPtr make_dissect(Options& options) { return std::make_unique<Dissect>(options); }

}  // namespace sluice
