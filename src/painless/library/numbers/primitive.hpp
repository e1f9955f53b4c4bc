#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

#include "document/java.hpp"
#include "painless/binding/bind.hpp"

namespace sluice::painless {

/// What the classes of all the primitive types have in common.
template <class T>
struct Primitive {
  static T same(T value) { return value; }
  static std::int32_t hash_code(T value) { return java::hash_code(Value(value)); }
  static std::string_view to_string(Context& context, T value) {
    return java::to_string(context.arena(), value);
  }

  /// A total order: -0.0 comes before 0.0, and NaN last.
  static std::int32_t compare(T a, T b) {
    if constexpr (sizeof(T) < sizeof(std::int32_t))
      return static_cast<std::int32_t>(a) - static_cast<std::int32_t>(b);
    if constexpr (std::is_floating_point_v<T>) {
      if (std::isnan(a) || std::isnan(b)) return Primitive<bool>::compare(std::isnan(a), std::isnan(b));
      if (a == b) return Primitive<bool>::compare(std::signbit(b), std::signbit(a));
    }
    return static_cast<std::int32_t>(a > b) - static_cast<std::int32_t>(a < b);
  }

  static T max(T a, T b) { return is_nan(a) || (!is_nan(b) && compare(a, b) >= 0) ? a : b; }
  static T min(T a, T b) { return is_nan(a) || compare(a, b) <= 0 ? (is_nan(b) ? b : a) : b; }

  static T reverse_bytes(T value) {
    return static_cast<T>(std::byteswap(static_cast<std::uint64_t>(value)) >> (64 - 8 * sizeof(T)));
  }

 private:
  static bool is_nan(T value) { return std::is_floating_point_v<T> && std::isnan(value); }
};

/// Double.toHexString, or Float's.
std::string_view to_hex_string(Arena& arena, Value number);

}  // namespace sluice::painless
