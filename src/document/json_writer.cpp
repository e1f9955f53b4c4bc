#include <array>
#include <cmath>
#include <cstring>

#include "document/json.hpp"
#include "document/json_special.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/object.hpp"

namespace sluice::json {
namespace {

constexpr std::size_t longest_escape = 6;
/// What a value may write without asking for room: a number or a short string, and the punctuation around it.
constexpr std::size_t slack = 4 * sizeof(Block);

/// Copies text of up to a block, and says whether it needs no escape.
[[gnu::always_inline]] inline bool copy_short(const char* text, std::size_t size, char* out) {
  using Words [[gnu::vector_size(16)]] = std::uint64_t;
  if (size >= 8) {
    const Words ends{bytes::load<std::uint64_t>(text), bytes::load<std::uint64_t>(text + size - 8)};
    std::memcpy(out, text, 8);
    std::memcpy(out + size - 8, text + size - 8, 8);
    return special_bytes(std::bit_cast<Block>(ends)) == 0;
  }
  const unsigned special = special_bytes(std::bit_cast<Block>(Words{bytes::pack(text, size), 0}));
  if (size >= 4) {
    std::memcpy(out, text, 4);
    std::memcpy(out + size - 4, text + size - 4, 4);
    return (special & 0xFFU) == 0;
  }
  if (size == 0) return true;
  out[0] = text[0];
  out[size / 2] = text[size / 2];
  out[size - 1] = text[size - 1];
  return (special & 7U) == 0;
}

char* write_control(unsigned char byte, char* out) {
  const char letter = "uuuuuuuubtnufruuuuuuuuuuuuuuuuuu"[byte];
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

/// There must be room for every byte to be escaped.
char* escape(std::string_view text, char* out) {
  const char* at = text.data();
  const char* const end = at + text.size();
  // Embedded JSON is dense with quotes. Taking all of a stretch's from one mask keeps each from waiting for
  // the last.
  constexpr std::ptrdiff_t stretch = 2 * sizeof(Block);
  for (; end - at >= 2 * stretch; at += stretch) {
    unsigned special = special_bytes(bytes::load<Block>(at)) |
                       special_bytes(bytes::load<Block>(at + sizeof(Block))) << sizeof(Block);
    int copied = 0;
    for (; special != 0; special &= special - 1) {
      const int place = std::countr_zero(special);
      std::memcpy(out, at + copied, stretch);
      out = write_special(at[place], out + (place - copied));
      copied = place + 1;
    }
    std::memcpy(out, at + copied, stretch);
    out += stretch - copied;
  }
  while (static_cast<std::size_t>(end - at) > sizeof(Block)) {
    const auto block = bytes::load<Block>(at);
    std::memcpy(out, &block, sizeof block);
    if (const unsigned special = special_bytes(block); special != 0) {
      const int plain = std::countr_zero(special);
      out = write_special(at[plain], out + plain);
      at += plain + 1;
    } else {
      at += sizeof block;
      out += sizeof block;
    }
  }
  if (copy_short(at, static_cast<std::size_t>(end - at), out)) return out + (end - at);
  for (; at != end; ++at) {
    const bool special = static_cast<unsigned char>(*at) < ' ' || *at == '"' || *at == '\\';
    *out = *at;
    out = special ? write_special(*at, out) : out + 1;
  }
  return out;
}

/// Keeps its place in a register, and visits the Text only to make room.
class Writer {
 public:
  explicit Writer(Text& text) : text_(text) {}

  /// Room for `size` bytes and the slack.
  char* start(std::size_t size = 0) {
    char* out = text_.reserve(size + slack);
    last_with_slack_ = out + text_.room() - slack;
    return out;
  }

  [[gnu::always_inline]] char* value(Value item, char* out) {
    if (item.is_string()) return string(item.as_string(), out);
    return item.is_map() ? object(item.as_map(), out) : other(item, out);
  }

  [[gnu::always_inline]] char* escaped(std::string_view text, char* out) {
    if (text.size() <= sizeof(Block) && copy_short(text.data(), text.size(), out)) [[likely]]
      return out + text.size();
    return escaped_in_pieces(text, out);
  }

 private:
  [[gnu::always_inline]] char* room(char* out, std::size_t size = 0) {
    if (static_cast<std::ptrdiff_t>(size) <= last_with_slack_ - out) [[likely]]
      return out;
    text_.commit(out);
    return start(size);
  }

  [[gnu::noinline]] char* escaped_in_pieces(std::string_view text, char* out) {
    constexpr std::size_t piece_size = 1024;
    while (!text.empty()) {
      const std::string_view piece = text.substr(0, piece_size);
      out = escape(piece, room(out, piece.size() * longest_escape));
      text.remove_prefix(piece.size());
    }
    return out;
  }

  [[gnu::always_inline]] char* string(std::string_view text, char* out) {
    *out = '"';
    out = escaped(text, out + 1);
    *out = '"';
    return out + 1;
  }

  /// Java's text for what is not a string.
  [[gnu::noinline]] char* as_string(Value item, char* out) {
    return string(java::to_string(text_.arena(), item), out);
  }

  /// Each member is followed by a comma, and the last one's becomes the close marker.
  static char* close(char marker, bool empty, char* out) {
    *(empty ? out++ : out - 1) = marker;
    return out;
  }

  char* object(const Map& map, char* out) {
    const Nesting nesting;
    *out++ = '{';
    for (const Map::Entry& entry : map.entries_and_gaps()) {
      if (entry.key.value().is_string()) [[likely]] {
        out = string(entry.key.text(), room(out));
      } else if (entry.key.is_removed()) {
        continue;
      } else {
        out = as_string(entry.key.value(), room(out));
      }
      *out = ':';
      out = value(entry.value, out + 1);
      *out++ = ',';
    }
    return room(close('}', map.empty(), out));
  }

  char* array(const List& list, char* out) {
    const Nesting nesting;
    *out++ = '[';
    for (const Value item : list) {
      out = value(item, room(out));
      *out++ = ',';
    }
    return room(close(']', list.empty(), out));
  }

  static char* literal(std::string_view text, char* out) { return out + text.copy(out, text.size()); }

  [[gnu::noinline]] char* other(Value item, char* out) {
    switch (item.kind()) {
      case Kind::null: return literal("null", out);
      case Kind::boolean: return item.as_boolean() ? literal("true", out) : literal("false", out);
      case Kind::character: return as_string(item, out);
      case Kind::big_integer: return escaped_in_pieces(item.as_string(), out);
      case Kind::list: return array(item.as_list(), out);
      case Kind::object: {
        const Value stored = item.as_object().stored_form(text_.arena());
        return stored.is_object() ? as_string(stored, out) : value(stored, out);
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
  Writer writer(out);
  out.commit(writer.value(value, writer.start()));
}

void write_escaped(Text& out, std::string_view text) {
  Writer writer(out);
  out.commit(writer.escaped(text, writer.start()));
}

}  // namespace sluice::json
