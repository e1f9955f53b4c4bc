#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "document/bytes.hpp"
#include "painless/binding/context.hpp"
#include "painless/binding/work.hpp"

// Every value carries its exact kind, so one set of operators serves `def` and typed operands alike.
namespace sluice::painless {

enum class Operator : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  shift_left,
  shift_right,
  shift_right_unsigned,
  bit_and,
  bit_or,
  bit_xor,
};

Operator operator_for(std::string_view symbol);
std::string_view symbol_of(Operator op);
constexpr bool compares(Operator op) { return op >= Operator::less && op <= Operator::greater_or_equal; }
constexpr bool shifts(Operator op) {
  return op >= Operator::shift_left && op <= Operator::shift_right_unsigned;
}

/// The kind in which two numbers meet.
constexpr Kind promoted(Kind left, Kind right) { return std::max({left, right, Kind::int32}); }

/// The kind of the result; null if the operator does not apply to these. Strings are not considered.
Kind result_kind(Operator op, Kind left, Kind right);

Result<Value> apply(Context& context, Operator op, Value left, Value right);
/// The symbol is '+', '-' or '~'.
Result<Value> apply_unary(Context& context, char symbol, Value operand);

/// `left + right`. A long string gains room to grow in, so that `s += x` in a loop takes linear time.
std::string_view concatenate(Context& context, std::string_view left, std::string_view right);
inline constexpr std::size_t shortest_growing_string = 128;

/// For a value that is about to be spelled out. A string needs no count, since its copy takes memory.
inline Value counted_piece(Context& context, Value piece) {
  if (piece.kind() >= Kind::list) [[unlikely]]
    count_whole(context, piece);
  return piece;
}

bool loosely_equal_slowly(Context& context, Value left, Value right);

/// Painless's `==`: numbers are promoted, and anything else is asked whether it `equals`.
inline bool loosely_equal(Context& context, Value left, Value right) {
  if (left.is_integral() && right.is_integral()) return left.as_integer() == right.as_integer();
  if (left.is_string() && right.is_string() && is_small(left))
    return bytes::equal(left.as_string(), right.as_string());
  return loosely_equal_slowly(context, left, right);
}

}  // namespace sluice::painless
