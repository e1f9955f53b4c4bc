#pragma once

#include <optional>

#include "document/value.hpp"
#include "painless/syntax/syntax.hpp"

namespace sluice::painless {

/// What `params.a.b` is in every run, for a script that can neither change its params nor hand them on.
class FixedParams {
 public:
  FixedParams(const Syntax& script, Value params);

  /// Nothing for any other expression, and in any other script.
  [[nodiscard]] std::optional<Value> value_of(const Syntax& path) const;

 private:
  [[nodiscard]] bool only_looks(const Syntax& syntax) const;

  std::optional<Value> params_;
};

}  // namespace sluice::painless
