#include "text/jackson_fault.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "document/java.hpp"
#include "document/json.hpp"
#include "document/object.hpp"
#include "document/utf8.hpp"

namespace sluice::json {
namespace {

template <class Write>
class Deferred final : public Object {
 public:
  static constexpr ObjectType object_type{"java.lang.CharSequence"};
  explicit Deferred(Write write) : Object(object_type), write_(write) {}
  void append_to(Text& out) const override { write_(out); }

 private:
  Write write_;
};

template <class Write>
Value deferred(Arena& arena, Write write) {
  return arena.make<Deferred<Write>>(write);
}

bool is_control(char32_t character) { return character < ' ' || (character >= 0x7F && character < 0xA0); }

/// Both count from one.
std::pair<std::size_t, std::size_t> line_and_column(std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  std::size_t start = 0;
  for (std::size_t at = 0; at < offset; ++at) {
    if (text[at] != '\n' && (text[at] != '\r' || text.substr(at + 1).starts_with('\n'))) continue;
    ++line;
    start = at + 1;
  }
  return {line, utf8::utf16_length(text.substr(start, offset - start)) + 1};
}

void append_source(Text& out, std::string_view text) {
  constexpr std::size_t most_shown = 500;
  std::size_t at = 0;
  out.append("(String)\"");
  for (std::size_t shown = 0; at < text.size() && shown < most_shown;) {
    const char32_t character = utf8::next(text, at);
    shown += character > 0xFFFF ? 2 : 1;
    if (is_control(character) && character != '\r' && character != '\n') {
      out.append(std::format("\\u{:04X}", std::uint32_t{character}));
    } else {
      out.append_code_point(character);
    }
  }
  out.append('"');
  if (at < text.size()) out.append(std::format("[truncated {} chars]", utf8::utf16_length(text.substr(at))));
}

}  // namespace

Value describe_place(Arena& arena, std::string_view text, std::size_t offset) {
  return deferred(arena, [=](Text& out) {
    const auto [line, column] = line_and_column(text, offset);
    out.append("[Source: ");
    append_source(out, text);
    out.append(std::format("; line: {}, column: {}]", line, column));
  });
}

Value describe_character(Arena& arena, std::string_view text, std::size_t offset) {
  return deferred(arena, [=](Text& out) {
    std::size_t end = offset;
    const std::uint32_t code = utf8::next(text, end);
    if (is_control(code)) return out.append(std::format("(CTRL-CHAR, code {})", code));
    out.append(std::format("'{}' (code {}{})", text.substr(offset, end - offset), code,
                           code > 0xFF ? std::format(" / 0x{:x}", code) : ""));
  });
}

Status jackson_failure(Arena& arena, std::string_view text, std::size_t offset, Status what) {
  const Value place = describe_place(arena, text, offset);
  const Value message = deferred(arena, [=](Text& out) {
    java::append(out, what.get()->message(out.arena()));
    out.append("\n at ");
    java::append(out, place);
  });
  const Value position = deferred(arena, [=](Text& out) {
    const auto [line, column] = line_and_column(text, offset);
    out.append(std::format("[{}:{}]", line, column));
  });
  static constexpr ErrorType end_of_file{"org.elasticsearch.xcontent.XContentEOFException", &syntax_error};
  const Status cause = fail(arena, *what.get()->type, "{}", message);
  return what.get()->type == &jackson_end
             ? fail_because(cause, arena, end_of_file, "{} Unexpected end of file", position)
             : fail_because(cause, arena, syntax_error, "{} {}", position, message);
}

}  // namespace sluice::json
