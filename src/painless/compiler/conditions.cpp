#include <algorithm>

#include "painless/compiler/compiler.hpp"
#include "painless/compiler/screened.hpp"
#include "painless/runtime/arithmetic.hpp"

// Most conditions ask one question of one field. Each such question is a single closure that walks the path
// itself.
namespace sluice::painless {
namespace {

/// `glance` answers for small values. `ask` gives the same for any value, and counts its work.
template <class Glance, class Ask>
auto asking(const FieldPath& path, Glance glance, Ask ask) {
  return Screened(path, glance, [path, ask](Frame frame) -> Result<bool> {
    const Result<Value> value = path(frame);
    if (!value) [[unlikely]]
      return value.error();
    return ask(frame.context, *value);
  });
}

template <class Glance>
auto asking(const FieldPath& path, Glance glance) {
  return asking(path, glance, [glance](Context& /*context*/, Value value) { return glance(value); });
}

/// `==` with a constant, where that needs no conversion.
std::optional<bool> plainly_equal(Value value, Value constant) {
  if (value.is_integral() && constant.is_integral()) return value.as_integer() == constant.as_integer();
  if (value.is_null() || (value.is_boolean() && constant.is_boolean())) return value.is_identical(constant);
  return std::nullopt;
}

struct NullTest {
  FieldPath path;
  bool wanted;

  Result<bool> operator()(Frame frame) const {
    const Result<Value> value = path(frame);
    return value ? Result<bool>(value->is_null() == wanted) : value.error();
  }
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const {
    return wanted ? path.screen(builder, no, yes, nullptr) : path.screen(builder, yes, no, nullptr);
  }
};

/// `&&` or `||`
struct Junction {
  std::span<const Node* const> leading;
  const Node* last;
  bool decisive;

  Result<bool> operator()(Frame frame) const {
    for (const Node* operand : leading) {
      const Result<bool> truth = operand->test(frame);
      if (!truth || *truth == decisive) return truth;
    }
    return last->test(frame);
  }
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const {
    const Probe* rest = last->screen(builder, yes, no);
    for (std::size_t left = leading.size(); left > 0; --left)
      rest = decisive ? leading[left - 1]->screen(builder, yes, rest)
                      : leading[left - 1]->screen(builder, rest, no);
    return rest;
  }
};

struct Negation {
  const Node* operand;

  Result<bool> operator()(Frame frame) const {
    const Result<bool> truth = operand->test(frame);
    return truth ? Result<bool>(!*truth) : truth;
  }
  const Probe* screen(ScreenBuilder& builder, const Probe* yes, const Probe* no) const {
    return operand->screen(builder, no, yes);  // NOLINT(readability-suspicious-call-argument)
  }
};

/// Equals nothing that a script can hold.
struct Wrapper final : Object {
  static constexpr ObjectType object_type{
      "org.elasticsearch.ingest.ConditionalProcessor$UnmodifiableIngestData"};
  constexpr Wrapper() : Object(object_type) {}
};

bool is_read_from_ctx(const Syntax& syntax) {
  const bool reads = syntax.form == Form::field || syntax.form == Form::index ||
                     (syntax.form == Form::method_call && syntax.text == "get");
  return reads && (syntax[0].form == Form::name ? syntax[0].text == "ctx" : is_read_from_ctx(syntax[0]));
}

}  // namespace

// Elasticsearch hands a condition a new wrapper for each list or map that it reads from the document, and the
// wrapper has no `equals`. So `ctx.tags == []` is always false there, and pipelines have come to rely on
// that.
Expression Compiler::as_asked_for_equality(const Expression& expression, const Syntax& syntax) {
  if (purpose_ != Purpose::condition || !is_read_from_ctx(syntax)) return expression;
  return computed({}, [path = expression.path, wrapper = arena_.make<Wrapper>()](Frame frame) {
    const Result<Value> value = path(frame);
    return value->is_map() || (value->is_list() && !is_array(*value)) ? Result<Value>(wrapper) : value;
  });
}

Expression Compiler::logical(const Syntax& syntax) {
  std::vector<const Node*> operands;
  operands.reserve(syntax.children.size());
  for (const Syntax& operand : syntax.children) operands.push_back(condition(operand));
  const Node* last = operands.back();
  operands.pop_back();
  return tested(Junction{keep(operands), last, syntax.text == "||"});
}

Expression Compiler::negation(const Syntax& syntax) { return tested(Negation{condition(syntax[0])}); }

Expression Compiler::equality(const Syntax& syntax) {
  Expression left = borrow(syntax[0]);
  Expression right = borrow(syntax[1]);
  if (left.constant() != nullptr) std::swap(left, right);
  const bool wanted = syntax.text[0] == '=';
  const bool by_identity = syntax.text.size() == 3 && !left.type.is_primitive() && !right.type.is_primitive();

  if (const Value* known = right.constant()) {
    if (known->is_null()) return tested(NullTest{left.path, wanted});
    if (known->is_string() && !by_identity) {
      return tested(asking(left.path, [wanted, text = known->as_string()](Value value) {
        return (value.is_string() && bytes::equal(value.as_string(), text)) == wanted;
      }));
    }
    if (!by_identity) {
      const auto glance = [wanted, other = *known](Value value) {
        const std::optional<bool> equal = plainly_equal(value, other);
        return equal ? std::optional(*equal == wanted) : equal;
      };
      return tested(asking(left.path, glance, [wanted, other = *known](Context& context, Value value) {
        return loosely_equal(context, value, other) == wanted;
      }));
    }
  }
  left = as_asked_for_equality(left, syntax[0]);
  return tested([first = own(left).operand(), second = own(right).operand(), wanted,
                 by_identity](Frame frame) -> Result<bool> {
    const Result<Value> a = first(frame);
    const Result<Value> b = a ? second(frame) : a;
    if (!b) return b.error();
    return (by_identity ? a->is_identical(*b) : loosely_equal(frame.context, *a, *b)) == wanted;
  });
}

Expression Compiler::instance_of(const Syntax& syntax) {
  return tested(asking(borrow(syntax[0]).path, TypeTest(type_of(syntax[1]))));
}

bool Compiler::is_membership_test(const Syntax& call) {
  if (call.form != Form::method_call || call.text != "contains" || call.children.size() != 2 ||
      call[0].form != Form::list)
    return false;
  return std::ranges::all_of(
      call[0].children, [](const Syntax& item) { return item.form <= Form::word && is_constant_data(item); });
}

Expression Compiler::membership(const Syntax& call) {
  Map* members = Map::make(arena_, call[0].children.size());
  Shapes shapes = 0;
  for (const Syntax& item : call[0].children) {
    const Value member = constant_data(item);
    members->set(Key(member), true);
    shapes |= Shapes{1} << Shape::of(member);
  }
  const auto holds = [members, shapes](Value value) {
    return includes(shapes, Shape::of(value)) && members->contains(Key(value));
  };
  return tested(asking(
      borrow_as(call[1], {}).path,
      [holds](Value value) { return is_small(value) ? std::optional(holds(value)) : std::nullopt; },
      [holds, shapes](Context& context, Value value) {
        if (includes(shapes, Shape::of(value))) count_key(context, value);
        return holds(value);
      }));
}

}  // namespace sluice::painless
