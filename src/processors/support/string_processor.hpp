#pragma once

#include "processors/support/processor.hpp"

namespace sluice {

/// Transforms a field, or each item if it is a list. Reads `field`, `target_field` and `ignore_missing`.
class ItemProcessor : public Processor {
 public:
  explicit ItemProcessor(Options& options);

  Status apply(IngestDocument& doc) const final;
  [[nodiscard]] const Path* skipped_without() const final { return ignore_missing_ ? &field_ : nullptr; }

 protected:
  /// `value` is null only in a list.
  virtual Result<Value> transform_item(IngestDocument& doc, Value value, bool in_list) const = 0;
  /// The failure for a field that is null.
  virtual Status refuse_null(IngestDocument& doc) const = 0;

  [[nodiscard]] const Path& field() const { return field_; }

 private:
  Result<Value> transform_list(IngestDocument& doc, const List& list) const;

  Path field_;
  Path target_field_;
  bool ignore_missing_;
  bool in_place_;
};

/// An ItemProcessor that takes strings alone.
class StringProcessor : public ItemProcessor {
 public:
  using ItemProcessor::ItemProcessor;

 protected:
  virtual Result<Value> transform(IngestDocument& doc, std::string_view text) const = 0;

 private:
  Result<Value> transform_item(IngestDocument& doc, Value value, bool in_list) const final;
  Status refuse_null(IngestDocument& doc) const final;
};

/// A StringProcessor that is one function, `Result<T>(Arena&, std::string_view)`, and has no option of its
/// own.
template <auto Function>
ProcessorPtr make_string_processor(Options& options) {
  struct Transform final : StringProcessor {
    using StringProcessor::StringProcessor;
    Result<Value> transform(IngestDocument& doc, std::string_view text) const override {
      const auto result = Function(doc.arena(), text);
      return result ? Result<Value>(*result) : result.error();
    }
  };
  return std::make_unique<Transform>(options);
}

}  // namespace sluice
