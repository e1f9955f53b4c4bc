#pragma once

#include "painless/runtime/arithmetic.hpp"

// Elasticsearch links each operator to the types that it meets first, so its messages depend on earlier
// documents. These are the ones that it gives for a script's first document.
namespace sluice::painless {

/// Why the operator does not apply to these.
Status inapplicable(Context& context, Operator op, Value left, Value right);
/// The symbol is '+', '-' or '~'.
Status inapplicable(Context& context, char symbol, Value operand);

/// A cast that is one step with an operator on `def`: `(int) (a + b)` or `a += b`.
struct Narrowing {
  Kind to = Kind::null;
  bool to_left_kind = false;

  explicit operator bool() const { return to != Kind::null || to_left_kind; }

  /// The operator's result, unless the cast fails first or in its own words.
  [[nodiscard]] Result<Value> check(Context& context, Operator op, Value left, Value right,
                                    Result<Value> result) const;
};

}  // namespace sluice::painless
