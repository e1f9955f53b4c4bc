#include <simdjson.h>

#include <algorithm>
#include <cstring>

#include "document/json.hpp"
#include "document/json_special.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"

namespace sluice {

bool utf8::is_valid(std::string_view text) { return is_ascii(text) || simdjson::validate_utf8(text); }

namespace json {
namespace {

namespace ondemand = simdjson::ondemand;

constexpr std::size_t padding = simdjson::SIMDJSON_PADDING;

ondemand::parser& thread_parser() {
  static thread_local ondemand::parser parser;
  return parser;
}

/// The first quote or backslash. simdjson has seen that there is one, and the padding allows for whole
/// blocks.
[[gnu::always_inline]] inline const char* find_quote_or_escape(const char* at) {
  for (;; at += sizeof(Block)) {
    if (const unsigned special = special_bytes(bytes::load<Block>(at)); special != 0)
      return at + std::countr_zero(special);
  }
}

const char* skip_digits(const char* at) {
  while (*at >= '0' && *at <= '9') ++at;
  return at;
}

bool ends_token(char next) {
  return next == ',' || next == '}' || next == ']' || next == ' ' || next == '\n' || next == '\r' ||
         next == '\t';
}

/// simdjson checks the text and finds its structure. Scalars are read here, from where they lie, so that text
/// is not copied and no number is out of range.
class Reader {
 public:
  Reader(Arena& arena, std::string_view text, const ReadOptions& options)
      : arena_(arena), text_(text), options_(options), parser_(thread_parser()) {}
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  /// The thread's parser does not stay large after one huge text.
  ~Reader() {
    constexpr std::size_t largest_kept = std::size_t{2} << 20U;
    if (text_.size() > largest_kept) parser_ = ondemand::parser();
  }

  Result<Value> read() {
    if (const auto error = parser_.iterate(text_, text_.size() + padding).get(document_))
      return unreadable(error);
    const std::string_view token = document_.raw_json_token().value_unsafe();
    if (token[0] != '{' && token[0] != '[') {
      const char* end = token.data() + token.size();
      return end < text_.data() + text_.size() ? trailing_text(end) : scalar(token.data());
    }
    ondemand::value root;
    if (document_.get_value().get(root) != simdjson::SUCCESS) return malformed();
    const Result<Value> value = token[0] == '{' ? object(root, 1) : array(root, 1);
    const char* rest = nullptr;
    return value && document_.current_location().get(rest) == simdjson::SUCCESS ? trailing_text(rest) : value;
  }

 private:
  [[gnu::always_inline]] Result<Value> member(ondemand::value& value, std::size_t depth) {
    const std::string_view spaced = value.raw_json_token();
    const char* token = spaced.data();
    if (*token == '"') [[likely]] {
      return string(value.get_raw_json_string().value_unsafe().raw(), token + spaced.size());
    }
    if (*token != '{' && *token != '[') return scalar(token);
    if (depth >= std::min(options_.nesting, Nesting::deepest_document)) {
      return fail_at(token, "Document nesting depth exceeds the maximum allowed ({})", depth);
    }
    return *token == '{' ? object(value, depth + 1) : array(value, depth + 1);
  }

  [[gnu::noinline]] Result<Value> object(ondemand::value& source, std::size_t depth) {
    Map* map = Map::make(arena_, depth == 1 ? options_.top_capacity : 8);
    for (auto step : source.get_object()) {
      if (step.error() != simdjson::SUCCESS) return malformed();
      ondemand::field& field = step.value_unsafe();
      const Result<Value> name = string(field.key().raw(), field.value().raw_json_token().data());
      if (!name) return name;
      const Result<Value> value = member(field.value(), depth);
      if (!value) return value;
      const Key key(name->as_string());
      if (Value* earlier = map->find(key)) [[unlikely]] {
        if (!options_.duplicate_keys) return fail_at(field.key().raw() - 1, "Duplicate field '{}'", *name);
        *earlier = *value;
      } else {
        map->add(key, *value);
      }
    }
    return map;
  }

  [[gnu::noinline]] Result<Value> array(ondemand::value& source, std::size_t depth) {
    List* list = List::make(arena_);
    for (auto step : source.get_array()) {
      if (step.error() != simdjson::SUCCESS) return malformed();
      const Result<Value> item = member(step.value_unsafe(), depth);
      if (!item) return item;
      list->push_back(*item);
    }
    return list;
  }

  [[gnu::always_inline]] Result<Value> scalar(const char* token) {
    switch (*token) {
      case '"': return string(token + 1, text_.data() + text_.size());
      case 't': return word(token, "true", true);
      case 'f': return word(token, "false", false);
      case 'n': return word(token, "null", {});
      default: return number(token);
    }
  }

  /// The string ends before `bound`.
  [[gnu::always_inline]] Result<Value> string(const char* start, const char* bound) {
    const char* stop = find_quote_or_escape(start);
    if (*stop == '"') [[likely]] {
      return std::string_view(start, stop);
    }
    return escaped_string(start, bound);
  }

