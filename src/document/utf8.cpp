#include "document/utf8.hpp"

#include <simdjson.h>

#include "document/text.hpp"

namespace sluice::utf8 {
namespace {

struct Sequence {
  std::size_t length;
  bool complete;
};

/// The longest start of a well-formed sequence, which is what one U+FFFD replaces.
Sequence leading_sequence(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC2 || lead > 0xF4) return {1, lead < 0x80};
  const auto wanted = static_cast<std::size_t>(std::countl_one(lead));
  for (std::size_t length = 1; length < wanted; ++length) {
    if (length == text.size() || !is_continuation(text[length])) return {length, false};
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    if (overlong || (lead == 0xF4 && second > 0x8F)) return {1, false};
  }
  const bool surrogate = lead == 0xED && static_cast<unsigned char>(text[1]) > 0x9F;
  return {wanted, !surrogate};
}

}  // namespace

bool is_valid(std::string_view text) { return is_ascii(text) || simdjson::validate_utf8(text); }

std::size_t valid_prefix(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const Sequence sequence = leading_sequence(text.substr(size));
    if (!sequence.complete) break;
    size += sequence.length;
  }
  return size;
}

std::string_view repair(Arena& arena, std::string_view text) {
  if (is_valid(text)) return text;
  Text repaired(arena, text.size());
  while (!text.empty()) {
    const Sequence sequence = leading_sequence(text);
    repaired.append(sequence.complete ? text.substr(0, sequence.length) : "\uFFFD");
    text.remove_prefix(sequence.length);
  }
  return repaired.finish();
}

char* encode(char32_t code_point, char* out) {
  if ((code_point >= 0xD800 && code_point <= 0xDFFF) || code_point > 0x10FFFF) code_point = '?';
  if (code_point < 0x80) {
    *out = static_cast<char>(code_point);
    return out + 1;
  }
  const unsigned length = code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
  for (unsigned index = length - 1; index > 0; --index, code_point >>= 6U)
    out[index] = static_cast<char>(0x80U | (code_point & 0x3FU));
  *out = static_cast<char>(0xFF00U >> length | code_point);
  return out + length;
}

std::size_t utf16_length(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::size_t units = 0;
  for (const char byte : text)
    units += static_cast<unsigned char>(byte) >= 0xF0 ? 2 : is_continuation(byte) ? 0 : 1;
  return units;
}

}  // namespace sluice::utf8
