#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "datetime/field.hpp"
#include "datetime/locale.hpp"
#include "datetime/offset.hpp"

namespace sluice::datetime {

/// Java's SignStyle, in its order.
enum class SignStyle : std::uint8_t { normal, always, never, not_negative, exceeds_pad };

/// One step of a date pattern, for both parsing and printing.
struct Element {
  enum class Kind : std::uint8_t {
    literal,
    number,
    /// The last digits of a number that lies at or above `value`, as in `yy`.
    reduced,
    fraction,
    text,
    day_period,
    /// As in GMT+8, or GMT+08:00 in the full style.
    localized_offset,
    /// `text` stands for a zero offset.
    offset,
    zone_id,
    zone_region,
    zone_or_offset,
    zone_name,
    generic_zone_name,
    /// ISO_INSTANT, printed with `value` decimals, or as many as needed if that is negative.
    instant,
    /// The next `span` elements may be absent.
    optional,
    /// The next `span` elements are padded on the left with `text`, to `value` characters.
    pad,
    /// Gives the field `value` unless it has been parsed.
    fallback,
    /// These set `ignore_case` and `lenient` in all that follow, to `value`.
    case_setting,
    lenient_setting,
  };

  Kind kind = Kind::literal;
  Field field = Field::year;
  std::uint8_t min_width = 0;
  std::uint8_t max_width = 0;
  SignStyle sign = SignStyle::not_negative;
  TextStyle style = TextStyle::brief;
  OffsetStyle offset{};
  bool decimal_point = false;
  bool ignore_case = false;
  bool lenient = false;
  /// Keeps its widths even when lenient, as a number must that touches another.
  bool fixed_width = false;
  /// A number that needs none of the other rules where it has two digits, or four if that is its least.
  bool plain = false;
  /// A literal of one byte; or zero.
  char byte = 0;
  /// Digits to leave for the fixed-width numbers that follow, as in `yyyyMMdd`.
  std::uint32_t reserved = 0;
  std::uint32_t span = 0;
  std::int64_t value = 0;
  std::string text{};
};

using Elements = std::vector<Element>;

}  // namespace sluice::datetime
