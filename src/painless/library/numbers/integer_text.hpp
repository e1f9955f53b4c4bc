#pragma once

#include <cstdint>
#include <string_view>

#include "painless/library/text/checks.hpp"

// Whole numbers to and from text. `bits` is the width of the Java type.
namespace sluice::painless {

/// Byte.parseByte to Long.parseLong.
Result<std::int64_t> parse_signed(Context& context, NullableString text, std::int32_t radix, int bits);
Result<std::int64_t> parse_unsigned(Context& context, NullableString text, std::int32_t radix, int bits);
/// Reads a sign, then a prefix (0x, # or 0) that gives the radix.
Result<std::int64_t> decode_integer(Context& context, NullableString text, int bits);

/// Java reads the digits of every script. Text that is already ASCII is returned as it is.
[[nodiscard]] std::string_view with_ascii_digits(Arena& arena, std::string_view text);

constexpr bool is_radix(std::int32_t radix) { return radix >= 2 && radix <= 36; }

/// A radix that is out of range means ten.
[[nodiscard]] std::string_view write_signed(Arena& arena, std::int64_t number, std::int32_t radix);
[[nodiscard]] std::string_view write_unsigned(Arena& arena, std::uint64_t number, std::int32_t radix);

}  // namespace sluice::painless
