#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

/// Takes one string apart into other fields. Reads `field` and `ignore_missing`.
class TextParser : public Processor {
 public:
  explicit TextParser(Options& options)
      : field_(options.required<Path>("field")), ignore_missing_(options.get_or("ignore_missing", false)) {}

  Status apply(IngestDocument& doc) const final {
    const Result<Value> text = doc.get_string(field_, ignore_missing_);
    if (!text) return text.error();
    if (!text->is_null()) return parse(doc, text->as_string());
    return ignore_missing_ ? Status{} : doc.fail("field [{}] is null, cannot process it.", field_.text());
  }
  [[nodiscard]] const Path* skipped_without() const final { return ignore_missing_ ? &field_ : nullptr; }

 protected:
  virtual Status parse(IngestDocument& doc, std::string_view text) const = 0;

  [[nodiscard]] const Path& field() const { return field_; }

 private:
  Path field_;
  bool ignore_missing_;
};

/// A field to write. As in Elasticsearch, a name that is no path fails only the documents that need it.
class Target {
 public:
  /// The name must last as long as the pipeline.
  Target(const Options& options, std::string_view name)
      : path_(Path::compile(options.arena(), name, options.whole().loading().access)) {}

  Status set(IngestDocument& doc, Value value) const {
    return path_ ? doc.set(*path_, value) : path_.error();
  }

 private:
  Result<Path> path_;
};

/// Writes a field that only this document names.
inline Status set_by_name(IngestDocument& doc, std::string_view name, Value value) {
  const Result<Path> path = doc.parse_path(name);
  return path ? doc.set(*path, value) : path.error();
}

}  // namespace sluice
