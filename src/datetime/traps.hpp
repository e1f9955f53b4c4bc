#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "datetime/named_formats.hpp"

namespace sluice::datetime {

enum class Use : std::uint8_t { parsing, printing };

struct Trap {
  /// A short stable name, such as "week-year".
  std::string_view rule;
  std::string message;
};

/// Each well-known mistake in a compiled format: one that is valid, but seldom what was meant.
std::vector<Trap> find_traps(std::string_view format, std::span<const Layouts> alternatives, Use use);

}  // namespace sluice::datetime
