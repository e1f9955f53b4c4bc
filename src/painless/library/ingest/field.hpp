#pragma once

#include <string_view>

#include "document/object.hpp"
#include "painless/binding/context.hpp"

namespace sluice::painless {

/// What `field('a.b')` gives. The path descends through maps for as long as it can, and the rest is one key.
class Field final : public Object {
 public:
  static constexpr ObjectType object_type{"org.elasticsearch.script.field.WriteField"};

  Field(Map* root, std::string_view name) : Object(object_type), root_(root), name_(name) {}

  [[nodiscard]] std::string_view name() const { return name_; }
  /// Null if the field is missing.
  [[nodiscard]] Value* find() const;
  /// The items of a list, or else the one value, or nothing.
  [[nodiscard]] std::span<Value> values() const;

  /// Creates missing parents.
  Status set(Context& context, Value value) const;
  Status remove(Context& context) const;
  /// Another field of the same document.
  [[nodiscard]] Field sibling(std::string_view name) const { return {root_, name}; }

 private:
  struct Place {
    Map* parent;
    std::string_view key;
  };
  [[nodiscard]] Place locate() const;

  Map* root_;
  std::string_view name_;
};

/// One of the maps in a field's list.
class NestedDocument final : public Object {
 public:
  static constexpr ObjectType object_type{"org.elasticsearch.script.field.NestedDocument"};

  NestedDocument(const Field& field, Map* map) : Object(object_type), parent(field), fields(map) {}

  Field parent;
  Map* fields;
};

/// What `metadata()` gives. The values themselves are in `ctx`.
class Metadata final : public Object {
 public:
  static constexpr ObjectType object_type{"org.elasticsearch.script.Metadata"};

  Metadata() : Object(object_type) {}
};

}  // namespace sluice::painless
