#include "painless/compiler/fixed_params.hpp"

#include <algorithm>
#include <span>

#include "document/map.hpp"

namespace sluice::painless {

FixedParams::FixedParams(const Syntax& script, Value params) : params_(params) {
  if (!only_looks(script)) params_.reset();
}

std::optional<Value> FixedParams::value_of(const Syntax& path) const {
  if (path.form == Form::name && path.text == "params") return params_;
  if (path.form != Form::field || path.text == "empty") return std::nullopt;  // which means isEmpty()
  const std::optional<Value> parent = value_of(path[0]);
  const Value* member = parent && parent->is_map() ? parent->as_map().find(path.text) : nullptr;
  return member != nullptr ? std::optional(*member) : std::nullopt;
}

bool FixedParams::only_looks(const Syntax& syntax) const {
  if (const std::optional<Value> value = value_of(syntax)) return value->kind() < Kind::list;
  // A variable of that name, or a method reference on it.
  if (syntax.form != Form::field && syntax.text == "params") return false;
  std::span<const Syntax> rest = syntax.children;
  const bool stores =
      syntax.form == Form::assignment || syntax.form == Form::prefix || syntax.form == Form::postfix;
  if (stores && value_of(syntax[0])) return false;
  if (syntax.form == Form::method_call && syntax.text == "contains" && value_of(syntax[0]))
    rest = rest.subspan(1);
  return std::ranges::all_of(rest, [this](const Syntax& child) { return only_looks(child); });
}

}  // namespace sluice::painless