  [[gnu::noinline]] Result<Value> escaped_string(const char* start, const char* bound) {
    const auto room = static_cast<std::size_t>(bound - start) + padding;
    char* block = arena_.allocate(room);
    auto* out = reinterpret_cast<std::uint8_t*>(block);
    std::string_view text;
    if (parser_.unescape(reinterpret_cast<const std::uint8_t*>(start), out).get(text) != simdjson::SUCCESS) {
      return fail_at(start - 1, "Unrecognized character escape, or half a surrogate pair, in a string");
    }
    arena_.resize(block, room, text.size());
    // Only a \u escape can have made half a surrogate pair, which starts with this byte.
    return text.find('\xED') == std::string_view::npos ? text : utf8::repair(arena_, text);
  }

  Result<Value> word(const char* token, std::string_view spelling, Value value) {
    const bool spelled =
        bytes::equal(token, spelling.data(), spelling.size()) && ends_token(token[spelling.size()]);
    return spelled ? Result<Value>(value) : unrecognized(token);
  }

  Result<Value> number(const char* token) {
    const char* digits = token + (*token == '-' ? 1 : 0);
    const char* const whole_end = *digits == '0' ? digits + 1 : skip_digits(digits);
    const char* end = whole_end;
    if (end != digits && *end == '.') end = skip_digits(digits = end + 1);
    if (end != digits && (*end == 'e' || *end == 'E'))
      end = skip_digits(digits = end + (end[1] == '-' || end[1] == '+' ? 2 : 1));
    if (end == digits || !ends_token(*end)) return unrecognized(token);

    const std::string_view text(token, end);
    if (end != whole_end) return *read_double(text);
    const std::optional<std::int64_t> whole = read_long(text);
    return whole ? Value::narrowest(*whole) : Value::big_integer(text);
  }

  template <class... Arguments>
  [[gnu::cold, gnu::noinline]] Status fail_at(const char* place, std::string_view format,
                                              const Arguments&... arguments) {
    const std::string_view before(text_.data(), std::min(place, text_.data() + text_.size()));
    const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
    const std::size_t column = utf8::utf16_length(before.substr(before.rfind('\n') + 1)) + 1;
    return fail(arena_, syntax_error, "[{}:{}] {}", line, column,
                fail(arena_, syntax_error, format, arguments...).get()->message(arena_));
  }

  Status unrecognized(const char* token) {
    if (token >= text_.data() + text_.size()) return cut_short();
    const char* end = token + 1;
    while (!ends_token(*end) && (end < token + 40 || utf8::is_continuation(*end))) ++end;
    return fail_at(token,
                   "Unrecognized token '{}': was expecting (JSON String, Number, Array, Object or token "
                   "'null', 'true' or 'false')",
                   std::string_view(token, end));
  }

  Status trailing_text(const char* place) { return fail_at(place, "Unexpected text after the JSON value"); }

  Status cut_short() {
    return fail_at(text_.data() + text_.size(), "Unexpected end-of-input: expected a close marker");
  }

  [[gnu::cold]] Status malformed() {
    const char* place = nullptr;
    if (document_.current_location().get(place) != simdjson::SUCCESS || place >= text_.data() + text_.size())
      return cut_short();
    return fail_at(
        place,
        "Unexpected character: a comma, colon, quoted name or close marker is missing or out of place");
  }

  /// simdjson's first pass gives no place, so look for it.
  Status unreadable(simdjson::error_code error) {
    if (error == simdjson::EMPTY) return fail_at(text_.data(), "No JSON value: the text is empty");
    if (error == simdjson::UTF8_ERROR)
      return fail_at(text_.data() + utf8::valid_prefix(text_), "Invalid UTF-8");
    const char* opened = nullptr;
    for (const char* at = text_.data(); at < text_.data() + text_.size(); ++at) {
      if (*at == '"') opened = opened == nullptr ? at : nullptr;
      if (opened != nullptr && static_cast<unsigned char>(*at) < ' ') {
        return fail_at(at,
                       "Illegal unquoted character (code {}): has to be escaped using backslash to be "
                       "included in string value",
                       std::int32_t{*at});
      }
      if (*at == '\\') ++at;
    }
    if (opened != nullptr)
      return fail_at(opened, "Unexpected end-of-input: was expecting closing quote for a string value");
    return fail_at(text_.data(), "{}", simdjson::error_message(error));
  }

  Arena& arena_;
  std::string_view text_;
  const ReadOptions& options_;
  ondemand::parser& parser_;
  ondemand::document document_;
};

}  // namespace

std::string_view padded_copy(Arena& arena, std::string_view text) {
  char* copy = arena.allocate(text.size() + padding);
  std::memset(copy + text.copy(copy, text.size()), ' ', padding);
  return {copy, text.size()};
}

Result<Value> read_padded(Arena& arena, std::string_view padded, const ReadOptions& options) {
  return Reader(arena, padded, options).read();
}

}  // namespace json
}  // namespace sluice
