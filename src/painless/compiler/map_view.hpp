#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "painless/binding/objects.hpp"
#include "painless/binding/registry.hpp"
#include "painless/compiler/forecast.hpp"
#include "painless/runtime/node.hpp"

namespace sluice::painless {

/// Items that a loop passes over at a glance still count as steps, at this rate.
inline constexpr std::size_t items_in_a_step = 16;

/// A call of keySet(), values() or entrySet(). Code that only runs through the result goes to a plain map
/// directly.
struct MapView {
  enum class Part : std::uint8_t { key, value, entry };

  Part part;
  std::string_view method{};
  const Selector* selector = nullptr;
  bool null_safe = false;

  /// The view itself, from the library.
  Result<Value> of(Context& context, Value receiver) const {
    if (null_safe && receiver.is_null()) return receiver;
    return dispatch(context, selector, method, {&receiver, 1});
  }

  Value item(Context& context, Map& map, const Map::Entry& entry) const {
    if (part == Part::value) return entry.value;
    return part == Part::key ? entry.key.value() : context.arena().make<MapEntry>(&map, entry);
  }
};

/// Until `visit` returns false; in Java's order, unless any order will do. Then nothing else changes the map,
/// and entries whose values have an `idle` shape are passed over.
template <class Visit>
void visit_entries(Context& context, Map& map, bool any_order, Shapes idle, Visit visit) {
  const std::span<Map::Entry> stored = map.entries_and_gaps();
  context.step(stored.size() / items_in_a_step);
  if (!any_order) {
    count_keys(context, map);
    for (Map::Entry* entry : map.in_java_order(context.arena())) {
      if (!visit(*entry)) return;
    }
    return;
  }
  for (Map::Entry& entry : stored) {
    const bool is_idle = entry.value.kind() < Kind::list && includes(idle, Shape::of(entry.value));
    if (!is_idle && !entry.key.is_removed() && !visit(entry)) return;
  }
}

}  // namespace sluice::painless
