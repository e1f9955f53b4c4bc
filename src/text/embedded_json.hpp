#pragma once

#include "document/json.hpp"

namespace sluice::json {

/// Reads the JSON in a value's text as the json processor does: comments are allowed, blank text is null, and
/// failures have Jackson's messages. Unless `strict`, whatever follows the first value is ignored.
Result<Value> read_embedded(Arena& arena, Value holder, bool strict = true, const ReadOptions& options = {});

/// Writes JSON for a string to hold, as Elasticsearch does: maps in Java's order, and each character beyond
/// U+FFFF as an escaped surrogate pair.
void write_embedded(Text& out, Value value, bool indented = false);

}  // namespace sluice::json
