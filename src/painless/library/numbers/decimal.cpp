#include "painless/library/numbers/decimal.hpp"

#include <algorithm>

#include "document/numbers.hpp"

namespace sluice::painless {
namespace {

/// `dropped` is not all zeros, and starts right after the last digit that is kept.
bool rounds_away(Rounding rounding, bool negative, std::string_view kept, std::string_view dropped) {
  const bool is_tie = dropped[0] == '5' && dropped.find_first_not_of('0', 1) == std::string_view::npos;
  switch (rounding) {
    case Rounding::up: return true;
    case Rounding::ceiling: return !negative;
    case Rounding::floor: return negative;
    case Rounding::half_up: return dropped[0] >= '5';
    case Rounding::half_down: return dropped[0] >= '5' && !is_tie;
    case Rounding::half_even: return is_tie ? kept.back() % 2 != 0 : dropped[0] >= '5';
    default: return false;
  }
}

std::string_view incremented(Arena& arena, std::string_view digits) {
  const std::size_t kept = digits.find_last_not_of('9') + 1;
  Text text(arena, digits.size() + 1);
  if (kept > 0) text.append(digits.substr(0, kept - 1));
  text.append(kept > 0 ? static_cast<char>(digits[kept - 1] + 1) : '1');
  text.append(digits.size() - kept, '0');
  return text.view();
}

}  // namespace

Decimal Decimal::of(Arena& arena, double number) {
  char* start = arena.allocate(longest_number);
  char* end = write_number(number, start);
  char* marker = std::find(start, end, 'E');
  const std::int64_t power = marker == end ? 0 : read_long({marker + 1, end}).value_or(0);
  char* point = std::find(start, marker, '.');
  std::string_view digits(start, std::copy(point + 1, marker, point));
  digits.remove_prefix(std::min(digits.find_first_not_of("-0"), digits.size() - 1));
  return {*start == '-', digits, marker - point - 1 - power};
}

std::string_view Decimal::unscaled(Arena& arena) const {
  if (!negative || is_zero()) return digits;
  Text text(arena, digits.size() + 1);
  text.append('-');
  text.append(digits);
  return text.view();
}

Result<Decimal> Decimal::with_scale(Arena& arena, std::int64_t wanted, Rounding rounding) const {
  if (is_zero() || wanted == scale) return Decimal{negative, digits, wanted};
  if (wanted > scale) {
    const auto zeros = static_cast<std::size_t>(wanted - scale);
    Text padded(arena, digits.size() + zeros);
    padded.append(digits);
    padded.append(zeros, '0');
    return Decimal{negative, padded.view(), wanted};
  }
  const std::int64_t kept_size = precision() - (scale - wanted);
  std::string_view kept = kept_size > 0 ? digits.substr(0, static_cast<std::size_t>(kept_size)) : "0";
  const std::string_view dropped = kept_size >= 0 ? digits.substr(static_cast<std::size_t>(kept_size)) : "01";
  if (dropped.find_first_not_of('0') != std::string_view::npos) {
    if (rounding == Rounding::unnecessary) return fail(arena, errors::arithmetic, "Rounding necessary");
    if (rounds_away(rounding, negative, kept, dropped)) kept = incremented(arena, kept);
  }
  return Decimal{negative, kept, wanted};
}

Result<Decimal> Decimal::with_precision(Arena& arena, std::int64_t wanted, Rounding rounding) const {
  if (precision() <= wanted) return *this;
  const Result<Decimal> rounded = with_scale(arena, scale - (precision() - wanted), rounding);
  const bool has_carried = rounded && rounded->precision() > wanted;
  return has_carried ? rounded->stripped(rounded->scale - 1) : rounded;
}

Decimal Decimal::stripped(std::int64_t lowest_scale) const {
  Decimal shorter = *this;
  for (; shorter.scale > lowest_scale && shorter.digits.size() > 1 && shorter.digits.back() == '0';
       --shorter.scale)
    shorter.digits.remove_suffix(1);
  return shorter;
}

void Decimal::append_magnitude(Text& text) const {
  const auto whole_digits =
      static_cast<std::size_t>(std::clamp<std::int64_t>(precision() - scale, 0, precision()));
  text.append(whole_digits > 0 ? digits.substr(0, whole_digits) : "0");
  if (scale < 0 && !is_zero()) text.append(static_cast<std::size_t>(-scale), '0');
  if (scale <= 0) return;
  text.append('.');
  text.append(static_cast<std::size_t>(scale) - (digits.size() - whole_digits), '0');
  text.append(digits.substr(whole_digits));
}

}  // namespace sluice::painless
