#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "document/list.hpp"
#include "document/map.hpp"
#include "document/status.hpp"

namespace sluice {

/// A pipeline's `field_access_pattern`.
enum class Access : std::uint8_t {
  classic,   ///< every dot descends, and a number indexes a list
  flexible,  ///< a key may hold dots
};

/// A field's name, split and hashed once. It is a view of the text and of an arena.
/// Its operations take the map that it starts from, and fail with Elasticsearch's messages in that map's
/// arena.
class Path {
 public:
  struct Segment {
    Key key;
    std::optional<std::int32_t> index;
  };

  Path() = default;
  /// Drops a leading `_source.` or `_ingest.`.
  static Result<Path> parse(Arena& arena, std::string_view text, Access access = Access::classic);

  /// As it was written.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
  /// Starts from the `_ingest` map.
  [[nodiscard]] bool in_ingest() const { return in_ingest_; }
  /// Is one segment that starts with an underscore, as `_id` is.
  [[nodiscard]] bool may_be_metadata() const { return may_be_metadata_; }

  /// The field, or null if it is missing. Valid until its parent next gains a member.
  [[nodiscard]] Value* find(Map& root) const {
    if (flexible_) [[unlikely]] {
      return find_flexibly(root);
    }
    const Segment* segment = segments_.data();
    const Segment* const end = segment + segments_.size();
    Value* value = root.find(segment->key);
    while (value != nullptr && ++segment != end) value = child(*value, *segment);
    return value;
  }

  /// Why find gave null.
  Status why_missing(Map& root) const;
  /// Creates missing parents.
  Status set(Map& root, Value value) const;
  /// Removes the field and returns it; nothing if it is missing.
  std::optional<Value> take(Map& root) const;
  /// Why take gave nothing.
  Status why_not_removed(Map& root) const;

 private:
  /// How far a walk got: to the field, or to the `parent` that lacks `segment`.
  struct Location {
    Value parent;
    const Segment* segment = nullptr;
    Value* value = nullptr;
    Map::Entry* entry = nullptr;
  };

  static Value* child(Value parent, const Segment& segment) {
    if (parent.is_map()) [[likely]] {
      return parent.as_map().find(segment.key);
    }
    const bool listed = parent.is_list() && segment.index &&
                        static_cast<std::size_t>(*segment.index) < parent.as_list().size();
    return listed ? &parent.as_list()[static_cast<std::size_t>(*segment.index)] : nullptr;
  }

  [[nodiscard]] Location locate(Map& root) const;
  [[nodiscard]] Value* find_flexibly(Map& root) const;
  [[nodiscard]] bool is_last(const Segment* segment) const { return segment == &segments_.back(); }
  Status why_stuck(Arena& arena, const Location& location) const;

  std::string_view text_;
  std::span<const Segment> segments_;
  bool in_ingest_ = false;
  bool may_be_metadata_ = false;
  bool flexible_ = false;
};

}  // namespace sluice
