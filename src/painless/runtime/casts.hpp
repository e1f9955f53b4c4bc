#pragma once

#include <cstdint>

#include "painless/binding/context.hpp"
#include "painless/runtime/type.hpp"

namespace sluice::painless {

enum class Cast : std::uint8_t { implicitly, explicitly };

constexpr bool is_number(Kind kind) { return kind >= Kind::int8 && kind <= Kind::float64; }

/// Java's widening. Nothing widens to a char, and a char does not widen to a short.
constexpr bool widens(Kind from, Kind to) { return from == to || (from < to && to != Kind::character); }

/// Java's cast between primitive numbers: integers wrap, and fractions saturate.
Value convert_number(Value number, Kind to);

/// Painless's cast of a `def` value.
Result<Value> cast_value(Context& context, Value value, const TypeTest& to, Cast cast);

[[gnu::cold]] Status not_a_boolean(Context& context, Value value);

inline Result<bool> truth_of(Context& context, Result<Value> value) {
  if (value->is_boolean()) [[likely]]
    return value->as_boolean();
  return value ? not_a_boolean(context, *value) : value.error();
}

}  // namespace sluice::painless
