#include "painless/library/text/unicode.hpp"

#if SLUICE_WITH_ICU
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#endif

#include <array>
#include <cmath>
#include <format>
#include <string>

#include "painless/library/text/checks.hpp"

namespace sluice::painless::unicode {

void lack_icu() {
  throw Aborted{&errors::unsupported_operation,
                "Unicode and locale data need a build of sluice with -DSLUICE_WITH_ICU=ON"};
}

#if SLUICE_WITH_ICU
namespace {

std::int32_t direction_of(std::int32_t code_point) {
  // By ICU's numbers, which are in another order than Java's.
  constexpr std::array<std::int32_t, 23> java_numbers{0,  1, 3,  4,  5,  6, 7, 10, 11, 12, 13, 14,
                                                      15, 2, 16, 17, 18, 8, 9, 21, 19, 20, 22};
  return u_isdefined(code_point) != 0 ? java_numbers.at(u_charDirection(code_point)) : -1;
}

std::int32_t numeric_value_of(std::int32_t code_point) {
  if (const std::int32_t value = u_digit(code_point, 36); value >= 0) return value;
  const double value = u_getNumericValue(code_point);
  if (value == U_NO_NUMERIC_VALUE || u_charType(code_point) == U_OTHER_LETTER) return -1;
  return value >= 0 && value <= INT32_MAX && value == std::floor(value) ? static_cast<std::int32_t>(value)
                                                                        : -2;
}

}  // namespace

std::int32_t look_up(Property property, std::int32_t code_point) {
  switch (property) {
    case Property::category: {
      const auto category = static_cast<std::uint8_t>(u_charType(code_point));
      return category <= U_FORMAT_CHAR ? category : category + 1;  // Java leaves a number out
    }
    case Property::direction: return direction_of(code_point);
    case Property::alphabetic: return u_isUAlphabetic(code_point);
    case Property::ideographic: return u_hasBinaryProperty(code_point, UCHAR_IDEOGRAPHIC);
    case Property::lowercase: return u_isULowercase(code_point);
    case Property::uppercase: return u_isUUppercase(code_point);
    case Property::mirrored: return u_isMirrored(code_point);
    case Property::identifier_start: return u_hasBinaryProperty(code_point, UCHAR_ID_START);
    case Property::identifier_part: return u_hasBinaryProperty(code_point, UCHAR_ID_CONTINUE);
    case Property::digit: return u_digit(code_point, 36);
    case Property::numeric_value: return numeric_value_of(code_point);
    case Property::to_lower: return u_tolower(code_point);
    case Property::to_upper: return u_toupper(code_point);
    default: return u_totitle(code_point);
  }
}

std::string_view name_of(Arena& arena, std::int32_t code_point) {
  if (u_isdefined(code_point) == 0) return {};
  std::array<char, 128> buffer{};
  UErrorCode error = U_ZERO_ERROR;
  u_charName(code_point, U_UNICODE_CHAR_NAME, buffer.data(), buffer.size() - 1, &error);
  const std::string_view name = buffer.data();
  if (u_charType(code_point) == U_CONTROL_CHAR)
    throw Aborted{&errors::unsupported_operation, "Character.getName does not support control characters"};
  const bool is_derived = name.starts_with("CJK UNIFIED") || name.starts_with("HANGUL SYLLABLE");
  if (!name.empty() && !is_derived) return arena.copy(name);

  // Java names the rest by their block.
  std::string block = u_getPropertyValueName(UCHAR_BLOCK, ublock_getCode(code_point), U_LONG_PROPERTY_NAME);
  for (char& letter : block) letter = letter == '_' ? ' ' : ascii::to_upper(letter);
  return arena.copy(std::format("{} {:X}", block, code_point));
}

std::string_view normalize(Arena& arena, std::string_view text, Form form) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getInstance(
      nullptr, form < Form::nfkd ? "nfc" : "nfkc",
      form == Form::nfc || form == Form::nfkc ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, error);
  if (normalizer == nullptr) lack_icu();
  std::string normalized;
  icu::StringByteSink<std::string> sink(&normalized);
  normalizer->normalizeUTF8(0, text, sink, nullptr, error);
  if (error > U_ZERO_ERROR) arena.exceed_limit();
  return arena.copy(normalized);
}

#else

std::int32_t look_up(Property /*property*/, std::int32_t /*code_point*/) { lack_icu(); }
std::string_view name_of(Arena& /*arena*/, std::int32_t /*code_point*/) { lack_icu(); }
std::string_view normalize(Arena& /*arena*/, std::string_view /*text*/, Form /*form*/) { lack_icu(); }

#endif

}  // namespace sluice::painless::unicode
