#include <algorithm>
#include <charconv>
#include <cstring>

#include "document/ascii.hpp"
#include "document/digits.hpp"
#include "document/json.hpp"
#include "document/json_fault.hpp"
#include "document/json_index.hpp"
#include "document/json_special_x86.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"

namespace sluice::json {
namespace {

using Reason = Fault::Reason;

/// Spaces, so that any block may be read whole and any token ends.
constexpr std::size_t padding = 64;

/// So much is copied at once, whether or not all of it is wanted.
constexpr std::size_t short_piece = 32;

/// The UTF-16 unit of a `\uXXXX`.
std::optional<char32_t> unit_at(const char* escape) {
  std::uint16_t unit = 0;
  if (escape[0] != '\\' || escape[1] != 'u') return std::nullopt;
  return std::from_chars(escape + 2, escape + 6, unit, 16).ptr == escape + 6 ? std::optional(unit)
                                                                             : std::nullopt;
}

const char* skip_digits(const char* at) {
  while (ascii::is_digit(*at)) ++at;
  return at;
}

/// Reads in one pass, straight into the arena.
class Reader {
 public:
  Reader(Arena& arena, std::string_view text, const ReadOptions& options)
      : arena_(arena),
        start_(text.data()),
        end_(start_ + text.size()),
        options_(options),
        deepest_(std::min(options.nesting, Nesting::deepest_document)),
        index_(text) {}

  Result<Value> read() {
    Value result;
    Cursor cursor{skip_blanks(start_), index_.extend()};
    cursor = cursor.at == end_ ? stop(Reason::no_value, start_) : value(cursor, result, 0);
    if (cursor && skip_blanks(cursor.at) != end_)
      cursor = stop(Reason::trailing_text, skip_blanks(cursor.at));
    const std::string_view text(start_, end_);
    if ((!cursor || !index_.is_ascii()) && !utf8::is_valid(text))
      cursor = stop(Reason::invalid_utf8, start_ + utf8::valid_prefix(text));
    return cursor ? Result<Value>(result) : fault_.describe(arena_, text);
  }

 private:
  /// Passed along in two registers. It is false after a fault.
  struct Cursor {
    const char* at = nullptr;
    const Index::Place* special = nullptr;

    explicit operator bool() const { return at != nullptr; }
  };

  [[gnu::cold, gnu::noinline]] Cursor stop(Reason reason, const char* place, Value detail = {}) {
    fault_ = {reason, place, detail};
    return {};
  }

  /// Usually there is one space, or none.
  [[gnu::always_inline]] const char* skip_blanks(const char* at) const {
    if (static_cast<unsigned char>(at[0]) > ' ') return at;
    return at[0] == ' ' && static_cast<unsigned char>(at[1]) > ' ' ? at + 1 : skip_layout(at);
  }

  [[gnu::noinline]] const char* skip_layout(const char* at) const {
    for (; at < end_ && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t');) {
      const std::uint64_t others = bytes::load<std::uint64_t>(++at) ^ 0x2020202020202020U;
      at += std::countr_zero(others) / 8;
    }
    return std::min(at, end_);
  }

  /// Moves past the byte if it comes next, and past the blanks around it.
  [[gnu::always_inline]] bool take(Cursor& cursor, char byte) const {
    if (*cursor.at != byte) {
      cursor.at = skip_blanks(cursor.at);
      if (*cursor.at != byte) return false;
    }
    cursor.at = skip_blanks(cursor.at + 1);
    return true;
  }

  [[gnu::always_inline]] Cursor close(Cursor cursor, char marker) {
    return *cursor.at == marker ? Cursor{cursor.at + 1, cursor.special}
                                : stop(Reason::bad_punctuation, cursor.at);
  }

  [[gnu::always_inline]] Cursor value(Cursor cursor, Value& out, std::size_t depth) {
    if (*cursor.at == '"') return string(cursor, out);
    if (ascii::is_digit(*cursor.at)) return number(cursor, out);
    return *cursor.at == '{' ? object(cursor, out, depth) : other(cursor, out, depth);
  }

  [[gnu::noinline]] Cursor other(Cursor cursor, Value& out, std::size_t depth) {
    switch (*cursor.at) {
      case '[': return array(cursor, out, depth);
      case 't': return word(cursor, "true", true, out);
      case 'f': return word(cursor, "false", false, out);
      case 'n': return word(cursor, "null", {}, out);
      default: return any_number(cursor, out);
    }
  }

