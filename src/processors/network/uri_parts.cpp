#include "net/uri_parts.hpp"

#include "processors/built_in.hpp"

namespace sluice {
namespace {

/// Replaces the target with a map of a URI's parts.
class UriParts final : public Processor {
 public:
  explicit UriParts(Options& options)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or<Path>("target_field", "url")),
        keep_original_(options.get_or("keep_original", true)),
        remove_field_(options.get_or("remove_if_successful", false) && field_.text() != target_field_.text()),
        ignore_missing_(options.get_or("ignore_missing", false)) {}

  Status apply(IngestDocument& doc) const override {
    const Result<Value> text = doc.get_string(field_, ignore_missing_);
    if (!text) return text.error();
    if (text->is_null()) {
      if (ignore_missing_) return {};
      return fail(doc.arena(), errors::null_pointer,
                  R"x(Cannot invoke "String.length()" because "this.input" is null)x");
    }
    const Result<Value> parts = net::uri_parts(doc.arena(), text->as_string());
    if (!parts) return parts.error();
    if (keep_original_) parts->as_map().add("original", *text);
    if (remove_field_) doc.take(field_);
    return doc.set(target_field_, *parts);
  }

  [[nodiscard]] const Path* skipped_without() const override { return ignore_missing_ ? &field_ : nullptr; }

 private:
  Path field_;
  Path target_field_;
  bool keep_original_;
  bool remove_field_;
  bool ignore_missing_;
};

}  // namespace

ProcessorPtr make_uri_parts(Options& options) { return std::make_unique<UriParts>(options); }

}  // namespace sluice
