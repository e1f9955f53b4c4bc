#include <array>
#include <cmath>
#include <cstring>

#include "document/json.hpp"
#include "document/list.hpp"
#include "document/map.hpp"
#include "document/nesting.hpp"
#include "document/numbers.hpp"
#include "document/object.hpp"

namespace sluice::json {
namespace {

using Block [[gnu::vector_size(16)]] = unsigned char;
using Words [[gnu::vector_size(16)]] = std::uint64_t;

constexpr std::size_t longest_escape = 6;
/// Room that every value may count on: a number, or a string's quotes and overrun, and the punctuation after
/// it.
constexpr std::size_t slack = longest_number + 2 * sizeof(Block);

/// The place of the first byte that JSON must escape, or the block's size.
std::size_t first_special(Block block) {
  const auto found = std::bit_cast<Words>((block < ' ') | (block == '"') | (block == '\\'));
  if ((found[0] | found[1]) == 0) [[likely]]
    return sizeof(Block);
  return static_cast<std::size_t>(found[0] != 0 ? std::countr_zero(found[0])
                                                : 64 + std::countr_zero(found[1])) /
         8;
}

/// Copies text of up to a block, and says whether it needs no escape.
bool copy_short(const char* text, std::size_t size, char* out) {
  Words seen;
  if (size >= 8) {
    seen = Words{bytes::load<std::uint64_t>(text), bytes::load<std::uint64_t>(text + size - 8)};
    std::memcpy(out, text, 8);
    std::memcpy(out + size - 8, text + size - 8, 8);
  } else if (size >= 4) {
    seen = Words{} + bytes::pack(text, size);
    std::memcpy(out, text, 4);
    std::memcpy(out + size - 4, text + size - 4, 4);
  } else if (size > 0) {
    seen = Words{} + (bytes::pack(text, size) | 0x2020202020000000U);
    out[0] = text[0];
    out[size / 2] = text[size / 2];
    out[size - 1] = text[size - 1];
  } else {
    return true;
  }
  return first_special(std::bit_cast<Block>(seen)) == sizeof(Block);
}

/// Copies the part of a text, a block long or more, from `start` up to its next special byte, and returns
/// that place.
std::size_t copy_plain_run(std::string_view text, std::size_t start, char* out) {
  const std::size_t last = text.size() - sizeof(Block);
  std::size_t at = start;
  for (; at < last; at += sizeof(Block)) {
    const auto block = bytes::load<Block>(text.data() + at);
    std::memcpy(out + (at - start), &block, sizeof block);
    if (const std::size_t special = first_special(block); special < sizeof(Block)) return at + special;
  }
  if (start > last) return start;
  const auto block = bytes::load<Block>(text.data() + last);
  std::memcpy(out + (last - start), &block, sizeof block);
  return last + first_special(block);
}

char* write_byte(char byte, char* out) {
  if (static_cast<unsigned char>(byte) >= ' ') {
    if (byte == '"' || byte == '\\') *out++ = '\\';
    *out = byte;
    return out + 1;
  }
  const char letter = "uuuuuuuubtnufruuuuuuuuuuuuuuuuuu"[static_cast<unsigned char>(byte)];
  const std::array<char, longest_escape> escape{
      '\\', letter, '0', '0', byte < 16 ? '0' : '1', "0123456789ABCDEF"[byte % 16]};
  std::memcpy(out, escape.data(), escape.size());
  return out + (letter == 'u' ? escape.size() : 2);
}

/// Keeps its place in a register, and visits the Text only to make room.
class Writer {
 public:
  explicit Writer(Text& text) : text_(text) {}

  char* value(Value item, char* out) {
    if (item.is_string()) [[likely]]
      return string(item.as_string(), out);
    return item.is_map() ? object(item.as_map(), out) : other(item, out);
  }

  /// Leaves room for a few more bytes.
  [[gnu::always_inline]] char* escaped(std::string_view text, char* out) {
    out = room(text.size(), out);
    if (text.size() <= sizeof(Block) && copy_short(text.data(), text.size(), out)) [[likely]]
      return out + text.size();
    return escaped_in_runs(text, out);
  }

  [[gnu::always_inline]] char* room(std::size_t size, char* out) {
    if (size + slack <= static_cast<std::size_t>(limit_ - out)) [[likely]]
      return out;
    text_.commit(out);
    return start(size);
  }

  char* start(std::size_t size = 0) {
    char* out = text_.reserve(size + slack);
    limit_ = out + text_.room();
    return out;
  }

 private:
  char* escaped_in_runs(std::string_view text, char* out) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text.size() >= sizeof(Block)) {
        const std::size_t stop = copy_plain_run(text, at, out);
        out += stop - std::exchange(at, stop);
        if (at == text.size()) break;
      }
      out = room(text.size() - at, write_byte(text[at], out));
    }
    return out;
  }

  [[gnu::always_inline]] char* string(std::string_view text, char* out) {
    *out = '"';
    out = escaped(text, out + 1);
    *out = '"';
    return out + 1;
  }

  /// Java's text for what is not a string. The arena's newest block may no longer be ours, which Text allows
  /// for.
  char* as_string(Value item, char* out) {
    const std::string_view text = java::to_string(text_.arena(), item);
    return string(text, out);
  }

  char* object(const Map& map, char* out) {
    const Nesting nesting;
    out = room(0, out);
    char separator = '{';
    for (const Map::Entry& entry : map) {
      *out = std::exchange(separator, ',');
      out = entry.key.value().is_string() ? string(entry.key.text(), out + 1)
                                          : as_string(entry.key.value(), out + 1);
      *out = ':';
      out = entry.value.is_string() ? string(entry.value.as_string(), out + 1) : value(entry.value, out + 1);
    }
    if (separator == '{') *out++ = '{';
    *out = '}';
    return room(0, out + 1);
  }

  char* array(const List& list, char* out) {
    const Nesting nesting;
    char separator = '[';
    for (const Value item : list) {
      *out = std::exchange(separator, ',');
      out = value(item, out + 1);
    }
    if (separator == '[') *out++ = '[';
    *out = ']';
    return room(0, out + 1);
  }

  char* literal(std::string_view text, char* out) {
    out = room(text.size(), out);
    return out + text.copy(out, text.size());
  }

  char* other(Value item, char* out) {
    out = room(0, out);
    switch (item.kind()) {
      case Kind::null: return literal("null", out);
      case Kind::boolean: return item.as_boolean() ? literal("true", out) : literal("false", out);
      case Kind::character: return as_string(item, out);
      case Kind::big_integer: return literal(item.as_string(), out);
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
  char* limit_ = nullptr;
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