  Cursor too_deep(Cursor cursor) {
    return stop(Reason::too_deep, cursor.at, static_cast<std::int64_t>(deepest_));
  }

  [[gnu::noinline, gnu::flatten]] Cursor object(Cursor cursor, Value& out, std::size_t depth) {
    if (depth >= deepest_ && depth > 0) return too_deep(cursor);
    Map& map = *(depth == 0 ? Map::make(arena_, options_.top_capacity) : Map::make(arena_, 8));
    out = &map;
    take(cursor, '{');
    if (*cursor.at == '}') return close(cursor, '}');
    do {
      const char* const name_at = cursor.at;
      if (*name_at != '"') return stop(Reason::bad_punctuation, name_at);
      Value name;
      if (cursor = string(cursor, name); !cursor) return cursor;
      if (!take(cursor, ':')) return stop(Reason::bad_punctuation, cursor.at);
      const Key key(name.as_string());
      Value* const earlier = map.find(key);
      if (earlier != nullptr && !options_.duplicate_keys)
        return stop(Reason::duplicate_key, name_at, key.value());
      if (cursor = value(cursor, earlier != nullptr ? *earlier : map.add(key, {}), depth + 1); !cursor)
        return cursor;
    } while (take(cursor, ','));
    return close(cursor, '}');
  }

  Cursor array(Cursor cursor, Value& out, std::size_t depth) {
    if (depth >= deepest_ && depth > 0) return too_deep(cursor);
    List& list = *List::make(arena_);
    out = &list;
    take(cursor, '[');
    if (*cursor.at == ']') return close(cursor, ']');
    do {
      list.push_back({});
      if (cursor = value(cursor, list.items().back(), depth + 1); !cursor) return cursor;
    } while (take(cursor, ','));
    return close(cursor, ']');
  }

  [[gnu::always_inline]] Cursor word(Cursor cursor, std::string_view spelling, Value meaning, Value& out) {
    out = meaning;
    const char* const end = cursor.at + spelling.size();
    const bool spelled = bytes::equal(cursor.at, spelling.data(), spelling.size()) && ends_token(*end);
    return spelled ? Cursor{end, cursor.special} : stop(Reason::unknown_token, cursor.at);
  }

  /// Most are whole, and of fewer than sixteen digits.
  [[gnu::always_inline]] Cursor number(Cursor cursor, Value& out) {
    if (cursor.at[1] == ',') {  // so that a row of zeros need not wait for each count
      out = std::int32_t{*cursor.at - '0'};
      return {cursor.at + 1, cursor.special};
    }
    const auto head = bytes::load<std::uint64_t>(cursor.at);
    std::size_t size = digits::count(head);
    std::uint64_t whole = digits::value(head, size);
    if (size == 8 && ascii::is_digit(cursor.at[8])) {
      const auto tail = bytes::load<std::uint64_t>(cursor.at + 8);
      const std::size_t more = digits::count(tail);
      whole = whole * digits::powers_of_ten[more] + digits::value(tail, more);
      size += more;
    }
    const bool leads_with_zero = whole < digits::powers_of_ten[size - 1] - (size == 1 ? 1 : 0);
    if (!ends_token(cursor.at[size]) || leads_with_zero) return any_number(cursor, out);
    out = Value::narrowest(static_cast<std::int64_t>(whole));
    return {cursor.at + size, cursor.special};
  }

  [[gnu::noinline]] Cursor any_number(Cursor cursor, Value& out) {
    const char* part = cursor.at + (*cursor.at == '-' ? 1 : 0);
    const char* const whole_end = *part == '0' ? part + 1 : skip_digits(part);
    const char* end = whole_end;
    if (end != part && *end == '.') end = skip_digits(part = end + 1);
    if (end != part && (*end == 'e' || *end == 'E'))
      end = skip_digits(part = end + (end[1] == '-' || end[1] == '+' ? 2 : 1));
    if (end == part || !ends_token(*end)) return stop(Reason::unknown_token, cursor.at);

    const std::string_view text(cursor.at, end);
    if (end != whole_end) {
      out = *read_double(text);
    } else {
      const std::optional<std::int64_t> whole = read_long(text);
      out = whole ? Value::narrowest(*whole) : Value::big_integer(text);
    }
    return {end, cursor.special};
  }

