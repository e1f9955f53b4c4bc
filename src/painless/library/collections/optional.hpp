#pragma once

#include <array>

#include "painless/library/collections/types.hpp"

namespace sluice::painless::collections {

/// Generic code stands for the element types of Optional and Stream by these kinds.
inline constexpr std::array element_kinds{Kind::null, Kind::int32, Kind::int64, Kind::float64};

constexpr std::size_t index_of_element(Kind element) {
  std::size_t index = 0;
  while (element_kinds[index] != element) ++index;
  return index;
}

/// The value as an element of that kind, or the failure to convert it.
Result<Value> to_element(Context& context, Kind element, Result<Value> value);

/// An Optional, OptionalInt, OptionalLong or OptionalDouble, which is empty if the value is null.
Value make_optional(Context& context, Kind element, Value value);

}  // namespace sluice::painless::collections
