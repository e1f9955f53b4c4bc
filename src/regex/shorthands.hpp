#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "regex/syntax.hpp"
#include "regex/tree.hpp"

namespace sluice::regex {

/// What `.`, `^` or `$` means in a dialect, under some flags.
Node metacharacter_node(char sign, Dialect dialect, unsigned flags);

/// What \b, \A, \R and the like mean; nothing for a letter that stands for a character or a class.
std::optional<Node> escape_node(char letter, Dialect dialect, unsigned flags);

/// Turns `body` into Ruby's (?~body): any text in which it matches nowhere.
void make_absence(Node& body);

/// Ruby's (?(group)then|otherwise). The parts are moved from.
void make_conditional(Node& result, std::uint32_t group, std::vector<Node>& then,
                      std::vector<Node>& otherwise);

/// The flag that a letter sets in (?i) and the like.
std::optional<unsigned> inline_flag(char letter, Dialect dialect);

}  // namespace sluice::regex
