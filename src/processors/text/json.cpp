#include <format>

#include "document/ascii.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/merging.hpp"
#include "text/embedded_json.hpp"

namespace sluice {
namespace {

/// Whether maps that clash at the root are merged, and not replaced.
bool read_conflict_strategy(Options& options, bool add_to_root) {
  const std::optional<Option> strategy = options.find("add_to_root_conflict_strategy");
  if (!strategy) return false;
  const auto name = strategy->as<std::string_view>();
  const bool merges = ascii::equal_ignoring_case(name, "merge");
  if (!merges && !ascii::equal_ignoring_case(name, "replace"))
    strategy->refuse(std::format("conflict strategy [{}] not supported, cannot convert field.", name));
  if (!add_to_root) strategy->refuse("Cannot set `add_to_root_conflict_strategy` if `add_to_root` is false");
  return merges;
}

class Json final : public Processor {
 public:
  explicit Json(Options& options)
      : field_(options.required<Path>("field")),
        target_field_(options.get_or("target_field", field_)),
        read_options_{.nesting = options.limits().document_nesting,
                      .duplicate_keys = options.get_or("allow_duplicate_keys", false)},
        strict_(options.get_or("strict_json_parsing", true)),
        add_to_root_(options.get_or("add_to_root", false)),
        merges_(read_conflict_strategy(options, add_to_root_)) {
    if (add_to_root_ && options.find("target_field"))
      options.refuse("target_field", "Cannot set a target field while also setting `add_to_root` to true");
  }

  Status apply(IngestDocument& doc) const override {
    const Value* text = doc.find(field_);
    if (text == nullptr && add_to_root_) text = doc.source().find(field_.text());  // a key with dots in it
    if (text == nullptr) return doc.missing(field_);
    const Result<Value> value = json::read_embedded(doc.arena(), *text, strict_, read_options_);
    if (!value) return value.error();
    if (!add_to_root_) return doc.set(target_field_, *value);
    if (!value->is_map()) return doc.fail("cannot add non-map fields to root of document");
    return merge_into_source(doc, value->as_map(), merges_);
  }

 private:
  Path field_;
  Path target_field_;
  json::ReadOptions read_options_;
  bool strict_;
  bool add_to_root_;
  bool merges_;
};

}  // namespace

ProcessorPtr make_json(Options& options) { return std::make_unique<Json>(options); }

}  // namespace sluice
