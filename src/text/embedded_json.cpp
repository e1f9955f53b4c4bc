#include "text/embedded_json.hpp"

#include <algorithm>
#include <format>

#include "document/java.hpp"
#include "document/json_layout.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"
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

void write_embedded(Text& out, Value value, bool indented) {
  const std::size_t start = out.size();
  write_with(out, value, {.indented = indented, .java_order = true});
  const auto leads_four_bytes = [](char byte) { return static_cast<unsigned char>(byte) >= 0xF0U; };
  if (std::ranges::none_of(out.view().substr(start), leads_four_bytes)) return;

  const std::string_view written = out.arena().copy(out.view().substr(start));
  out.truncate(start);
  for (std::size_t at = 0; at < written.size();) {
    if (!leads_four_bytes(written[at])) {
      out.append(written[at++]);
      continue;
    }
    const std::uint32_t beyond = utf8::next(written, at) - 0x10000U;
    out.append(std::format(R"(\u{:X}\u{:X})", 0xD800U + (beyond >> 10U), 0xDC00U + (beyond & 0x3FFU)));
  }
}

}  // namespace sluice::json
