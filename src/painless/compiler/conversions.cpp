#include "painless/compiler/compiler.hpp"
#include "painless/runtime/arithmetic.hpp"

namespace sluice::painless {
namespace {

/// An int constant may initialise a narrower variable that can hold it.
bool fits(const Expression& from, Kind to) {
  const Value* number = from.constant();
  return number != nullptr && number->kind() == Kind::int32 &&
         convert_number(*number, to).as_integer() == number->as_integer();
}

bool is_null_constant(const Expression& expression) {
  return expression.constant() != nullptr && expression.constant()->is_null();
}

/// False where no value of the one type could ever become the other.
bool may_convert(const Expression& from, const Type& to, Cast cast) {
  if (is_null_constant(from)) return !to.is_primitive();
  if (from.type.holds_anything()) return true;
  if (from.type.is_array() != to.is_array()) return false;
  const Kind have = from.type.only_kind();
  const Kind want = to.only_kind();
  if (have == Kind::null) return want == Kind::null || (TypeTest(from.type).kinds() & kinds_of(want)) != 0;
  if (want == Kind::null) return (TypeTest(to).kinds() & kinds_of(have)) != 0;
  if (is_number(have) && is_number(want))
    return cast == Cast::explicitly || widens(have, want) || fits(from, want);
  return have == want ||
         (cast == Cast::explicitly && kinds_of(have, want) == kinds_of(Kind::character, Kind::string));
}

bool needs_no_check(const Type& from, const Type& to) {
  if (from == to || to.holds_anything()) return true;
  return !from.is_array() && !to.is_array() && from.java_class != nullptr && to.java_class != nullptr &&
         from.java_class->is_a(*to.java_class);
}

}  // namespace

Expression Compiler::convert(const Expression& from, const Type& to, Cast cast, const Syntax& at) {
  Expression result = from;
  result.type = to;
  if (needs_no_check(from.type, to)) return result;
  if (!may_convert(from, to, cast)) {
    if (is_null_constant(from)) refuse(at, {"Cannot cast null to a primitive type [", to.name(), "]."});
    refuse(at, {"Cannot cast from [", from.type.name(), "] to [", to.name(), "]."});
  }
  if (from.type.is_primitive()) cast = Cast::explicitly;
  result = computed(to, [path = from.path, test = TypeTest(to), cast, offset = at.offset](Frame frame) {
    const Result<Value> value = path(frame);
    return !value || test(*value) ? value : frame.at(offset, cast_value(frame.context, *value, test, cast));
  });
  result.borrowed = from.borrowed && to.only_kind() == Kind::null;
  const std::optional<Value> known = from.constant() != nullptr ? evaluate_now(result) : std::nullopt;
  return known ? constant(*known, to) : result;
}

Expression Compiler::borrow_as(const Syntax& syntax, const Type& type, Cast cast) {
  if (syntax.form == Form::conditional) return conditional(syntax, &type, cast);
  if (syntax.form == Form::elvis) return elvis(syntax, &type, cast);
  const Narrowing narrowing{cast == Cast::explicitly && type.is_primitive() ? type.primitive : Kind::null};
  if (syntax.form == Form::unary && narrowing) return convert(unary(syntax, narrowing), type, cast, syntax);
  if (syntax.form != Form::binary) return convert(borrow(syntax), type, cast, syntax);
  const bool is_sum = syntax.text == "+";
  return convert(is_sum ? sum(syntax, type.is_string(), narrowing) : binary(syntax, narrowing), type, cast,
                 syntax);
}

const Node* Compiler::condition(const Syntax& syntax) {
  const Expression expression = borrow(syntax);
  return expression.type.is_def() ? expression.node
                                  : convert(expression, {Kind::boolean}, Cast::implicitly, syntax).node;
}

/// Gives the two results of `?:` one type, where their use does not name one.
void Compiler::unify(Expression& first, Expression& second, const Syntax& at) {
  Type common;
  if (first.type == second.type || (is_null_constant(second) && !first.type.is_primitive())) {
    common = first.type;
  } else if (is_null_constant(first) && !second.type.is_primitive()) {
    common = second.type;
  } else if (first.type.is_primitive() && second.type.is_primitive() && is_number(first.type.primitive) &&
             is_number(second.type.primitive)) {
    common = {promoted(first.type.primitive, second.type.primitive)};
  }
  first = convert(first, common, Cast::implicitly, at);
  second = convert(second, common, Cast::implicitly, at);
}

Expression Compiler::conditional(const Syntax& syntax, const Type* wanted, Cast cast) {
  const Node* test = condition(syntax[0]);
  Expression first = wanted != nullptr ? borrow_as(syntax[1], *wanted, cast) : borrow(syntax[1]);
  Expression second = wanted != nullptr ? borrow_as(syntax[2], *wanted, cast) : borrow(syntax[2]);
  unify(first, second, syntax);
  Expression result = computed(
      first.type, [test, yes = first.operand(), no = second.operand()](Frame frame) -> Result<Value> {
        const Result<bool> truth = test->test(frame);
        if (!truth) return truth.error();
        return *truth ? yes(frame) : no(frame);
      });
  result.borrowed = first.borrowed || second.borrowed;
  return result;
}

Expression Compiler::elvis(const Syntax& syntax, const Type* wanted, Cast cast) {
  if (wanted != nullptr && wanted->is_primitive())
    refuse(syntax, {"Elvis operator cannot return primitives"});
  Expression first = wanted != nullptr ? borrow_as(syntax[0], *wanted, cast) : borrow(syntax[0]);
  Expression second = wanted != nullptr ? borrow_as(syntax[1], *wanted, cast) : borrow(syntax[1]);
  // Only a literal: much that is folded here is no constant to Elasticsearch.
  if (first.constant() != nullptr && syntax[0].children.empty())
    refuse(syntax, {"Extraneous elvis operator. LHS is a constant."});
  unify(first, second, syntax);
  Expression result =
      computed(first.type, [preferred = first.path, fallback = second.operand()](Frame frame) {
        const Result<Value> value = preferred(frame);
        return value->is_null() ? fallback(frame) : value;
      });
  result.borrowed = first.borrowed || second.borrowed;
  return result;
}

}  // namespace sluice::painless
