#pragma once

#include <string_view>

#include "regex/syntax.hpp"
#include "regex/tree.hpp"

namespace sluice::regex {

/// Reads a pattern of either dialect. In Ruby's, a group without a name captures only if the pattern refers
/// to groups by number. Throws SyntaxError.
Tree parse(std::string_view pattern, const Syntax& syntax);

}  // namespace sluice::regex
