#include "painless/library/numbers/decimal_format.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "painless/library/numbers/big_decimal.hpp"
#include "painless/library/numbers/decimal_arithmetic.hpp"

namespace sluice::painless {
namespace {

constexpr ErrorType unparseable{"java.text.ParseException", &errors::exception};

constexpr std::string_view infinity = "∞";

std::string_view surround(Arena& arena, std::string_view prefix, std::string_view digits,
                          std::string_view suffix) {
  Text text(arena);
  for (const std::string_view part : {prefix, digits, suffix}) text.append(part);
  return text.finish();
}

}  // namespace

Result<Decimal> DecimalFormat::rounded(Context& context, Decimal number, Value source) const {
  const std::int64_t significant = std::int64_t{most_integer_digits} + most_fraction_digits;
  const std::int64_t scale = exponent_digits > 0 ? significant - 1 - number.exponent() : most_fraction_digits;
  number = number.stripped(INT64_MIN);
  if (number.scale <= scale) return number;
  // A double that prints as a tie is nearly always a little more or less.
  const bool rounds_to_nearest = rounding >= Rounding::half_up && rounding <= Rounding::half_even;
  if (source.is_floating() && rounds_to_nearest && number.scale == scale + 1 && number.digits.back() == '5')
    number = *parse_decimal(context, context.arena().copy(std::format("{:.766e}", source.as_double())));
  const Result<Decimal> result = number.with_scale(context.arena(), scale, rounding);
  if (result) return result->stripped(INT64_MIN);
  return context.fail(errors::arithmetic,
                      "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
}

void DecimalFormat::append_digits(Text& out, Decimal number) const {
  Arena& arena = out.arena();
  std::int64_t exponent = 0;
  std::int64_t integer_digits = fewest_integer_digits;
  std::int64_t fraction_digits = fewest_fraction_digits;
  if (exponent_digits > 0) {
    const std::int64_t step = most_integer_digits;
    const bool is_engineering = step > 1 && step > fewest_integer_digits;
    if (is_engineering) integer_digits = number.is_zero() ? 1 : (number.exponent() % step + step) % step + 1;
    if (!number.is_zero()) exponent = number.exponent() + 1 - integer_digits;
    number.scale += exponent;
    fraction_digits = std::max<std::int64_t>(fraction_digits + fewest_integer_digits - integer_digits, 0);
  }
  Text plain(arena);
  plain.append(static_cast<std::size_t>(integer_digits), '0');
  const std::int64_t scale = std::max(number.is_zero() ? 0 : number.scale, fraction_digits);
  number.with_scale(arena, scale, rounding)->append_magnitude(plain);
  if (scale == 0 && always_shows_point) plain.append('.');

  std::string_view digits = plain.view();
  const std::size_t point = std::min(digits.find('.'), digits.size());
  const auto needed = static_cast<std::int64_t>(point - std::min(digits.find_first_not_of('0'), point));
  const std::int64_t shown = std::min<std::int64_t>(std::max(needed, integer_digits), most_integer_digits);
  digits.remove_prefix(point - static_cast<std::size_t>(std::max<std::int64_t>(shown, scale == 0 ? 1 : 0)));
  append_localized(out, digits, symbols,
                   uses_groups && exponent_digits == 0 ? static_cast<std::size_t>(group_size) : 0);
  if (exponent_digits > 0)
    out.append(
        std::format("E{}{:0{}}", exponent < 0 ? symbols.minus : "", std::abs(exponent), exponent_digits));
}

Result<std::string_view> DecimalFormat::format(Context& context, Value number) const {
  Arena& arena = context.arena();
  Decimal decimal;
  if (number.is_floating()) {
    number = number.as_double() * multiplier;
    if (std::isnan(number.as_double())) return "NaN";
    decimal = std::isinf(number.as_double()) ? Decimal{number.as_double() < 0}
                                             : Decimal::of(arena, number.as_double());
  } else if (is_instance(number, "Number")) {
    decimal = *parse_decimal(context, java::to_string(arena, number));
    if (multiplier != 1)
      decimal = *decimals::multiply(context, decimal, Decimal::of(java::to_string(arena, multiplier)), {});
  } else {
    return context.fail(errors::illegal_argument, "Cannot format given Object as a Number");
  }
  const Result<Decimal> shown = rounded(context, decimal, number);
  if (!shown) return shown.error();
  Text digits(arena);
  if (number.is_floating() && std::isinf(number.as_double())) {
    digits.append(infinity);
  } else {
    append_digits(digits, *shown);
  }
  return decimal.negative ? surround(arena, negative_prefix, digits.view(), negative_suffix)
                          : surround(arena, positive_prefix, digits.view(), positive_suffix);
}

Result<Value> DecimalFormat::parse(Context& context, std::string_view text) const {
  if (text.starts_with("NaN")) return std::numeric_limits<double>::quiet_NaN();
  const bool fits_positive = text.starts_with(positive_prefix);
  const bool fits_negative = text.starts_with(negative_prefix);
  const std::size_t prefix_size =
      std::max(fits_positive ? positive_prefix.size() : 0, fits_negative ? negative_prefix.size() : 0);
  std::string_view rest = text.substr(prefix_size);

  Text plain(context.arena());
  const bool is_infinite = rest.starts_with(infinity);
  if (is_infinite) plain.append("Infinity");
  if (is_infinite) rest.remove_prefix(infinity.size());
  bool has_point = false;
  for (std::string_view ahead = rest; !is_infinite && !ahead.empty();) {
    if (!has_point && uses_groups && ahead.starts_with(symbols.grouping)) {
      ahead.remove_prefix(symbols.grouping.size());
      continue;
    }
    const bool is_point = !has_point && !parses_integers_only && ahead.starts_with(symbols.decimal);
    if (!is_point && !ascii::is_digit(ahead[0])) break;
    has_point = has_point || is_point;
    plain.append(is_point ? '.' : ahead[0]);
    rest = ahead = ahead.substr(is_point ? symbols.decimal.size() : 1);
  }
  const std::size_t exponent_start = rest.starts_with("E-") ? 2 : 1;
  if (const std::size_t end = ascii::digits.skip(rest, exponent_start);
      rest.starts_with('E') && end > exponent_start)
    plain.append(std::exchange(rest, rest.substr(end)).substr(0, end));

  const auto fit = [&](bool has_prefix, std::string_view prefix, std::string_view suffix) {
    return has_prefix && prefix.size() == prefix_size && rest.starts_with(suffix) ? suffix.size() + 1 : 0;
  };
  const std::size_t positive = fit(fits_positive, positive_prefix, positive_suffix);
  const std::size_t negative = fit(fits_negative, negative_prefix, negative_suffix);
  const std::optional<double> magnitude = read_double(plain.view());
  if (!magnitude || positive == negative)
    return context.fail(unparseable, R"(Unparseable number: "{}")", text);

  const double number = (negative > positive ? -*magnitude : *magnitude) / multiplier;
  const bool is_negative_zero = number == 0 && std::signbit(number) && !parses_integers_only;
  if (is_negative_zero || number != std::floor(number) || std::abs(number) >= 0x1p63) return number;
  const std::optional<std::int64_t> exact = multiplier == 1 ? read_long(plain.view()) : std::nullopt;
  return !exact ? static_cast<std::int64_t>(number) : number < 0 ? -*exact : *exact;
}

}  // namespace sluice::painless
