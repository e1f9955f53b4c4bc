#pragma once

#include <cstdint>
#include <string_view>

#include "painless/binding/bind.hpp"

namespace sluice::painless {

/// java.math.BigInteger, which is also what a document's huge integer is.
struct BigInteger {
  std::string_view digits = "0";

  [[nodiscard]] std::int32_t signum() const { return digits.starts_with('-') ? -1 : digits == "0" ? 0 : 1; }

  /// Its low bits.
  template <class T>
  [[nodiscard]] T wrapped() const {
    std::uint64_t bits = 0;
    for (const char digit : digits.substr(signum() < 0 ? 1 : 0))
      bits = bits * 10 + static_cast<unsigned>(digit - '0');
    return static_cast<T>(signum() < 0 ? -bits : bits);
  }
};

template <>
struct Binding<BigInteger> {
  static constexpr JavaType type{"java.math.BigInteger", kinds_of(Kind::big_integer)};
  static BigInteger from(Value value) { return {value.as_string()}; }
  static Value to(Context& /*context*/, BigInteger number) { return Value::big_integer(number.digits); }
};

}  // namespace sluice::painless
