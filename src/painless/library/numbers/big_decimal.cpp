#include "painless/library/numbers/big_decimal.hpp"

#include <utility>

#include "document/ascii.hpp"
#include "document/java.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"
#include "painless/library/numbers/big_arithmetic.hpp"
#include "painless/library/numbers/integer_text.hpp"

namespace sluice::painless {
namespace {

Result<std::int64_t> parse_exponent(Context& context, std::string_view text) {
  const bool has_sign = text.starts_with('-') || text.starts_with('+');
  std::string_view digits = text.substr(has_sign ? 1 : 0);
  if (digits.empty()) return context.fail(errors::number_format);
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  if (digits.size() > 10) return context.fail(errors::number_format, "Too many nonzero exponent digits.");
  if (!ascii::digits.contains_all(digits)) return context.fail(errors::number_format, "Not a digit.");
  return read_long(text).value_or(0);
}

}  // namespace

void BigDecimal::append_to(Text& text) const { append_scientific(text, value); }

bool BigDecimal::equals(Value other) const {
  const BigDecimal* number = object_cast<BigDecimal>(other);
  return number != nullptr && number->value.negative == value.negative &&
         number->value.scale == value.scale && number->value.digits == value.digits;
}

std::int32_t BigDecimal::hash_code() const {
  const std::int64_t magnitude = java::hash_code(Value::big_integer(value.digits));
  return static_cast<std::int32_t>(31 * (value.negative ? -magnitude : magnitude) + value.scale);
}

Value BigDecimal::stored_form(Arena& arena) const {
  const std::string_view text = scientific_text(arena, value);
  if (value.scale != 0) return read_double(text).value_or(0);
  const std::optional<std::int64_t> whole = read_long(text);
  return whole ? Value::narrowest(*whole) : Value::big_integer(text);
}

Result<Value> Binding<Decimal>::to(Context& context, Decimal number) {
  if (!std::in_range<std::int32_t>(number.scale))
    return context.fail(errors::arithmetic, number.scale > 0 ? "Underflow" : "Overflow");
  return context.arena().make<BigDecimal>(number);
}

Result<Decimal> parse_decimal(Context& context, std::string_view text) {
  if (text.empty()) return context.fail(errors::number_format);
  text = with_ascii_digits(context.arena(), text);
  Decimal number{text.starts_with('-')};
  Text digits(context.arena(), text.size());
  bool has_point = false;
  std::size_t at = number.negative || text.starts_with('+') ? 1 : 0;
  for (; at < text.size() && ascii::to_lower(text[at]) != 'e'; ++at) {
    if (ascii::is_digit(text[at])) {
      digits.append(text[at]);
      number.scale += has_point ? 1 : 0;
    } else if (text[at] != '.') {
      return context.fail(
          errors::number_format,
          R"(Character {} is neither a decimal digit number, decimal point, nor "e" notation exponential mark.)",
          static_cast<char16_t>(utf8::next(text, at)));
    } else if (std::exchange(has_point, true)) {
      return context.fail(errors::number_format, "Character array contains more than one decimal point.");
    }
  }
  const Result<std::int64_t> exponent = at < text.size() ? parse_exponent(context, text.substr(at + 1)) : 0;
  if (!exponent) return exponent.error();
  if (digits.size() == 0) return context.fail(errors::number_format, "No digits found.");
  number.scale -= *exponent;
  if (!std::in_range<std::int32_t>(number.scale))
    return context.fail(errors::number_format, "Exponent overflow.");
  number.digits = digits.view().substr(std::min(digits.view().find_first_not_of('0'), digits.size() - 1));
  big::check_size(number.digits.size());
  return number;
}

void append_scientific(Text& text, Decimal number, std::int64_t exponent_step) {
  if (number.negative) text.append('-');
  if (number.scale >= 0 && number.exponent() >= -6) return number.append_magnitude(text);
  const std::int64_t excess = (number.exponent() % exponent_step + exponent_step) % exponent_step;
  const std::int64_t exponent =
      number.exponent() - excess + (number.is_zero() && excess > 0 ? exponent_step : 0);
  number.scale += exponent;
  number.append_magnitude(text);
  if (exponent == 0) return;
  text.append(exponent > 0 ? "E+" : "E");
  java::append(text, exponent);
}

std::string_view scientific_text(Arena& arena, Decimal number) {
  Text text(arena);
  append_scientific(text, number);
  return text.finish();
}

}  // namespace sluice::painless
