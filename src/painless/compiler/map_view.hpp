#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "painless/binding/objects.hpp"
#include "painless/binding/registry.hpp"
#include "painless/runtime/node.hpp"

namespace sluice::painless {

/// Items that a loop passes over at a glance still count as steps, at this rate.
inline constexpr std::size_t items_in_a_step = 16;

/// A call of keySet(), values() or entrySet(). Code that only runs through the result goes to a plain map
/// directly.
struct MapView {
  enum class Part : std::uint8_t { key, value, entry };

  Part part;
  std::string_view method;
  const Selector* selector;

  /// The view itself, from the library.
  Result<Value> of(Context& context, Value receiver) const {
    return dispatch(context, selector, method, {&receiver, 1});
  }

  Value item(Context& context, Map& map, const Map::Entry& entry) const {
    if (part == Part::value) return entry.value;
    return part == Part::key ? entry.key.value() : context.arena().make<MapEntry>(&map, entry);
  }
};

/// Until `visit` returns false; in Java's order, unless any order will do.
template <class Visit>
void visit_entries(Context& context, Map& map, bool any_order, Visit visit) {
  context.step(map.entries_and_gaps().size() / items_in_a_step);
  if (!any_order) count_keys(context, map);
  // One loop serves both orders, so that `visit` is inlined.
  const std::span<Map::Entry*> ordered =
      any_order ? std::span<Map::Entry*>() : map.in_java_order(context.arena());
  Map::Iterator stored = map.begin();
  for (std::size_t index = 0, count = map.size(); index < count; ++index) {
    Map::Entry& entry = any_order ? *stored : *ordered[index];
    if (any_order) ++stored;
    if (!visit(entry)) return;
  }
}

}  // namespace sluice::painless
