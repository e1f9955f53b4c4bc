#pragma once

#include <cstddef>
#include <string_view>

#include "document/status.hpp"
#include "document/text.hpp"

namespace sluice::json {

inline constexpr ErrorType syntax_error{"org.elasticsearch.xcontent.XContentParseException",
                                        &errors::illegal_argument};

struct ReadOptions {
  std::size_t nesting = 1000;
  /// The last one wins; otherwise a repeated key is an error.
  bool duplicate_keys = false;
  /// Members that the outermost map has room for before it must grow.
  std::size_t top_capacity = 16;
};

/// A copy in the arena, followed by the slack that the reader may look at.
[[nodiscard]] std::string_view padded_copy(Arena& arena, std::string_view text);

/// Reads one JSON value from a padded copy. Strings without escapes are views of it.
/// An error's message starts with `[line:column]`.
Result<Value> read_padded(Arena& arena, std::string_view padded, const ReadOptions& options = {});

inline Result<Value> read(Arena& arena, std::string_view text, const ReadOptions& options = {}) {
  return read_padded(arena, padded_copy(arena, text), options);
}

/// Appends compact JSON, with members in the order of insertion. An object appears as its stored form.
/// Throws LimitExceeded on a cycle.
void write(Text& out, Value value);

/// Appends the inside of a JSON string, without the quotes.
void write_escaped(Text& out, std::string_view text);

}  // namespace sluice::json
