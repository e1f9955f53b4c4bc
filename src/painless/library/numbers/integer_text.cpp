#include "painless/library/numbers/integer_text.hpp"

#include <charconv>

#include "document/numbers.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"
#include "painless/library/text/unicode.hpp"

namespace sluice::painless {
namespace {

bool fits(std::int64_t number, int bits) { return number >> (bits - 1) == 0 || number >> (bits - 1) == -1; }

Status null_text(Context& context) { return context.fail(errors::number_format, "Cannot parse null string"); }

template <class Number>
std::string_view write(Arena& arena, Number number, std::int32_t radix) {
  constexpr std::size_t longest = 65;
  Text text(arena, longest);
  char* start = text.reserve(longest);
  text.commit(std::to_chars(start, start + longest, number, is_radix(radix) ? radix : 10).ptr);
  return text.finish();
}

}  // namespace

std::string_view with_ascii_digits(Arena& arena, std::string_view text) {
  if (utf8::is_ascii(text)) return text;
  Text mapped(arena, text.size());
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t code_point = utf8::next(text, offset);
    const bool is_foreign = code_point >= 0x80 && code_point <= 0xFFFF;
    const std::int32_t digit = is_foreign ? unicode::digit(static_cast<std::int32_t>(code_point)) : -1;
    mapped.append_code_point(digit < 0 ? code_point
                                       : static_cast<char32_t>(digit + (digit < 10 ? '0' : 'a' - 10)));
  }
  return mapped.finish();
}

Result<std::int64_t> parse_signed(Context& context, NullableString text, std::int32_t radix, int bits) {
  if (!text) return null_text(context);
  const std::optional<std::int64_t> number = read_long(*text, radix);
  if (number && fits(*number, bits)) return *number;
  if (!number || !fits(*number, 32)) return parse_int(context.arena(), *text, radix).error();
  return context.fail(errors::number_format, R"(Value out of range. Value:"{}" Radix:{})", *text, radix);
}

Result<std::int64_t> parse_unsigned(Context& context, NullableString text, std::int32_t radix, int bits) {
  if (!text) return null_text(context);
  if (!is_radix(radix)) return parse_signed(context, text, radix, bits);
  if (text->starts_with('-'))
    return context.fail(errors::number_format, "Illegal leading minus sign on unsigned string {}.", *text);
  const std::string_view digits =
      with_ascii_digits(context.arena(), text->substr(text->starts_with('+') ? 1 : 0));
  std::uint64_t number = 0;
  const std::from_chars_result read =
      std::from_chars(digits.data(), digits.data() + digits.size(), number, radix);
  if (read.ec == std::errc::result_out_of_range || number >> (bits - 1) > 1) {
    return context.fail(errors::number_format, "String value {} exceeds range of unsigned {}.", *text,
                        bits == 64 ? "long" : "int");
  }
  if (digits.empty() || read.ptr != digits.data() + digits.size())
    return parse_int(context.arena(), *text, radix).error();
  return static_cast<std::int64_t>(number);
}

Result<std::int64_t> decode_integer(Context& context, NullableString text, int bits) {
  if (!text) return null_argument(context, "String.isEmpty()", "nm");
  if (text->empty()) return context.fail(errors::number_format, "Zero length string");
  const auto has_sign = [](std::string_view part) { return part.starts_with('-') || part.starts_with('+'); };
  std::string_view digits = text->substr(has_sign(*text) ? 1 : 0);
  const bool is_c_hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
  std::int32_t radix = digits.starts_with('0') && digits.size() > 1 ? 8 : 10;
  if (is_c_hexadecimal || digits.starts_with('#')) radix = 16;
  if (radix != 10) digits.remove_prefix(is_c_hexadecimal ? 2 : 1);
  if (has_sign(digits)) return context.fail(errors::number_format, "Sign character in wrong position");

  if (text->starts_with('-')) {
    Text negative(context.arena(), digits.size() + 1);
    negative.append('-');
    negative.append(digits);
    digits = negative.view();
  }
  const Result<std::int64_t> number = parse_signed(context, digits, radix, std::max(bits, 32));
  if (!number || fits(*number, bits)) return number;
  return context.fail(errors::number_format, "Value {} out of range from input {}", *number, *text);
}

std::string_view write_signed(Arena& arena, std::int64_t number, std::int32_t radix) {
  return write(arena, number, radix);
}

std::string_view write_unsigned(Arena& arena, std::uint64_t number, std::int32_t radix) {
  return write(arena, number, radix);
}

}  // namespace sluice::painless
