#include "document/json_fault.hpp"

#include <algorithm>

#include "document/json.hpp"
#include "document/utf8.hpp"

namespace sluice::json {
namespace {

using Reason = Fault::Reason;

std::string_view token_at(const char* start) {
  constexpr std::ptrdiff_t longest_shown = 40;
  const char* end = start + 1;
  while (!ends_token(*end) && (end - start < longest_shown || utf8::is_continuation(*end))) ++end;
  return {start, end};
}

Status without_place(Arena& arena, const Fault& fault, bool at_end) {
  const auto say = [&](std::string_view format, const auto&... arguments) {
    return fail(arena, syntax_error, format, arguments...);
  };
  constexpr std::string_view cut_short = "Unexpected end-of-input: expected a close marker";
  switch (fault.reason) {
    case Reason::no_value: return say("No JSON value: the text is empty");
    case Reason::unknown_token:
      if (at_end) return say(cut_short);
      return say(
          "Unrecognized token '{}': was expecting (JSON String, Number, Array, Object or token 'null', "
          "'true' or "
          "'false')",
          token_at(fault.place));
    case Reason::bad_punctuation:
      return say(
          at_end ? cut_short
                 : "Unexpected character: a comma, colon, quoted name or close marker is missing or out of "
                   "place");
    case Reason::trailing_text: return say("Unexpected text after the JSON value");
    case Reason::unclosed_string:
      return say("Unexpected end-of-input: was expecting closing quote for a string value");
    case Reason::control_character:
      return say(
          "Illegal unquoted character (code {}): has to be escaped using backslash to be included in string "
          "value",
          std::int32_t{*fault.place});
    case Reason::bad_escape: return say("Unrecognized character escape in a string");
    case Reason::too_deep:
      return say("Document nesting depth exceeds the maximum allowed ({})", fault.detail);
    case Reason::duplicate_key: return say("Duplicate field '{}'", fault.detail);
    case Reason::invalid_utf8: break;
  }
  return say("Invalid UTF-8");
}

}  // namespace

Status Fault::describe(Arena& arena, std::string_view text) const {
  const std::string_view before = text.substr(0, static_cast<std::size_t>(place - text.data()));
  const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
  const std::size_t column = utf8::utf16_length(before.substr(before.rfind('\n') + 1)) + 1;
  return fail(arena, syntax_error, "[{}:{}] {}", line, column,
              without_place(arena, *this, before.size() == text.size()).get()->message(arena));
}

}  // namespace sluice::json
