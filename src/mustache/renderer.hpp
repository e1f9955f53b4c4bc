#pragma once

#include <span>

#include "mustache/syntax.hpp"
#include "mustache/template.hpp"

namespace sluice::mustache {

/// The text lies in the source's arena, or is a view of one of its values.
Result<std::string_view> render_nodes(std::span<const Node> nodes, Escape escape, const Scope& scope);

}  // namespace sluice::mustache
