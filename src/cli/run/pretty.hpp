#pragma once

#include <string>
#include <string_view>

namespace sluice::cli {

/// Appends compact JSON with a member or an item on each line, and a last newline. Every digit is kept.
void append_pretty(std::string& out, std::string_view json);

}  // namespace sluice::cli
