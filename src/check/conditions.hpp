#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "check/fields.hpp"
#include "painless/syntax/syntax.hpp"

namespace sluice::checking {

struct Trap {
  const char* rule;
  std::string message;
  std::size_t offset;
  /// The one whose absence springs it.
  std::string field;
};

/// The further fields that are not null once an expression has given true, or false.
struct Outcomes {
  Fields if_true{};
  Fields if_false{};
};

/// Follows a condition through its tests for null, and adds a trap for each place where a null would fail it.
Outcomes examine_condition(const painless::Syntax& script, const Known& known, std::vector<Trap>& traps);

/// "a.b" for `ctx.a?.b`, `ctx['a'].b` or `ctx.a.get('b')`; empty for `ctx`; nothing for other expressions.
std::optional<std::string> field_of(const painless::Syntax& expression);

}  // namespace sluice::checking
