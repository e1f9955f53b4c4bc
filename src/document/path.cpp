#include "document/path.hpp"

#include <algorithm>

#include "document/numbers.hpp"

namespace sluice {
namespace {

/// The dotted name that runs from one segment through another.
std::string_view joined(const Path::Segment& first, const Path::Segment& last) {
  return {first.key.text().data(), last.key.text().data() + last.key.text().size()};
}

std::optional<std::int32_t> list_index(std::string_view name) {
  if (name.front() > '9') return std::nullopt;
  const std::optional<std::int64_t> number = read_long(name);
  if (!number || !std::in_range<std::int32_t>(*number)) return std::nullopt;
  return static_cast<std::int32_t>(*number);
}

}  // namespace

Result<Path> Path::parse(Arena& arena, std::string_view text, Access access) {
  if (text.empty()) return fail(arena, errors::illegal_argument, "path cannot be null nor empty");
  Path path;
  path.text_ = text;
  path.flexible_ = access == Access::flexible;
  path.in_ingest_ = text.starts_with("_ingest.");
  std::string_view rest =
      path.in_ingest_ || text.starts_with("_source.") ? text.substr(text.find('.') + 1) : text;
  while (rest.ends_with('.')) rest.remove_suffix(1);  // as Java's split drops trailing empty parts

  const auto count = static_cast<std::size_t>(std::ranges::count(rest, '.')) + 1;
  const std::span segments(arena.allocate_array<Segment>(count), count);
  for (Segment& segment : segments) {
    const std::string_view name = rest.substr(0, rest.find('.'));
    if (name.empty() || (path.flexible_ && name.find_first_of("[]") != std::string_view::npos)) {
      return fail(arena, errors::illegal_argument, "path [{}] is not valid", text);
    }
    segment = {name, path.flexible_ ? std::nullopt : list_index(name)};
    rest.remove_prefix(std::min(name.size() + 1, rest.size()));
  }
  path.segments_ = segments;
  path.last_ = &segments.back();
  path.may_be_metadata_ = !path.in_ingest_ && count == 1 && segments[0].key.text().front() == '_';
  return path;
}

Result<Path> Path::compile(Arena& arena, std::string_view text, Access access) {
  Result<Path> path = parse(arena, text, access);
  if (!path || path->flexible_) return path;  // whose segments must stay next to each other
  for (Segment& segment : path->segments_) segment.key = Key::interned(segment.key.text());
  return path;
}

[[gnu::noinline]] Path::Location Path::locate(Map& root) const {
  Value parent = &root;
  for (const Segment* segment = segments_.data();; ++segment) {
    const Segment* const first = segment;
    Map::Entry* entry = nullptr;
    Value* value = nullptr;
    if (parent.is_map()) [[likely]] {
      entry = parent.as_map().find_entry(segment->key);
      while (flexible_ && entry == nullptr && !is_last(segment))
        entry = parent.as_map().find_entry(joined(*first, *++segment));
      if (entry != nullptr) value = &entry->value;
    } else if (parent.is_list() && segment->index &&
               static_cast<std::size_t>(*segment->index) < parent.as_list().size()) {
      value = &parent.as_list()[static_cast<std::size_t>(*segment->index)];
    }
    if (value == nullptr || is_last(segment)) return {parent, first, value, entry};
    parent = *value;
  }
}

[[gnu::noinline]] Value* Path::find_anywhere(Map& root) const { return locate(root).value; }

/// Returns the field's parent.
[[gnu::always_inline]] inline Map& Path::create(Map& parent, const Segment* segment, Value value) const {
  Map* innermost = &parent;
  for (const Segment* inner = last_; inner != segment; --inner) {
    value = Map::of(parent.arena(), inner->key, value);
    if (inner == last_) innermost = &value.as_map();
  }
  parent.add(segment->key, value);
  return *innermost;
}

[[gnu::flatten]] Map* Path::try_set(Map& root, Value value) const {
  const Reach reached = reach(root);
  if (is_absent(reached)) return &create(*reached.parent, reached.segment, value);
  if (!is_found(reached)) return nullptr;
  reached.entry->value = value;
  return reached.parent;
}

[[gnu::flatten]] Status Path::set(Map& root, Value value) const {
  return try_set(root, value) != nullptr ? Status{} : set_anywhere(root, value);
}

bool Path::is_beside(const Path& other) const {
  const auto parents = [](const Path& path) { return path.segments().first(path.segments().size() - 1); };
  return in_ingest_ == other.in_ingest_ && !flexible_ && !other.flexible_ &&
         std::ranges::equal(parents(*this), parents(other), {}, &Segment::key, &Segment::key);
}

[[gnu::flatten]] bool Path::try_move(Map& root, const Path& target) const {
  const Reach from = reach(root);
  const Reach to = target.reach(root);
  if (!is_found(from) || !target.is_absent(to)) return false;
  const Value value = from.entry->value;
  from.parent->erase(*from.entry);
  target.create(*to.parent, to.segment, value);
  return true;
}

[[gnu::noinline]] Status Path::set_anywhere(Map& root, Value value) const {
  const Location location = locate(root);
  if (location.value != nullptr) {
    *location.value = value;
    return {};
  }
  const Segment* segment = location.segment;
  if (!location.parent.is_map()) [[unlikely]] {
    if (location.parent.is_list() || !is_last(segment)) return why_stuck(root.arena(), location);
    if (location.parent.is_null()) {
      return fail(root.arena(), errors::illegal_argument,
                  "cannot set [{}] with null parent as part of path [{}]", segment->key.text(), text_);
    }
    return fail(root.arena(), errors::illegal_argument,
                "cannot set [{}] with parent object of type [{}] as part of path [{}]", segment->key.text(),
                java::class_name(location.parent), text_);
  }
  if (flexible_) {
    location.parent.as_map().add(joined(*segment, *last_), value);
  } else {
    create(location.parent.as_map(), segment, value);
  }
  return {};
}

[[gnu::flatten]] std::optional<Value> Path::take(Map& root) const {
  const Reach reached = reach(root);
  if (is_absent(reached)) return std::nullopt;
  const Location location = is_found(reached)
                                ? Location{reached.parent, last_, &reached.entry->value, reached.entry}
                                : locate(root);
  if (location.value == nullptr) return std::nullopt;
  const Value value = *location.value;
  if (location.entry != nullptr) {
    location.parent.as_map().erase(*location.entry);
  } else {
    location.parent.as_list().erase(
        static_cast<std::size_t>(location.value - location.parent.as_list().begin()));
  }
  return value;
}

Status Path::why_missing(Map& root) const { return why_stuck(root.arena(), locate(root)); }

Status Path::why_not_removed(Map& root) const {
  const Location location = locate(root);
  const Value parent = location.parent;
  if (parent.is_map() || parent.is_list() || !is_last(location.segment))
    return why_stuck(root.arena(), location);
  const std::string_view name = location.segment->key.text();
  if (parent.is_null())
    return fail(root.arena(), errors::illegal_argument, "cannot remove [{}] from null as part of path [{}]",
                name, text_);
  return fail(root.arena(), errors::illegal_argument,
              "cannot remove [{}] from object of type [{}] as part of path [{}]", name,
              java::class_name(parent), text_);
}

Status Path::why_stuck(Arena& arena, const Location& location) const {
  const Value parent = location.parent;
  const Segment& segment = *location.segment;
  const std::string_view name = segment.key.text();
  const ErrorType& type = errors::illegal_argument;
  if (parent.is_map()) {
    return fail(arena, type, "field [{}] not present as part of path [{}]",
                flexible_ ? joined(segment, segments_.back()) : name, text_);
  }
  if (parent.is_null())
    return fail(arena, type, "cannot resolve [{}] from null as part of path [{}]", name, text_);
  if (!parent.is_list()) {
    return fail(arena, type, "cannot resolve [{}] from object of type [{}] as part of path [{}]", name,
                java::class_name(parent), text_);
  }
  if (flexible_) return fail(arena, type, "path [{}] is not valid", text_);
  if (!segment.index) {
    return fail_because(parse_int(arena, name).error(), arena, type,
                        "[{}] is not an integer, cannot be used as an index as part of path [{}]", name,
                        text_);
  }
  return fail(arena, type, "[{}] is out of bounds for array with length [{}] as part of path [{}]",
              *segment.index, parent.as_list().size(), text_);
}

}  // namespace sluice
