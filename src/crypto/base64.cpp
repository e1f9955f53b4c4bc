#include "crypto/base64.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "document/text.hpp"

namespace sluice::crypto {
namespace {

struct Alphabet {
  static constexpr std::uint8_t foreign = 0xff;

  explicit constexpr Alphabet(std::string_view all) : digits(all) {
    values.fill(foreign);
    for (std::size_t value = 0; value < all.size(); ++value) {
      values[static_cast<std::uint8_t>(all[value])] = static_cast<std::uint8_t>(value);
    }
  }
  [[nodiscard]] std::uint8_t value_of(char digit) const { return values[static_cast<std::uint8_t>(digit)]; }

  std::string_view digits;
  std::array<std::uint8_t, 256> values{};
};

const Alphabet& alphabet_of(Base64Variant variant) {
  static constexpr Alphabet basic("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
  static constexpr Alphabet url("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_");
  return variant == Base64Variant::url ? url : basic;
}

std::size_t encoded_size(std::string_view bytes) { return (bytes.size() + 2) / 3 * 4; }

void append_line(Text& text, std::string_view bytes, const Base64Format& format) {
  const std::string_view digits = alphabet_of(format.variant).digits;
  const auto byte = [bytes](std::size_t at) {
    return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U;
  };
  char* out = text.reserve(encoded_size(bytes));
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::uint32_t bits = byte(at) << 16U | byte(at + 1) << 8U | byte(at + 2);
    *out++ = digits[bits >> 18U];
    *out++ = digits[bits >> 12U & 63U];
    *out++ = digits[bits >> 6U & 63U];
    *out++ = digits[bits & 63U];
  }
  const std::size_t padding = (3 - bytes.size() % 3) % 3;
  text.commit(std::fill_n(out - padding, format.padded ? padding : 0, '='));
}

Status illegal_character(Arena& arena, char character) {
  char* const hex = arena.allocate(3);
  const std::string_view written(hex,
                                 std::to_chars(hex, hex + 3, static_cast<signed char>(character), 16).ptr);
  return fail(arena, errors::illegal_argument, "Illegal base64 character {}", written);
}

/// Checks what stands from `at` on, after the last digit. The last unit has `spare_bits` that fill no byte.
Status check_ending(Arena& arena, std::string_view text, std::size_t at, unsigned spare_bits,
                    Base64Variant variant) {
  if (spare_bits == 6)
    return fail(arena, errors::illegal_argument, "Last unit does not have enough valid bits");
  if (at == text.size()) return {};
  const std::string_view padding = spare_bits == 4 ? "==" : "=";
  if (spare_bits == 0 || !text.substr(at).starts_with(padding)) {
    return fail(arena, errors::illegal_argument, "Input byte array has wrong 4-byte ending unit");
  }
  for (at += padding.size(); at < text.size(); ++at) {
    const bool lenient = variant == Base64Variant::mime;
    if (lenient && alphabet_of(variant).value_of(text[at]) == Alphabet::foreign) continue;
    return fail(arena, errors::illegal_argument, "Input byte array has incorrect ending byte at {}",
                at + (lenient ? 1 : 0));
  }
  return {};
}

}  // namespace

void append_base64(Text& out, std::string_view bytes, const Base64Format& format) {
  const std::size_t line_bytes = format.variant == Base64Variant::mime ? format.line_length / 4 * 3 : 0;
  for (; line_bytes > 0 && bytes.size() > line_bytes; bytes.remove_prefix(line_bytes)) {
    append_line(out, bytes.substr(0, line_bytes), format);
    out.append(format.line_separator);
  }
  append_line(out, bytes, format);
}

std::string_view encode_base64(Arena& arena, std::string_view bytes, const Base64Format& format) {
  Text text(arena, encoded_size(bytes));
  append_base64(text, bytes, format);
  return text.view();
}

Result<std::string_view> decode_base64(Arena& arena, std::string_view text, Base64Variant variant) {
  const bool lenient = variant == Base64Variant::mime;
  if (text.size() == 1 && !lenient) {
    return fail(arena, errors::illegal_argument,
                "Input byte[] should at least have 2 bytes for base64 bytes");
  }
  const Alphabet& alphabet = alphabet_of(variant);
  char* const start = arena.allocate(text.size() * 3 / 4);
  char* out = start;
  std::uint32_t bits = 0;
  unsigned spare_bits = 0;
  std::size_t at = 0;
  for (; at < text.size() && text[at] != '='; ++at) {
    const std::uint8_t value = alphabet.value_of(text[at]);
    if (value == Alphabet::foreign) {
      if (lenient) continue;
      return illegal_character(arena, text[at]);
    }
    bits = bits << 6U | value;
    spare_bits += 6;
    if (spare_bits >= 8) {
      spare_bits -= 8;
      *out++ = static_cast<char>(bits >> spare_bits);
    }
  }
  if (const Status ending = check_ending(arena, text, at, spare_bits, variant); !ending) return ending;
  return std::string_view(start, out);
}

}  // namespace sluice::crypto
