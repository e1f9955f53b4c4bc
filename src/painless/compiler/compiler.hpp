#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "painless/compiler/expression.hpp"
#include "painless/compiler/forecast.hpp"
#include "painless/compiler/map_view.hpp"
#include "painless/compiler/scope.hpp"
#include "painless/purpose.hpp"
#include "painless/runtime/operator_faults.hpp"
#include "painless/syntax/stack_guard.hpp"
#include "painless/syntax/syntax.hpp"

namespace sluice::painless {

/// Checks the types of a syntax tree and turns it into closures, in one pass. Its methods throw SyntaxError.
/// The closures lie in the arena and view the source.
class Compiler {
 public:
  Compiler(const Syntax& script, Purpose purpose, Value params, Arena& arena, const Limits& limits);

  /// The routine takes `ctx` and `params`.
  Routine compile_script();
  /// Where each statement starts, in no order.
  std::vector<std::size_t> take_statement_offsets() { return std::move(statement_offsets_); }

 private:
  using Syntaxes = std::span<const Syntax>;

  struct UserFunction {
    const Syntax* syntax;
    Routine* routine;
    Type result;
    std::vector<Type> parameters;
  };
  /// Where an assignment stores. A receiver and a key that are read too are first put in slots.
  struct Target;

  // compiler.cpp
  [[noreturn]] static void refuse(const Syntax& at, std::initializer_list<std::string_view> message);
  static Type type_of(const Syntax& type);
  void declare_function(const Syntax& function);
  void declare_parameters(const Syntax& parameters);
  void compile_body(Routine& routine, const Syntax& body);
  /// May be borrowed: for uses that only read it, or that keep it in a variable.
  Expression borrow(const Syntax& syntax);
  Expression own(const Expression& expression);
  Expression value(const Syntax& syntax) { return own(borrow(syntax)); }
  /// For what was read out of a variable or a container that may be borrowed.
  Expression as_borrowed(const Expression& expression);
  Expression from_path(const FieldPath& path, const Type& type);
  Expression constant(Value value, const Type& type = {});
  Expression in_slot(Slot slot, const Type& type) { return from_path({{.slot = slot}}, type); }
  Expression variable(const Syntax& name);
  /// Runs at load, for an expression that depends on nothing. Nothing if it fails.
  std::optional<Value> evaluate_now(const Expression& expression);

  // weights.cpp
  /// Adds one node, without its children, to the weight of the code that is being compiled.
  void weigh(const Syntax& syntax);
  std::size_t take_heavy_weight();
  /// The code, which counts the weight so far as work if that is heavy.
  const Statement* weighed(const Statement* code);
  const Node* weighed(const Node* code);

  // literals.cpp
  Expression number(const Syntax& syntax);
  Expression literal(const Syntax& syntax);
  Expression pattern(const Syntax& syntax);
  Expression collection(const Syntax& syntax);
  static bool is_constant_data(const Syntax& syntax);
  static bool has_table(const Syntax& syntax);
  Value constant_data(const Syntax& syntax);
  Expression array(const Syntax& syntax);
  Expression new_array(const Syntax& syntax);

  // conversions.cpp
  Expression borrow_as(const Syntax& syntax, const Type& type, Cast cast = Cast::implicitly);
  Expression convert(const Expression& from, const Type& to, Cast cast, const Syntax& at);
  const Node* condition(const Syntax& syntax);
  Expression conditional(const Syntax& syntax, const Type* wanted, Cast cast);
  Expression elvis(const Syntax& syntax, const Type* wanted, Cast cast);
  void unify(Expression& first, Expression& second, const Syntax& at);

  // operators.cpp
  Expression unary(const Syntax& syntax, Narrowing narrowing = {});
  Expression binary(const Syntax& syntax, Narrowing narrowing = {});
  /// Where a String is wanted, the last `+` joins its operands even if both turn out to be numbers.
  Expression sum(const Syntax& syntax, bool wants_string, Narrowing narrowing);
  Expression arithmetic(std::string_view symbol, const Expression& left, const Expression& right,
                        const Syntax& at, Narrowing narrowing);
  Expression concatenation(const std::vector<Operand>& pieces);
  Expression regex_match(const Syntax& syntax);

  // conditions.cpp
  Expression logical(const Syntax& syntax);
  Expression negation(const Syntax& syntax);
  Expression equality(const Syntax& syntax);
  Expression as_asked_for_equality(const Expression& expression, const Syntax& syntax);
  Expression instance_of(const Syntax& syntax);
  /// `[constants].contains(x)`
  static bool is_membership_test(const Syntax& call);
  Expression membership(const Syntax& call);

