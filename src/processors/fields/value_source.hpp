#pragma once

#include <optional>
#include <vector>

#include "document/screen.hpp"
#include "processors/support/options.hpp"

namespace sluice {

/// A value of a definition, any of whose strings and keys may be templates.
class ValueTemplate {
 public:
  ValueTemplate() = default;
  ValueTemplate(const Option& option, mustache::Escape escape);

  /// A value that shares no list or map with any other.
  Result<Value> resolve(IngestDocument& doc) const {
    if (shape_ == Shape::scalar) return constant_;
    if (shape_ != Shape::text) return build(doc);
    const Result<std::string_view> text = doc.render(text_);
    return text ? Result<Value>(*text) : text.error();
  }
  [[nodiscard]] const mustache::Template& text() const { return text_; }
  /// Is a string with a tag in it.
  [[nodiscard]] bool is_template() const { return shape_ == Shape::text; }

 private:
  enum class Shape : std::uint8_t { scalar, text, constant_container, list, map };

  Result<Value> build(IngestDocument& doc) const;

  Shape shape_ = Shape::scalar;
  Value constant_;
  mustache::Template text_;
  std::vector<ValueTemplate> parts_;  // a list's items, or a map's keys and values by turns
};

/// What set and append write. Reads `value`, `copy_from` and `media_type`.
class ValueSource {
 public:
  explicit ValueSource(Options& options);

  /// With `ignore_missing`, a missing `copy_from` gives null.
  Result<Value> resolve(IngestDocument& doc, bool ignore_missing) const {
    if (!copy_from_) return value_.resolve(doc);
    const Value* original = doc.find(*copy_from_);
    if (original == nullptr) return ignore_missing ? Result<Value>(Value{}) : doc.missing(*copy_from_);
    return deep_copy(doc.arena(), *original);
  }
  /// Probes that lead to `empty` only where it would give null or "".
  const Probe* screen(ScreenBuilder& builder, const Probe* empty, const Probe* otherwise) const {
    return copy_from_ ? builder.existence(*copy_from_, empty, otherwise)
                      : value_.text().screen(builder, empty, otherwise);
  }
  [[nodiscard]] const Path* copy_from() const { return copy_from_ ? &*copy_from_ : nullptr; }
  [[nodiscard]] bool is_template() const { return value_.is_template(); }

 private:
  std::optional<Path> copy_from_;
  ValueTemplate value_;
};

/// Null or "".
[[nodiscard]] inline bool is_empty_value(Value value) {
  return value.is_null() || (value.is_string() && value.as_string().empty());
}

}  // namespace sluice
