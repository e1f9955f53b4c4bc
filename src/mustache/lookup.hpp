#pragma once

#include "mustache/syntax.hpp"
#include "mustache/template.hpp"

namespace sluice::mustache {

inline constexpr ErrorType render_error{"com.github.mustachejava.MustacheException", &errors::runtime};

/// The item of a section that is being rendered, within those of the sections around it.
struct Frame {
  Value item;
  const Frame* outer;
};

/// A missing name gives null, and a set a list. Fails only for an index that is out of range.
Result<Value> look_up(const Name& name, const Scope& scope);
/// Searches the frames first, from the innermost out.
Result<Value> look_up(const Name& name, const Frame* frame, const Scope& scope);

}  // namespace sluice::mustache
