#pragma once

#include "document/json.hpp"

namespace sluice::json {

/// Reads the JSON in a value's text as the json processor does: comments are allowed, blank text is null, and
/// failures have Jackson's messages. Unless `strict`, whatever follows the first value is ignored.
Result<Value> read_embedded(Arena& arena, Value holder, bool strict = true, const ReadOptions& options = {});

}  // namespace sluice::json
