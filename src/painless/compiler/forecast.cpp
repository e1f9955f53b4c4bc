#include "painless/compiler/forecast.hpp"

#include <algorithm>

#include "painless/runtime/type.hpp"

namespace sluice::painless {
namespace {

constexpr Shapes bit(unsigned shape) { return Shapes{1} << shape; }

constexpr Shapes all = ~Shapes{0};
constexpr Shapes nulls = kinds_of(Kind::null);
constexpr Shapes objects = kinds_of(Kind::object);
constexpr Shapes strings = all << Shape::first_string;
constexpr Shapes lists = bit(Shape::empty_list) | kinds_of(Kind::list);
constexpr Shapes maps = bit(Shape::empty_map) | kinds_of(Kind::map);
constexpr Shapes empty_containers = bit(Shape::empty_list) | bit(Shape::empty_map);
constexpr Shapes containers = lists | maps;

// Bounds the recursion through functions that call one another.
constexpr std::size_t deepest_call = 3;

bool is_subject(const Syntax& syntax, const Subject& subject) {
  if (!subject.is_entry) return syntax.form == Form::name && syntax.text == subject.variable;
  const bool reads_value = (syntax.form == Form::method_call && syntax.text == "getValue") ||
                           (syntax.form == Form::field && syntax.text == "value");
  return reads_value && syntax.children.size() == 1 && is_subject(syntax[0], {subject.variable});
}

/// Whether it calls a function with the subject alone.
bool passes_on(const Syntax& syntax, const Subject& subject) {
  return syntax.form == Form::call && syntax.children.size() == 1 && is_subject(syntax[0], subject);
}

bool takes_anything(const Syntax& variable) {
  const Syntax& type = variable[0];
  return !type.present() || (type.dimensions == 0 && (type.text == "def" || type.text == "Object"));
}

Verdicts as_verdicts(Truths truths) { return {truths.yes | truths.no, truths.yes}; }

Truths emptiness(Shapes among) {
  const Shapes empty = empty_containers | bit(Shape::first_string);
  return {among & empty, among & ~empty};
}

Truths of_instance_test(const Syntax& type_syntax) {
  const std::optional<Type> type = Type::find(type_syntax.text);
  if (!type || type_syntax.dimensions > 0) return {};
  const std::uint32_t kinds = TypeTest(*type).kinds();
  Shapes passing = kinds & (bit(static_cast<unsigned>(Kind::object)) - 1);
  if ((kinds & kinds_of(Kind::string)) != 0) passing |= strings;
  if ((kinds & kinds_of(Kind::list)) != 0) passing |= bit(Shape::empty_list);
  if ((kinds & kinds_of(Kind::map)) != 0) passing |= bit(Shape::empty_map);
  return {passing, ~passing & ~objects};
}

/// The shapes for which it is the subject, or a cast of it that does nothing.
Shapes stands_for(const Syntax& syntax, const Subject& subject) {
  if (is_subject(syntax, subject)) return all;
  const bool is_cast = syntax.form == Form::cast && is_subject(syntax[1], subject);
  return is_cast ? of_instance_test(syntax[0]).yes & (containers | strings) : 0;
}

/// The shapes for which it calls that method of the subject.
Shapes asks(const Syntax& syntax, std::string_view method, const Subject& subject) {
  const bool is_call =
      syntax.form == Form::method_call && syntax.text == method && syntax.children.size() == 1;
  return is_call ? stands_for(syntax[0], subject) : 0;
}

/// The shapes for which it removes those of the subject's members for which the function is true.
Shapes prunes_with(const Syntax& syntax, std::string_view function, const Subject& subject) {
  if (syntax.form != Form::method_call || syntax.text != "removeIf" || syntax.children.size() != 2) return 0;
  const Syntax& predicate = syntax[1];
  const Syntax* named = predicate.form == Form::lambda ? forwarded_call(predicate) : nullptr;
  if (predicate.form == Form::reference && predicate[0].text == "this") named = &predicate;
  if (named == nullptr || named->text != function) return 0;
  return (stands_for(syntax[0], subject) & lists) | (asks(syntax[0], "values", subject) & maps);
}

Truths equality_with(const Syntax& literal) {
  if (literal.form == Form::word && literal.text == "null") return {nulls, ~nulls};
  if (literal.form == Form::list && literal.children.empty())
    return {bit(Shape::empty_list), ~bit(Shape::empty_list) & ~objects};
  if (literal.form == Form::map && literal.children.empty())
    return {bit(Shape::empty_map), ~bit(Shape::empty_map) & ~objects};
  if (literal.form != Form::string || literal.text.contains('\\')) return {};
  const std::string_view text = literal.text.substr(1, literal.text.size() - 2);
  const Shapes alike = bit(Shape::of(text));
  return {text.empty() ? alike : 0, ~alike};
}

Truths of_method(const Syntax& call, const Subject& subject) {
  if (call.text == "isEmpty") return emptiness(asks(call, "isEmpty", subject) & (containers | strings));
  if (call.text != "equals" || call.children.size() != 2 || !is_subject(call[0], subject)) return {};
  const Truths equal = equality_with(call[1]);
  return {equal.yes & ~nulls, equal.no & ~nulls};  // on a null, the call fails
}

}  // namespace

const Syntax* forwarded_call(const Syntax& lambda) {
  if (lambda[0].children.size() != 1 || lambda[0][0][0].present() || lambda[1].children.size() != 1)
    return nullptr;
  const Syntax& body = lambda[1][0];
  return passes_on(body, {lambda[0][0].text}) ? &body : nullptr;
}

Forecaster::Forecaster(const Syntax& script, Value params) : params_(script, params) {
  for (const Syntax& function : script.children) {
    if (function.form == Form::function && function[1].children.size() == 1)
      functions_.emplace(function.text, KnownFunction{&function});
  }
}

Truths Forecaster::of_equality(const Syntax& comparison, const Subject& subject) {
  const Syntax& left = comparison[0];
  const Syntax& right = comparison[1];
  if (is_subject(left, subject)) return equality_with(right);
  if (is_subject(right, subject)) return equality_with(left);
  if (right.form != Form::number || right.text != "0") return {};
  if (left.form == Form::field && left.text == "length")
    return emptiness(stands_for(left[0], subject) & lists);
  return emptiness((asks(left, "size", subject) & containers) | (asks(left, "length", subject) & strings));
}

/// Whether a literal list, or one of the params, contains the subject.
Truths Forecaster::of_membership(const Syntax& list) const {
  Truths any{0, ~objects};
  const auto add = [&](Truths equal) { any = {any.yes | equal.yes, any.no & equal.no}; };
  if (list.form == Form::list) {
    for (const Syntax& item : list.children) {
      if (item.form > Form::word) return {};  // it may have an effect
      add(equality_with(item));
    }
    return any;
  }
  const std::optional<Value> items = params_.value_of(list);
  if (!items || !items->is_list()) return {};
  for (const Value item : items->as_list()) {
    const Shapes alike = bit(Shape::of(item));
    add({alike & (nulls | bit(Shape::first_string)), ~alike});
  }
  return any;
}

Truths Forecaster::of_condition(const Syntax& condition, const Subject& subject) {
  const auto negated = [](Truths truths) { return Truths{truths.no, truths.yes}; };
  switch (condition.form) {
    case Form::word: return {condition.text == "true" ? all : 0, condition.text == "false" ? all : 0};
    case Form::unary: return condition.text == "!" ? negated(of_condition(condition[0], subject)) : Truths{};
    case Form::instance_of:
      return is_subject(condition[0], subject) ? of_instance_test(condition[1]) : Truths{};
    case Form::method_call:
      if (condition.text == "contains" && condition.children.size() == 2 && is_subject(condition[1], subject))
        return of_membership(condition[0]);
      return of_method(condition, subject);
    case Form::call: return of_call(condition, subject).returned;
    case Form::binary:
      if (condition.text == "==") return of_equality(condition, subject);
      return condition.text == "!=" ? negated(of_equality(condition, subject)) : Truths{};
    case Form::logical: {
      // "a && b" is "!(!a || !b)".
      const auto as_alternative = [&](Truths truths) {
        return condition.text == "||" ? truths : negated(truths);
      };
      Truths any{0, all};
      for (const Syntax& operand : condition.children) {
        const Truths truths = as_alternative(of_condition(operand, subject));
        any = {any.yes | (any.no & truths.yes), any.no & truths.no};
      }
      return as_alternative(any);
    }
    default: return {};
  }
}

Forecaster::Endings Forecaster::of_call(const Syntax& call, const Subject& subject) {
  return passes_on(call, subject) ? endings_of(call.text) : Endings{};
}

Forecaster::Endings Forecaster::endings_of(std::string_view function_name) {
  const auto found = functions_.find(function_name);
  if (found == functions_.end()) return {};
  KnownFunction& function = found->second;
  const Syntax& syntax = *function.syntax;
  const bool converts_result =
      !takes_anything(syntax) && syntax[0].text != "boolean" && syntax[0].text != "void";
  if (!function.forecast && !converts_result && depth_ < deepest_call) {
    function.forecast = true;
    ++depth_;
    function.endings = of_routine(syntax[1][0], syntax[2], false);
    --depth_;
    if (syntax[0].text == "void") function.endings.returned = {};
  }
  return function.endings;
}

Forecaster::Endings Forecaster::of_routine(const Syntax& parameter, const Syntax& body, bool takes_entry) {
  Endings endings;
  if (takes_anything(parameter))
    endings.fell_through = run(body, {parameter.text, takes_entry}, all, true, endings);
  return endings;
}

Verdicts Forecaster::of_predicate(const Syntax& lambda, bool takes_entry) {
  return as_verdicts(of_routine(lambda[0][0], lambda[1], takes_entry).returned);
}

Verdicts Forecaster::of_function(std::string_view name) { return as_verdicts(endings_of(name).returned); }

Recursion Forecaster::recursion_of(std::string_view function_name) {
  // With an answer for a number, it is known to take anything and to give a boolean.
  if (!includes(of_function(function_name).known, Shape::of(0)) || !function_only_prunes(function_name))
    return {};
  const Syntax& function = *functions_.at(function_name).syntax;
  Recursion recursion;
  for (const Shapes kind : {lists, maps}) {
    Endings endings{.awaited_pruner = function_name};
    run(function[2], {function[1][0].text}, kind, true, endings);
    if (!endings.awaited_pruner.empty() || as_verdicts(endings.returned).known != kind) continue;
    recursion = {recursion.shapes | kind, recursion.answers | endings.returned.yes};
  }
  return recursion;
}

Shapes Forecaster::idle_in(const Syntax& for_each) {
  if (!takes_anything(for_each[0])) return 0;
  Endings endings;
  const Shapes fell_through = run(for_each[2], {for_each[0].text}, all, false, endings);
  return fell_through | endings.continued;
}

const Syntax* Forecaster::sole_call_in(const Syntax& for_each, Kind kind) {
  const Shapes shapes = kind == Kind::map ? maps : lists;
  Endings endings{.awaited_call = nullptr};
  const bool falls_through =
      takes_anything(for_each[0]) && run(for_each[2], {for_each[0].text}, shapes, false, endings) == shapes;
  return falls_through ? *endings.awaited_call : nullptr;
}

/// Whether the statement is the effect that the endings await. It may turn a full container into an empty
/// one, so both must have come this way.
bool Forecaster::take_awaited(const Syntax& statement, const Subject& subject, Shapes live,
                              Endings& endings) {
  if (live != lists && live != maps) return false;
  if (endings.awaited_call == nullptr && passes_on(statement, subject)) {
    endings.awaited_call = &statement;
    return true;
  }
  if (endings.awaited_pruner.empty() ||
      (live & ~prunes_with(statement, endings.awaited_pruner, subject)) != 0)
    return false;
  endings.awaited_pruner = {};
  return true;
}

/// Returns those of the `live` shapes that go on to the next statement.
Shapes Forecaster::run(const Syntax& statement, const Subject& subject, Shapes live, bool last,
                       Endings& endings) {
  if (live == 0) return 0;
  if (statement.form == Form::if_chain) return run_if_chain(statement, subject, live, last, endings);
  if (statement.form == Form::block) {
    for (const Syntax& inner : statement.children)
      live = run(inner, subject, live, last && &inner == &statement.children.back(), endings);
    return live;
  }
  if (!last && take_awaited(statement, subject, live, endings)) return live;
  if (statement.form == Form::jump && statement.text == "continue") endings.continued |= live;
  if (statement.form == Form::call && !last) {
    const Endings called = of_call(statement, subject);
    return live & (called.left | called.fell_through);
  }
  if (statement.form == Form::return_value || last) {
    const Syntax& value = statement.form == Form::return_value ? statement[0] : statement;
    const Truths truths = of_condition(value, subject);
    endings.returned = {endings.returned.yes | (live & truths.yes), endings.returned.no | (live & truths.no)};
    endings.left |= live & (value.present() ? truths.yes | truths.no : all);
  }
  return 0;
}

Shapes Forecaster::run_if_chain(const Syntax& chain, const Subject& subject, Shapes live, bool last,
                                Endings& endings) {
  Shapes going_on = 0;
  for (std::size_t index = 0; index + 1 < chain.children.size(); index += 2) {
    const Truths truths = of_condition(chain[index], subject);
    going_on |= run(chain[index + 1], subject, live & truths.yes, last, endings);
    live &= truths.no;
  }
  return going_on |
         (chain.children.size() % 2 == 1 ? run(chain.children.back(), subject, live, last, endings) : live);
}

bool Forecaster::is_order_free(const Syntax& lambda_or_loop) {
  std::vector<std::string_view> locals;
  if (lambda_or_loop.form != Form::for_each) return only_prunes(lambda_or_loop, locals);
  const Syntax& body = lambda_or_loop[2];
  locals.push_back(lambda_or_loop[0].text);
  return !contains_form(body, Form::return_value) && only_prunes(body, locals);
}

bool Forecaster::function_only_prunes(std::string_view name) {
  const auto found = functions_.find(name);
  if (found == functions_.end() || depth_ == deepest_call)
    return found != functions_.end() && found->second.being_checked;
  KnownFunction& function = found->second;
  if (std::exchange(function.being_checked, true)) return true;
  std::vector<std::string_view> locals;
  ++depth_;
  const bool result = only_prunes(*function.syntax, locals);
  --depth_;
  function.being_checked = false;
  return result;
}

bool Forecaster::only_prunes(const Syntax& syntax, std::vector<std::string_view>& locals) {
  static constexpr std::string_view harmless_methods[] = {"contains", "entrySet", "equals",  "forEach",
                                                          "getKey",   "getValue", "isEmpty", "length",
                                                          "removeIf", "size",     "trim",    "values"};
  if (prune_checks_left_ == 0) return false;
  --prune_checks_left_;
  if (params_.value_of(syntax)) return true;
  switch (syntax.form) {
    case Form::name: return std::ranges::contains(locals, syntax.text);
    case Form::variable: locals.push_back(syntax.text); break;
    case Form::jump: return syntax.text == "continue";
    case Form::reference: return syntax[0].text == "this" && function_only_prunes(syntax.text);
    case Form::call:
      if (syntax.children.size() != 1 || !function_only_prunes(syntax.text)) return false;
      break;
    case Form::method_call:
      if (!std::ranges::contains(harmless_methods, syntax.text)) return false;
      break;
    case Form::assignment:
    case Form::prefix:
    case Form::postfix:
    case Form::throw_value: return false;
    default: break;
  }
  for (const Syntax& child : syntax.children) {
    if (!only_prunes(child, locals)) return false;
  }
  return true;
}

}  // namespace sluice::painless
