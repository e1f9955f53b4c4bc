#include "painless/library/ingest/field.hpp"

#include <algorithm>

#include "painless/binding/registry.hpp"
#include "painless/binding/work.hpp"

namespace sluice::painless {

Field::Place Field::locate() const {
  // Each use reads all of the name, so a long one counts as a copy of it would.
  if (!is_small(name_)) root_->arena().charge(name_.size());
  Place place{root_, name_};
  for (std::size_t dot = 0; (dot = place.key.find('.')) != std::string_view::npos;) {
    const Value child = place.parent->get(place.key.substr(0, dot));
    if (!child.is_map()) break;
    place = {&child.as_map(), place.key.substr(dot + 1)};
  }
  return place;
}

Value* Field::find() const {
  const Place place = locate();
  return place.parent->find(place.key);
}

std::span<Value> Field::values() const {
  Value* value = find();
  if (value == nullptr) return {};
  return value->is_list() && !is_array(*value) ? value->as_list().items() : std::span(value, 1);
}

Status Field::set(Context& context, Value value) const {
  Place place = locate();
  if (const Status writable = context.check_writable(*place.parent); !writable) return writable;
  for (std::size_t dot = 0;
       !place.parent->contains(place.key) && (dot = place.key.find('.')) != std::string_view::npos;) {
    const std::string_view segment = place.key.substr(0, dot);
    if (const Value obstacle = place.parent->get(segment); !obstacle.is_null()) {
      const auto position = static_cast<std::int32_t>(std::count(name_.data(), segment.data(), '.'));
      return context.fail(errors::illegal_argument, "Segment [{}:'{}'] has value [{}] of type [{}]", position,
                          segment, obstacle, class_name_of(obstacle));
    }
    Map* child = Map::make(context.arena());
    place.parent->set(segment, child);
    place = {child, place.key.substr(dot + 1)};
  }
  place.parent->set(place.key, value);
  return {};
}

Status Field::remove(Context& context) const {
  const Place place = locate();
  const Status writable = context.check_writable(*place.parent);
  if (writable) place.parent->erase(place.key);
  return writable;
}

}  // namespace sluice::painless
