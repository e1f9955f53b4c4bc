#pragma once

#include "painless/runtime/access.hpp"
#include "painless/runtime/node.hpp"
#include "painless/runtime/type.hpp"

namespace sluice::painless {

/// A compiled expression, and what the compiler knows about it.
struct Expression {
  const Node* node = nullptr;
  Type type{};
  /// The same, in a form that another closure can embed.
  FieldPath path{{node}};
  /// It may be a list or map that all runs share. See sharing.hpp.
  bool borrowed = false;

  [[nodiscard]] Operand operand() const { return path.steps.empty() ? path.root : Operand{node}; }
  /// Null unless its value is known at load.
  [[nodiscard]] const Value* constant() const { return path.steps.empty() ? path.root.constant : nullptr; }
};

}  // namespace sluice::painless
