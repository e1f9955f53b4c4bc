#pragma once

#include <cstdint>
#include <string_view>

#include "document/value.hpp"

namespace sluice {

class Arena;
class Text;

/// What java.lang.Object's methods give for a value. A walk that meets a cycle throws LimitExceeded.
namespace java {

/// Boxed equality: the int 1 differs from the long 1.
[[nodiscard]] bool equals(Value a, Value b);
[[nodiscard]] std::int32_t hash_code(Value value);
[[nodiscard]] std::int32_t hash_code(std::string_view text);

/// String.valueOf: `null`, `1.0E7`, `[a, b]`, `{a=1}`.
void append(Text& text, Value value);
[[nodiscard]] std::string_view to_string(Arena& arena, Value value);

/// "java.lang.Integer", "java.util.HashMap".
[[nodiscard]] std::string_view class_name(Value value);

}  // namespace java

/// Copies lists, maps and mutable objects into `arena`. Text is shared, and charged to the arena's limit.
[[nodiscard]] Value deep_copy(Arena& arena, Value value);

}  // namespace sluice
