#pragma once

#include <cstdint>
#include <string_view>

#include "document/status.hpp"

namespace sluice {

/// Reads a size such as `10mb` or `1.5 KB`, with Elasticsearch's rules and messages.
Result<std::int64_t> parse_byte_size(Arena& arena, std::string_view text);

}  // namespace sluice
