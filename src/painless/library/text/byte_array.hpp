#pragma once

#include <algorithm>
#include <string_view>

#include "painless/binding/array.hpp"

namespace sluice::painless {

using ByteArray = ArrayOf<Kind::int8>;

inline std::string_view bytes_of(Arena& arena, ByteArray array) {
  char* bytes = arena.allocate(array.items->size());
  std::ranges::transform(*array.items, bytes,
                         [](Value byte) { return static_cast<char>(byte.as_integer()); });
  return {bytes, array.items->size()};
}

inline ByteArray make_byte_array(Arena& arena, std::string_view bytes) {
  List* array = List::make(arena, bytes.size());
  for (const char byte : bytes) array->push_back(static_cast<std::int8_t>(byte));
  return {array};
}

}  // namespace sluice::painless
