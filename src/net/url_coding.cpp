#include "net/url_coding.hpp"

#include "document/ascii.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"

namespace sluice::net {
namespace {

/// `digits` is what follows a percent sign.
Status bad_escape(Arena& arena, std::string_view digits) {
  if (utf8::utf16_length(digits) < 2) {
    return fail(arena, errors::illegal_argument, "URLDecoder: Incomplete trailing escape (%) pattern");
  }
  if (ascii::hex_value(digits[0]) >= 0) digits.remove_prefix(1);
  std::size_t length = 0;
  const auto code_point = static_cast<std::int32_t>(utf8::next(digits, length));
  return fail(
      arena, errors::illegal_argument,
      "URLDecoder: Illegal hex characters in escape (%) pattern - not a hexadecimal digit: \"{}\" = {}",
      digits.substr(0, length), code_point);
}

Result<std::string_view> decode(Arena& arena, std::string_view text, char plus) {
  if (!text.contains('%') && (plus == '+' || !text.contains('+'))) return text;

  char* const start = arena.allocate(text.size());
  char* out = start;
  int escaped_bits = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      *out++ = text[at] == '+' ? plus : text[at];
      continue;
    }
    const int byte = ascii::hex_byte(text.substr(at + 1));
    if (byte < 0) return bad_escape(arena, text.substr(at + 1));
    *out++ = static_cast<char>(byte);
    escaped_bits |= byte;
    at += 2;
  }
  const std::string_view decoded(start, out);
  return escaped_bits < 0x80 ? decoded : utf8::repair(arena, decoded);
}

}  // namespace

Result<std::string_view> url_decode(Arena& arena, std::string_view text) { return decode(arena, text, ' '); }

Result<std::string_view> percent_decode(Arena& arena, std::string_view text) {
  return decode(arena, text, '+');
}

void url_encode(Text& out, std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  static constexpr ascii::Set kept = ascii::alphanumerics.with(".-*_");
  for (const char c : text) {
    if (kept.contains(c) || c == ' ') {
      out.append(c == ' ' ? '+' : c);
    } else {
      const auto byte = static_cast<unsigned char>(c);
      out.append('%');
      out.append(digits[byte >> 4U]);
      out.append(digits[byte & 15U]);
    }
  }
}

}  // namespace sluice::net
