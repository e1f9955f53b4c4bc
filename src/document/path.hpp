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

  /// The same for a path in a definition, which is worth making faster to follow.
  static Result<Path> compile(Arena& arena, std::string_view text, Access access);

  /// As it was written.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
  [[nodiscard]] bool is_flexible() const { return flexible_; }
  /// Starts from the `_ingest` map.
  [[nodiscard]] bool in_ingest() const { return in_ingest_; }
  /// Is one segment that starts with an underscore, as `_id` is.
  [[nodiscard]] bool may_be_metadata() const { return may_be_metadata_; }

  /// The field, or null if it is missing. Valid until its parent next gains a member.
  [[nodiscard]] Value* find(Map& root) const {
    const Reach reached = reach(root);
    if (is_found(reached)) return &reached.entry->value;
    return is_absent(reached) ? nullptr : find_anywhere(root);
  }

  /// Why find gave null.
  Status why_missing(Map& root) const;
  /// Creates missing parents.
  Status set(Map& root, Value value) const;
  /// The common set: through maps alone. It gives the field's parent; for any other it does nothing and gives
  /// null.
  Map* try_set(Map& root, Value value) const;
  /// Whether both lead to fields of the same map, wherever try_set succeeds.
  [[nodiscard]] bool is_beside(const Path& other) const;
  /// The common rename: from a field that exists to one that does not, through maps alone. For any other it
  /// does nothing and returns false. The target must not lie inside this field.
  bool try_move(Map& root, const Path& target) const;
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

  /// How far a walk got through maps alone, which is nearly always all the way. Lists and dotted keys take
  /// `locate`.
  struct Reach {
    Map* parent;
    const Segment* segment;
    Map::Entry* entry;
  };

  [[nodiscard, gnu::always_inline]] Reach reach(Map& root) const {
    Map* parent = &root;
    for (const Segment* segment = segments_.data();; ++segment) {
      Map::Entry* entry = parent->find_entry(segment->key);
      if (entry == nullptr || is_last(segment) || !entry->value.is_map()) return {parent, segment, entry};
      parent = &entry->value.as_map();
    }
  }
  [[nodiscard]] bool is_found(const Reach& reached) const {
    return reached.entry != nullptr && is_last(reached.segment);
  }
  [[nodiscard]] bool is_absent(const Reach& reached) const { return reached.entry == nullptr && !flexible_; }
  Map& create(Map& parent, const Segment* segment, Value value) const;
  Status set_anywhere(Map& root, Value value) const;

  [[nodiscard]] Location locate(Map& root) const;
  [[nodiscard]] Value* find_anywhere(Map& root) const;
  [[nodiscard]] bool is_last(const Segment* segment) const { return segment == last_; }
  Status why_stuck(Arena& arena, const Location& location) const;

  std::string_view text_;
  std::span<Segment> segments_;
  const Segment* last_ = nullptr;
  bool in_ingest_ = false;
  bool may_be_metadata_ = false;
  bool flexible_ = false;
};

}  // namespace sluice
