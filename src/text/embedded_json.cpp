#include "text/embedded_json.hpp"

#include "document/java.hpp"
#include "document/numbers.hpp"
#include "text/jackson_scanner.hpp"

namespace sluice::json {

Result<Value> read_embedded(Arena& arena, Value holder, bool strict, const ReadOptions& options) {
  const std::string_view text = java::to_string(arena, holder);
  const std::string_view trimmed = java_trim(text);
  if (trimmed.ends_with('}') || trimmed.ends_with(']')) {
    if (const Result<Value> value = read(arena, text, options)) return value;
  }

  JacksonScanner scanner(arena, text, options);
  const Result<std::string_view> plain = scanner.first_value();
  if (!plain) return plain.error();
  if (strict) {
    if (const Result<bool> more = scanner.has_more(); !more || *more) {
      return fail_because(more.error(), arena, errors::illegal_argument,
                          "The input {} is not valid JSON and the strict_json_parsing parameter is true",
                          text);
    }
  }
  return plain->empty() ? Result<Value>(Value{}) : read(arena, *plain, options);
}

}  // namespace sluice::json
