#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "datetime/named_formats.hpp"

namespace sluice::datetime {

enum class Use : std::uint8_t { parsing, printing };

/// A sentence for each well-known mistake in a compiled format: one that is valid, but seldom what was meant.
std::vector<std::string> find_traps(std::string_view format, std::span<const Layouts> alternatives, Use use);

}  // namespace sluice::datetime
