#pragma once

#include <cstddef>
#include <cstdint>

#include "document/list.hpp"

// An array is a List whose flavor tells the kind of its elements: `null` for def[] and arrays of most
// classes.
namespace sluice::painless {

/// The flavors below this one are for list classes.
inline constexpr std::uint8_t first_array_flavor = 128;

inline bool is_array(Value value) { return value.is_list() && value.as_list().flavor >= first_array_flavor; }
inline Kind element_kind(const List& array) { return static_cast<Kind>(array.flavor - first_array_flavor); }

/// Turns a list that was just filled, with values of that kind, into an array.
inline List* as_array(List* items, Kind element) {
  items->flavor = static_cast<std::uint8_t>(first_array_flavor + static_cast<std::uint8_t>(element));
  return items;
}

/// An array as a parameter or result: `return ArrayOf<Kind::string>{pieces};` turns the list into a String[].
template <Kind element>
struct ArrayOf {
  List* items = nullptr;
};

}  // namespace sluice::painless
