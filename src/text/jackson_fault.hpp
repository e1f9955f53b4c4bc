#pragma once

#include <cstddef>
#include <string_view>

#include "document/status.hpp"

// The parts of Jackson's messages. Many pipelines try json on every line and ignore its failure, so each is
// an object that is spelled out only if the message is read.
namespace sluice::json {

/// `[Source: (String)"..."; line: 1, column: 4]`
Value describe_place(Arena& arena, std::string_view text, std::size_t offset);
/// `'a' (code 97)`
Value describe_character(Arena& arena, std::string_view text, std::size_t offset);
/// Jackson's exception, with the message of `what` and its place, as the cause of Elasticsearch's.
Status jackson_failure(Arena& arena, std::string_view text, std::size_t offset, Status what);

inline constexpr ErrorType jackson_parse{"com.fasterxml.jackson.core.JsonParseException", &errors::exception};
inline constexpr ErrorType jackson_end{"com.fasterxml.jackson.core.io.JsonEOFException", &jackson_parse};

}  // namespace sluice::json
