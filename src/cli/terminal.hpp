#pragma once

#include <cstddef>

#include "sluice/printable.hpp"

namespace sluice::cli {

[[nodiscard]] bool output_is_terminal();
/// On a terminal, unless NO_COLOR is set or TERM is dumb; anywhere, if CLICOLOR_FORCE is set.
[[nodiscard]] bool wants_colour();
/// Zero unless standard output is a terminal.
[[nodiscard]] std::size_t output_width();

}  // namespace sluice::cli
