#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "document/json.hpp"
#include "document/json_special_x86.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/object.hpp"

namespace sluice::json {
namespace {

constexpr std::size_t longest_escape = 6;

/// What follows the backslash, for each control character.
constexpr auto escape_letters = [] {
  std::array<char, ' '> letters{};
  for (char byte = 0; char& letter : letters) {
    const auto* named = std::ranges::find(escaped_bytes, byte);
    letter =
        byte++ != 0 && named != escaped_bytes.end() ? static_cast<char>(named - escaped_bytes.begin()) : 'u';
  }
  return letters;
}();

char* write_control(unsigned char byte, char* out) {
  const char letter = escape_letters[byte];
  const std::array<char, longest_escape> escape{
      '\\', letter, '0', '0', byte < 16 ? '0' : '1', "0123456789ABCDEF"[byte % 16]};
  std::memcpy(out, escape.data(), escape.size());
  return out + (letter == 'u' ? escape.size() : 2);
}

[[gnu::always_inline]] inline char* write_special(char byte, char* out) {
  if (byte != '"' && byte != '\\') [[unlikely]]
    return write_control(static_cast<unsigned char>(byte), out);
  out[0] = '\\';
  out[1] = byte;
  return out + 2;
}

/// Keeps its place in a register, and visits the Text only to make room.
template <class Simd>
class Writer {
 public:
  explicit Writer(Text& text) : text_(text) {}

  void write(Value item) {
    char* out = start();
    text_.commit(item.is_map() ? call<&Writer::object>(&item.as_map(), out, std::size_t{0})
                               : call<&Writer::any>(item, out, std::size_t{0}));
  }
  void write_escaped(std::string_view text) { text_.commit(call<&Writer::escaped>(text, start())); }

 private:
  static constexpr std::size_t block = Simd::width;
  static constexpr std::size_t short_text = Key::plain_name_size;
  /// What a member may write without asking for room: a short name, a short value, and their punctuation.
  static constexpr std::size_t slack = 2 * std::max({block, short_text, longest_number}) + 16;

  template <auto function, class... Arguments>
  char* call(Arguments... arguments) {
    return Simd::template run<function>(this, arguments...);
  }

  /// Room for `size` bytes and the slack.
  [[gnu::noinline]] char* start(std::size_t size = 0) {
    char* out = text_.reserve(size + slack);
    last_with_slack_ = out + text_.room() - slack;
    return out;
  }

  [[gnu::always_inline]] char* room(char* out, std::size_t size = 0) {
    if (size == 0 ? out <= last_with_slack_ : static_cast<std::ptrdiff_t>(size) <= last_with_slack_ - out)
        [[likely]]
      return out;
    text_.commit(out);
    return start(size);
  }

  [[gnu::always_inline]] char* value(Value item, char* out, std::size_t depth) {
    if (item.is_verbatim() && item.text_size() <= short_text) return short_verbatim(item.as_string(), out);
    if (item.is_string() && !item.has_spelling()) [[likely]]
      return string(item.as_string(), out);
    if (item.is_map()) return call<&Writer::object>(&item.as_map(), out, depth);
    if (item.kind() == Kind::int32 || item.kind() == Kind::int64) return write_number(item, out);
    return item.is_list() ? call<&Writer::array>(&item.as_list(), out, depth) : other(item, out, depth);
  }
  char* any(Value item, char* out, std::size_t depth) { return value(item, out, depth); }

  /// For a text that needs no escape, and after which there is room to read.
  [[gnu::always_inline]] static char* short_verbatim(std::string_view text, char* out) {
    *out = '"';
    std::memcpy(out + 1, text.data(), short_text);
    out[text.size() + 1] = '"';
    return out + text.size() + 2;
  }

  [[gnu::always_inline]] char* string(std::string_view text, char* out) {
    *out++ = '"';
    if (text.size() <= block && Specials<Simd>::copy(text.data(), text.size(), out) == 0) [[likely]] {
      out += text.size();
    } else {
      out = call<&Writer::escaped>(text, out);
    }
    *out = '"';
    return out + 1;
  }

  /// Taking all of a block's special bytes from one mask keeps each from waiting for the last.
  char* escaped(std::string_view text, char* out) {
    while (!text.empty()) {
      const std::size_t size = std::min(text.size(), block);
      out = room(out, size * longest_escape);
      std::size_t written = 0;
      for (simd::Mask left = Specials<Simd>::copy(text.data(), size, out); left != 0; left &= left - 1) {
        const auto place = static_cast<std::size_t>(std::countr_zero(left));
        out = write_special(text[place], out + (place - written));
        written = place + 1;
        Specials<Simd>::copy(text.data() + written, size - written, out);
      }
      out += size - written;
      text.remove_prefix(size);
    }
    return out;
  }

  /// Java's text for what is not a string.
  [[gnu::noinline]] char* as_string(Value item, char* out) {
    return call<&Writer::any>(Value(java::to_string(text_.arena(), item)), out, std::size_t{0});
  }

  /// Each member is followed by a comma, and the last one's becomes the close marker.
  static char* close(char marker, char* out) {
    *(out[-1] == ',' ? out - 1 : out++) = marker;
    return out;
  }

  char* object(const Map* map, char* out, std::size_t depth) {
    Nesting::check(depth);
    *out++ = '{';
    for (const Map::Entry& entry : map->entries_and_gaps()) {
      if (entry.key.is_string()) [[likely]] {
        out = room(out);
        out =
            entry.key.is_plain_name() ? short_verbatim(entry.key.text(), out) : string(entry.key.text(), out);
      } else if (entry.key.is_removed()) {
        continue;
      } else {
        out = as_string(entry.key.value(), room(out));
      }
      *out = ':';
      out = value(entry.value, out + 1, depth + 1);
      *out++ = ',';
    }
    return room(close('}', out));
  }

  char* array(const List* list, char* out, std::size_t depth) {
    Nesting::check(depth);
    *out++ = '[';
    for (const Value item : *list) {
      out = value(item, room(out), depth + 1);
      *out++ = ',';
    }
    return room(close(']', out));
  }

  static char* literal(std::string_view text, char* out) { return out + text.copy(out, text.size()); }

  [[gnu::noinline]] char* other(Value item, char* out, std::size_t depth) {
    switch (item.kind()) {
      case Kind::null: return literal("null", out);
      case Kind::boolean: return item.as_boolean() ? literal("true", out) : literal("false", out);
      case Kind::character: return as_string(item, out);
      case Kind::big_integer: return literal(item.as_string(), room(out, item.text_size()));
      case Kind::string: return literal(item.spelling(), room(out, item.spelling().size()));
      case Kind::object: {
        const Value stored = item.as_object().stored_form(text_.arena());
        return stored.is_object() ? as_string(stored, out) : call<&Writer::any>(stored, out, depth);
      }
      default:
        return item.is_floating() && !std::isfinite(item.as_double()) ? as_string(item, out)
                                                                      : write_number(item, out);
    }
  }

  Text& text_;
  char* last_with_slack_ = nullptr;
};

}  // namespace

void write(Text& out, Value value) {
  simd::with_best([&]<class Simd>(Simd) { Writer<Simd>(out).write(value); });
}

void write_escaped(Text& out, std::string_view text) {
  simd::with_best([&]<class Simd>(Simd) { Writer<Simd>(out).write_escaped(text); });
}

}  // namespace sluice::json
