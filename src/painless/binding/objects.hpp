#pragma once

#include <cstdint>
#include <utility>

#include "document/map.hpp"
#include "document/object.hpp"
#include "painless/binding/work.hpp"
#include "regex/regex.hpp"

// The objects that the language itself makes. The library gives them their methods.
namespace sluice::painless {

/// A regex literal. All threads share it.
class Pattern final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.regex.Pattern"};

  Pattern(regex::Regex compiled, std::int32_t java_flags)
      : Object(object_type), regex(std::move(compiled)), flags(java_flags) {}
  void append_to(Text& text) const override;

  const regex::Regex regex;
  const std::int32_t flags;
};

/// A member of a map's entrySet().
class MapEntry final : public Holder {
 public:
  static constexpr ObjectType object_type{"java.util.HashMap$Node"};

  MapEntry(Map* owner, const Map::Entry& entry)
      : Holder(object_type), map(owner), key(entry.key), value(entry.value) {}
  void append_to(Text& text) const override;
  [[nodiscard]] bool equals(Value other) const override;
  [[nodiscard]] std::int32_t hash_code() const override;
  void count_contents(Context& context) const override {
    count_whole(context, key.value());
    count_whole(context, value);
  }

  /// Null once the map has lost it.
  [[nodiscard]] Value* place_in_map() const { return map != nullptr ? map->find(key) : nullptr; }
  [[nodiscard]] Value current_value() const {
    const Value* current = place_in_map();
    return current != nullptr ? *current : value;
  }

  Map* map;  ///< what setValue writes to; null for an entry that stands alone
  Key key;
  Value value;
};

}  // namespace sluice::painless
