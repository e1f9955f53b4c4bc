#include "painless/runtime/arithmetic.hpp"

#include <cmath>
#include <type_traits>

#include "document/java.hpp"
#include "painless/runtime/casts.hpp"
#include "painless/runtime/operator_faults.hpp"

namespace sluice::painless {
namespace {

constexpr std::string_view symbols[] = {"+",  "-",  "*",  "/",   "%", "<", "<=", ">",
                                        ">=", "<<", ">>", ">>>", "&", "|", "^"};

template <class Number>
bool compare(Operator op, Number left, Number right) {
  if (op == Operator::less) return left < right;
  if (op == Operator::greater) return left > right;
  return op == Operator::less_or_equal ? left <= right : left >= right;
}

template <class Integer>
Result<Value> on_integers(Context& context, Operator op, Integer left, Integer right) {
  using Bits = std::make_unsigned_t<Integer>;
  const auto a = static_cast<Bits>(left);
  const auto b = static_cast<Bits>(right);
  const Bits distance = b % (8 * sizeof(Integer));
  switch (op) {
    case Operator::add: return static_cast<Integer>(a + b);
    case Operator::subtract: return static_cast<Integer>(a - b);
    case Operator::multiply: return static_cast<Integer>(a * b);
    case Operator::divide:
    case Operator::remainder:
      if (right == 0) return context.fail(errors::arithmetic, "/ by zero");
      if (right == -1)
        return static_cast<Integer>(op == Operator::divide ? -a : 0);  // the lowest value would trap
      return op == Operator::divide ? left / right : left % right;
    case Operator::shift_left: return static_cast<Integer>(a << distance);
    case Operator::shift_right: return left >> distance;
    case Operator::shift_right_unsigned: return static_cast<Integer>(a >> distance);
    case Operator::bit_and: return left & right;
    case Operator::bit_or: return left | right;
    case Operator::bit_xor: return left ^ right;
    default: return compare(op, left, right);
  }
}

template <class Fraction>
Value on_fractions(Operator op, Fraction left, Fraction right) {
  switch (op) {
    case Operator::add: return left + right;
    case Operator::subtract: return left - right;
    case Operator::multiply: return left * right;
    case Operator::divide: return left / right;
    case Operator::remainder: return std::fmod(left, right);
    default: return compare(op, left, right);
  }
}

std::string_view join(Arena& arena, std::string_view left, std::string_view right, std::size_t room) {
  char* start = arena.allocate(left.size() + right.size() + room);
  const std::size_t middle = left.copy(start, left.size());
  return {start, middle + right.copy(start + middle, right.size())};
}

Key end_of(std::string_view text) {
  return Key(Value(reinterpret_cast<std::int64_t>(text.data() + text.size())));
}

}  // namespace

Operator operator_for(std::string_view symbol) {
  return static_cast<Operator>(std::ranges::find(symbols, symbol) - std::begin(symbols));
}

std::string_view symbol_of(Operator op) { return symbols[static_cast<std::size_t>(op)]; }

Kind result_kind(Operator op, Kind left, Kind right) {
  if (op >= Operator::bit_and && left == Kind::boolean && right == Kind::boolean) return Kind::boolean;
  if (!is_number(left) || !is_number(right)) return Kind::null;
  if (compares(op)) return Kind::boolean;
  if (op >= Operator::shift_left && promoted(left, right) > Kind::int64) return Kind::null;
  return promoted(left, shifts(op) ? left : right);
}

Result<Value> apply(Context& context, Operator op, Value left, Value right) {
  const Kind result = result_kind(op, left.kind(), right.kind());
  if (result == Kind::null) {
    if (op != Operator::add || (!left.is_string() && !right.is_string()))
      return inapplicable(context, op, left, right);
    return concatenate(context, java::to_string(context.arena(), counted_piece(context, left)),
                       java::to_string(context.arena(), counted_piece(context, right)));
  }
  const auto widened = [](Value number, Kind kind) { return convert_number(number, kind).as_double(); };
  switch (const Kind kind = compares(op) ? promoted(left.kind(), right.kind()) : result) {
    case Kind::int32:
      return on_integers(context, op, static_cast<std::int32_t>(left.as_integer()),
                         static_cast<std::int32_t>(right.as_integer()));
    case Kind::int64: return on_integers(context, op, left.as_integer(), right.as_integer());
    case Kind::float32:
      return on_fractions(op, static_cast<float>(widened(left, kind)),
                          static_cast<float>(widened(right, kind)));
    case Kind::float64: return on_fractions(op, widened(left, kind), widened(right, kind));
    default: return on_integers(context, op, left.as_integer(), right.as_integer())->as_integer() != 0;
  }
}

Result<Value> apply_unary(Context& context, char symbol, Value operand) {
  if (!is_number(operand.kind()) || (symbol == '~' && operand.is_floating()))
    return inapplicable(context, symbol, operand);
  return apply(context, symbol == '~' ? Operator::bit_xor : Operator::multiply, operand,
               symbol == '+' ? 1 : -1);
}

std::string_view concatenate(Context& context, std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return left.empty() ? right : left;
  if (left.size() < shortest_growing_string) return join(context.arena(), left, right, 0);

  // The first string to grow into some room claims it, so that no other string ever sees a change.
  Map*& rooms = context.registers.string_rooms;
  if (rooms == nullptr) rooms = Map::make(context.arena());
  Map::Entry* known = rooms->find_entry(end_of(left));
  std::size_t room = known != nullptr ? static_cast<std::size_t>(known->value.as_integer()) : 0;
  if (known != nullptr) rooms->erase(*known);

  std::string_view joined(left.data(), left.size() + right.size());
  if (right.size() <= room) {
    right.copy(const_cast<char*>(left.data()) + left.size(), right.size());
    room -= right.size();
  } else {
    room = known != nullptr ? joined.size() : 0;  // most strings grow only once
    joined = join(context.arena(), left, right, room);
  }
  rooms->set(end_of(joined), static_cast<std::int64_t>(room));
  return joined;
}

bool loosely_equal_slowly(Context& context, Value left, Value right) {
  if (left.is_null() || right.is_null()) return left.is_null() && right.is_null();
  if (!is_number(left.kind()) || !is_number(right.kind())) return counted_equals(context, left, right);
  const Kind kind = promoted(left.kind(), right.kind());
  return convert_number(left, kind).as_double() == convert_number(right, kind).as_double();
}

}  // namespace sluice::painless
