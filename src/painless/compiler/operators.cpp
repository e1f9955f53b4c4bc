#include <functional>

#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/binding/errors.hpp"
#include "painless/binding/objects.hpp"
#include "painless/compiler/compiler.hpp"
#include "painless/compiler/screened.hpp"
#include "painless/library/text/matcher.hpp"
#include "painless/runtime/arithmetic.hpp"

namespace sluice::painless {
namespace {

/// Both operands and an operator, with a short cut for a pair of ints.
struct Operation {
  Operand left;
  Operand right;
  Operator op;
  Narrowing narrowing;
  std::size_t offset;

  template <class OnInts>
  Result<Value> run(Frame frame, OnInts on_ints) const {
    const Result<Value> a = left(frame);
    if (!a) return a;
    const Result<Value> b = right(frame);
    if (a->kind() == Kind::int32 && b->kind() == Kind::int32) return on_ints(*a, *b, frame);
    return b ? general(*a, *b, frame) : b;
  }
  Result<Value> general(Value a, Value b, Frame frame) const {
    const Result<Value> result = apply(frame.context, op, a, b);
    if (!narrowing || (result && is_number(result->kind()))) return frame.at(offset, result);
    return frame.at(offset, narrowing.check(frame.context, op, a, b, result));
  }
};

template <class Compute>
auto wrapping(const Operation& operation) {
  return [operation](Frame frame) {
    return operation.run(frame, [](Value a, Value b, Frame) {
      return static_cast<std::int32_t>(Compute{}(a.as_integer(), b.as_integer()));
    });
  };
}

template <class Compare>
auto comparing(const Operation& operation, const FieldPath& left) {
  const auto with_constant = [bound = operation.right.constant](Value value) -> std::optional<bool> {
    if (bound == nullptr || !bound->is_integral() || !value.is_integral()) return std::nullopt;
    return Compare{}(value.as_integer(), bound->as_integer());
  };
  return Screened(left, with_constant, [operation](Frame frame) {
    return truth_of(frame.context, operation.run(frame, [](Value a, Value b, Frame) {
      return Compare{}(a.as_integer(), b.as_integer());
    }));
  });
}

/// Whether the compiler lets a value of the type meet a `def` in this operator.
bool may_take(Operator op, const Type& type) {
  if (shifts(op)) return type.is_def() || result_kind(op, type.only_kind(), Kind::int32) != Kind::null;
  return type.is_def() || (type.only_kind() != Kind::null && !type.is_string());
}

}  // namespace

Expression Compiler::unary(const Syntax& syntax, Narrowing narrowing) {
  if (syntax.text == "!") return negation(syntax);
  const Expression operand = borrow(syntax[0]);
  const Kind kind = result_kind(syntax.text == "~" ? Operator::bit_xor : Operator::multiply,
                                operand.type.only_kind(), Kind::int32);
  if (kind == Kind::null && !operand.type.is_def()) {
    refuse(syntax, {"cannot apply the operator [", syntax.text, "] to the type [", operand.type.name(), "]"});
  }
  return computed({kind}, [operand = operand.operand(), symbol = syntax.text[0], narrowing,
                           offset = syntax.offset](Frame frame) {
    const Result<Value> value = operand(frame);
    if (!value) return value;
    const Result<Value> result = apply_unary(frame.context, symbol, *value);
    if (result || !narrowing) return frame.at(offset, result);
    return frame.at(offset, narrowing.check(frame.context, Operator::multiply, *value, *value, result));
  });
}

Expression Compiler::binary(const Syntax& syntax, Narrowing narrowing) {
  if (syntax.text.ends_with('~')) return regex_match(syntax);
  if (syntax.text.starts_with("==") || syntax.text.starts_with("!=")) return equality(syntax);
  if (syntax.text == "+") return sum(syntax, false, narrowing);
  const Expression left = borrow(syntax[0]);
  return arithmetic(syntax.text, left, borrow(syntax[1]), syntax, narrowing);
}

Expression Compiler::sum(const Syntax& syntax, bool wants_string, Narrowing narrowing) {
  // In "a + b + c", all that follows the first string is appended in one go.
  std::vector<const Syntax*> sums;
  const Syntax* first = &syntax;
  for (; first->form == Form::binary && first->text == "+"; first = &(*first)[0]) sums.push_back(first);
  Expression total = borrow(*first);
  std::vector<Operand> pieces;
  for (; !sums.empty(); sums.pop_back()) {
    const Expression next = borrow((*sums.back())[1]);
    const bool joins_anything =
        wants_string && sums.size() == 1 && (total.type.is_def() || next.type.is_def());
    if (pieces.empty() && (total.type.is_string() || next.type.is_string() || joins_anything))
      pieces.push_back(own(total).operand());
    if (pieces.empty()) {
      total = arithmetic("+", total, next, *sums.back(), sums.size() == 1 ? narrowing : Narrowing{});
    } else {
      pieces.push_back(own(next).operand());
    }
  }
  return pieces.empty() ? total : concatenation(pieces);
}

Expression Compiler::concatenation(const std::vector<Operand>& pieces) {
  return computed(Type::named("String"), [pieces = keep(pieces)](Frame frame) -> Result<Value> {
    const Result<Value> first = pieces[0](frame);
    if (!first) return first;
    const bool is_long = first->is_string() && first->as_string().size() >= shortest_growing_string;
    Text text(frame.context.arena());
    if (!is_long) java::append(text, counted_piece(frame.context, *first));
    for (const Operand& piece : pieces.subspan(1)) {
      const Result<Value> value = piece(frame);
      if (!value) return value;
      java::append(text, counted_piece(frame.context, *value));
    }
    return is_long ? concatenate(frame.context, first->as_string(), text.finish()) : text.finish();
  });
}

Expression Compiler::arithmetic(std::string_view symbol, const Expression& left, const Expression& right,
                                const Syntax& at, Narrowing narrowing) {
  const Operator op = operator_for(symbol);
  if (op == Operator::add && (left.type.is_string() || right.type.is_string()))
    return concatenation({own(left).operand(), own(right).operand()});

  const Type type{result_kind(op, left.type.only_kind(), right.type.only_kind())};
  const bool dynamic = left.type.is_def() || right.type.is_def();
  if (dynamic ? op != Operator::add && !(may_take(op, left.type) && may_take(op, right.type))
              : type.is_def()) {
    refuse(at, {"Cannot apply [", symbol, "] operation to types [", left.type.name(), "] and [",
                right.type.name(), "]."});
  }
  const Operation operation{left.operand(), right.operand(), op, dynamic ? narrowing : Narrowing{},
                            at.offset};
  Expression result;
  switch (op) {
    case Operator::add: result = computed(type, wrapping<std::plus<>>(operation)); break;
    case Operator::subtract: result = computed(type, wrapping<std::minus<>>(operation)); break;
    case Operator::multiply: result = computed(type, wrapping<std::multiplies<>>(operation)); break;
    case Operator::less: result = tested(comparing<std::less<>>(operation, left.path)); break;
    case Operator::less_or_equal: result = tested(comparing<std::less_equal<>>(operation, left.path)); break;
    case Operator::greater: result = tested(comparing<std::greater<>>(operation, left.path)); break;
    case Operator::greater_or_equal:
      result = tested(comparing<std::greater_equal<>>(operation, left.path));
      break;
    default:
      result = computed(type, [operation](Frame frame) {
        return operation.run(frame,
                             [&](Value a, Value b, Frame inner) { return operation.general(a, b, inner); });
      });
  }
  const std::optional<Value> known =
      left.constant() != nullptr && right.constant() != nullptr ? evaluate_now(result) : std::nullopt;
  return known ? constant(*known, result.type) : result;
}

Expression Compiler::regex_match(const Syntax& syntax) {
  const Operand subject = borrow_as(syntax[0], Type::named("String")).operand();
  const Operand pattern = borrow_as(syntax[1], Type::named("Pattern")).operand();
  return tested([subject, pattern, whole = syntax.text == "==~",
                 offset = syntax.offset](Frame frame) -> Result<bool> {
    const Result<Value> text = subject(frame);
    const Result<Value> compiled = text ? pattern(frame) : text;
    if (!compiled) return compiled.error();
    const Pattern* found = object_cast<Pattern>(*compiled);
    if (found == nullptr || !text->is_string()) {
      return frame.at(
          offset, frame.context.fail(
                      errors::null_pointer,
                      R"x(Cannot invoke "java.lang.CharSequence.length()" because "this.wrapped" is null)x"));
    }
    frame.context.work(text->as_string().size());  // a scan for a literal takes no steps of the budget
    RegexWork work(frame.context);
    const regex::Match match = whole ? found->regex.matches(text->as_string(), work.budget)
                                     : found->regex.find(text->as_string(), 0, work.budget);
    if (const Status settled = work.settle(*found, match.out_of_budget()); !settled)
      return frame.at(offset, settled);
    return static_cast<bool>(match);
  });
}

}  // namespace sluice::painless