  /// Nearly always, the next two places in the index are its quotes.
  [[gnu::always_inline]] Cursor string(Cursor cursor, Value& out) {
    while (start_ + *cursor.special < cursor.at) [[unlikely]] {
      ++cursor.special;
    }
    const char* const stop = start_ + cursor.special[1];
    if (*stop == '"') [[likely]] {
      out = Value::verbatim({cursor.at + 1, stop});
      return {stop + 1, cursor.special + 2};
    }
    cursor = any_string(cursor);
    out = unusual_string_;
    return cursor;
  }

  /// The first special byte from the cursor on, or the end of the text.
  [[gnu::always_inline]] const char* next_special(Cursor& cursor) {
    for (;;) {
      const char* const found = start_ + *cursor.special;
      if (found < cursor.at && found != end_) {
        ++cursor.special;
      } else if (found == end_ && !index_.is_complete()) {
        cursor.special = index_.extend();
      } else {
        return found;
      }
    }
  }

  [[gnu::noinline]] Cursor any_string(Cursor cursor) {
    const char* const quote = cursor.at++;
    const char* found = next_special(cursor);
    if (*found == '"') {
      unusual_string_ = std::string_view(cursor.at, found);
      return {found + 1, cursor.special + 1};
    }

    Text text(arena_, std::min<std::size_t>(end_ - quote, 4096) + 3 * padding);
    text.commit(text.reserve(0) + Value::spelling_size);
    bool as_written = true;
    for (;; next_special(cursor)) {
      copy_usual_escapes(cursor, text);
      found = next_special(cursor);
      const auto size = static_cast<std::size_t>(found - cursor.at);
      char* out = text.reserve(size + short_piece);
      size <= short_piece ? std::memcpy(out, cursor.at, short_piece) : std::memcpy(out, cursor.at, size);
      text.commit(out += size);
      if (*found != '\\') break;
      ++cursor.special;
      cursor.at = found + 2;
      *out = escaped_bytes[static_cast<unsigned char>(found[1])];
      if (*out != '\0') [[likely]] {
        text.commit(out + 1);
        continue;
      }
      as_written = false;
      const std::optional<char32_t> code_point = found[1] == '/' ? '/' : unicode_escape(cursor.at);
      if (!code_point) return stop(found + 1 == end_ ? Reason::unclosed_string : Reason::bad_escape, quote);
      text.commit(utf8::encode(*code_point, out));
    }
    if (found == end_) return stop(Reason::unclosed_string, quote);
    if (*found != '"') return stop(Reason::control_character, found);
    unusual_string_ = as_written ? Value::with_spelling(text.finish(), {quote, found + 1})
                                 : Value(text.finish().substr(Value::spelling_size));
    return {found + 1, cursor.special + 1};
  }

  /// Embedded JSON is dense with them.
  [[gnu::always_inline]] void copy_usual_escapes(Cursor& cursor, Text& text) {
    Unescaped progress{cursor.at, text.reserve(2 * padding)};
    const char* const end = cursor.at + std::min<std::size_t>(end_ - cursor.at, text.room() - padding);
    simd::with_best([&]<class Simd>(Simd) { Specials<Simd>::unescape(&progress, end); });
    text.commit(progress.out);
    cursor = {std::min(progress.at, end_), index_.seek(cursor.special, progress.at)};
  }

  /// Starts after a backslash and its letter, and moves past the digits and any second half of a pair.
  static std::optional<char32_t> unicode_escape(const char*& at) {
    const std::optional<char32_t> unit = unit_at(at - 2);
    if (!unit) return unit;
    at += 4;
    const std::optional<char32_t> second = *unit >> 10U == 0xD800 >> 10U ? unit_at(at) : std::nullopt;
    if (!second || *second >> 10U != 0xDC00 >> 10U) return unit;
    at += 6;
    return 0x10000 + ((*unit & 0x3FFU) << 10U | (*second & 0x3FFU));
  }

  Arena& arena_;
  const char* start_;
  const char* end_;
  const ReadOptions& options_;
  std::size_t deepest_;
  Value unusual_string_;  // a result that is kept apart, so that the usual one stays in registers
  Fault fault_;
  Index index_;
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

}  // namespace sluice::json
