#pragma once

#include <optional>
#include <string_view>

#include "regex/char_set.hpp"
#include "regex/syntax.hpp"

namespace sluice::regex {

/// A POSIX class such as "alpha", or "word", in lower case.
std::optional<CharSet> posix_set(std::string_view name, bool beyond_ascii);

/// What \d, \W and the like stand for; nothing for another letter.
std::optional<CharSet> shorthand_set(char letter, Dialect dialect, bool beyond_ascii);

/// What \p{name} stands for. `beyond_ascii` matters only to Java's POSIX names.
std::optional<CharSet> property_set(std::string_view name, Dialect dialect, bool beyond_ascii);

}  // namespace sluice::regex