  // fields.cpp
  /// The class that a chain of names such as `Map.Entry` stands for, if it stands for one.
  [[nodiscard]] std::optional<Type> named_class(const Syntax& syntax) const;
  const Property* property(std::string_view name, const Syntax& at, bool stored);
  static Type property_type(const Type& receiver, const Property& property, const Syntax& at);
  Expression read_property(const Expression& receiver, const Property* property, const Syntax& at);
  Expression field(const Syntax& syntax);
  Expression index(const Syntax& syntax);
  static Type element_type(const Type& receiver, const Syntax& at);
  Expression read_index(const Expression& receiver, const Expression& key, const Syntax& at);

  // assignments.cpp
  Target target(const Syntax& syntax);
  Expression store(const Target& target, const Expression& value, const Syntax& at);
  Expression assignment(const Syntax& syntax);
  bool is_declared_def(const Syntax& syntax);
  Expression update(const Syntax& syntax);
  Expression as_updated(const Expression& result, const Expression& old, const Syntax& at);

  // calls.cpp
  Expression call(const Syntax& syntax);

  Expression static_call(const Type& owner, Role role, std::string_view name, Syntaxes arguments,
                         const Syntax& at);
  Expression argument(const Syntax& syntax, const JavaType* parameter);
  static const Member* require_method(const Type& receiver, const Selector* selector, const Syntax& call);

  // method_calls.cpp
  Expression method_call(const Syntax& syntax);

  // lambdas.cpp
  Expression lambda(const Syntax& syntax);
  Expression reference(const Syntax& syntax);
  /// To the script's own functions that have the name in `syntax`.
  Expression function_reference(const Syntax& syntax);

  // statements.cpp
  /// The last statement of a routine returns its value.
  const Statement* statement(const Syntax& syntax, bool last = false);
  const Statement* block(const Syntax& syntax, bool last = false);
  const Statement* sequence(const std::vector<const Statement*>& statements);
  const Statement* store_then(Flow flow, Slot slot, const Expression& value, std::size_t offset);
  const Statement* declaration(const Syntax& variable);
  const Statement* evaluation(const Expression& expression, std::size_t offset);
  Expression returned(const Syntax& value);
  const Statement* return_value(const Syntax& value, std::size_t offset);
  const Statement* throw_value(const Syntax& syntax);
  const Statement* try_block(const Syntax& syntax, bool last);

  // branches.cpp
  const Statement* if_chain(const Syntax& syntax, bool last);

  // loops.cpp
  const Statement* loop(const Syntax& syntax);
  const Statement* for_each(const Syntax& syntax);

  // pruning.cpp
  /// `map.values().removeIf(...)` and its like.
  std::optional<Expression> pruning(const Syntax& call);
  /// The script's function of that name, or a quicker equal if it prunes a whole tree.
  const Function* with_recursion(const Function& function, std::string_view name);
  [[nodiscard]] std::optional<MapView> map_view(const Syntax& call) const;

  template <class Closure>
  Expression computed(const Type& type, Closure closure) {
    return {arena_.make<ValueNode<Closure>>(std::move(closure)), type};
  }
  template <class Closure>
  Expression tested(Closure closure) {
    return {arena_.make<TestNode<Closure>>(std::move(closure)), {Kind::boolean}};
  }
  template <class Closure>
  const Statement* performed(Closure closure) {
    return arena_.make<StatementNode<Closure>>(std::move(closure));
  }
  /// A copy that lasts as long as the closures.
  template <class T>
  std::span<const T> keep(const std::vector<T>& items) {
    T* kept = arena_.allocate_array<T>(items.size());
    std::uninitialized_copy(items.begin(), items.end(), kept);
    return {kept, items.size()};
  }

  const Syntax& script_;
  Arena& arena_;
  const Limits& limits_;
  Forecaster forecaster_;
  /// Whether any variable may hold a borrowed value.
  bool borrows_;
  Purpose purpose_;
  Scope* scope_ = nullptr;
  Scope* script_scope_ = nullptr;
  std::map<std::pair<std::string_view, std::size_t>, UserFunction> functions_;
  std::vector<std::size_t> statement_offsets_;
  /// The work of the code that has been compiled and that nothing counts yet.
  std::size_t weight_ = 0;
  StackGuard stack_;
};

}  // namespace sluice::painless
