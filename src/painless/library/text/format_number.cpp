#include <cmath>

#include "document/utf8.hpp"
#include "painless/library/numbers/big_arithmetic.hpp"
#include "painless/library/numbers/big_decimal.hpp"
#include "painless/library/numbers/integer_text.hpp"
#include "painless/library/numbers/primitive.hpp"
#include "painless/library/text/format_specifier.hpp"
#include "painless/library/text/locale_data.hpp"

namespace sluice::painless::formatting {
namespace {

/// Writes one number with its sign, separators and leading zeros.
class NumberWriter {
 public:
  NumberWriter(Context& context, const Specifier& specifier, const Locale& locale, Text& out)
      : context_(context), specifier_(specifier), locale_(locale), out_(out) {}

  Status write_integer(Value number) {
    const bool is_big = number.kind() == Kind::big_integer;
    if (!is_big && (!number.is_integral() || number.kind() == Kind::character))
      return specifier_.refuse_argument(context_, number);
    if (specifier_.conversion == 'd') {
      const Decimal decimal = Decimal::of(java::to_string(arena(), number));
      write_signed(decimal.negative, "", localized(decimal.digits));
      return {};
    }
    const int radix = specifier_.conversion == 'o' ? 8 : 16;
    const std::string_view prefix = !specifier_.has('#') ? "" : radix == 8 ? "0" : "0x";
    if (is_big) {
      const Decimal digits = Decimal::of(big::to_radix(context_, number.as_string(), radix));
      write_signed(digits.negative, prefix, digits.digits);
      return {};
    }
    const unsigned spare_bits = number.kind() == Kind::int64   ? 0
                                : number.kind() == Kind::int32 ? 32
                                : number.kind() == Kind::int16 ? 48
                                                               : 56;
    const std::uint64_t bits = static_cast<std::uint64_t>(number.as_integer()) << spare_bits >> spare_bits;
    write_signed(false, prefix, write_unsigned(arena(), bits, radix));
    return specifier_.refuse_flags(context_, "+ (");
  }

  Status write_fraction(Value number) {
    if (const BigDecimal* big = object_cast<BigDecimal>(number);
        big != nullptr && specifier_.conversion != 'a') {
      write_decimal(big->value);
    } else if (!number.is_floating()) {
      return specifier_.refuse_argument(context_, number);
    } else if (std::isnan(number.as_double())) {
      out_.append("NaN");
    } else if (std::isinf(number.as_double())) {
      write_signed(number.as_double() < 0, "Infinity", "");
    } else if (specifier_.conversion != 'a') {
      const Decimal decimal = Decimal::of(arena(), number.as_double());
      write_decimal(decimal.is_zero() ? Decimal{decimal.negative} : decimal);
    } else if (specifier_.precision == Specifier::unset) {
      write_signed(std::signbit(number.as_double()), "0x",
                   to_hex_string(arena(), std::abs(number.as_double())).substr(2));
    } else {
      throw Aborted{&errors::unsupported_operation, "String.format does not support a precision with %a"};
    }
    return {};
  }

 private:
  [[nodiscard]] Arena& arena() const { return context_.arena(); }

  void write_decimal(Decimal number) {
    std::int64_t decimals = specifier_.precision == Specifier::unset ? 6 : specifier_.precision;
    bool is_scientific = specifier_.conversion == 'e';
    if (specifier_.conversion == 'g') decimals = std::max<std::int64_t>(decimals - 1, 0);
    if (specifier_.conversion != 'f')
      number = *number.with_precision(arena(), decimals + 1, Rounding::half_up);
    const std::int64_t exponent = number.exponent();
    if (specifier_.conversion == 'g') {
      is_scientific = exponent < -4 || exponent > decimals || (number.is_zero() && exponent != 0);
      if (!is_scientific) decimals -= exponent;
    }
    if (is_scientific) number.scale += exponent;

    Text digits(arena());
    number.with_scale(arena(), decimals, Rounding::half_up)->append_magnitude(digits);
    if (decimals == 0 && specifier_.has('#')) digits.append('.');
    if (is_scientific) {
      digits.append(exponent < 0 ? "e-" : "e+");
      if (std::abs(exponent) < 10) digits.append('0');
      java::append(digits, std::abs(exponent));
    }
    write_signed(number.negative, "", localized(digits.finish()));
  }

  [[nodiscard]] std::string_view localized(std::string_view digits) const {
    const NumberSymbols symbols = number_symbols(arena(), locale_);
    if (symbols.decimal == "." && !specifier_.has(',')) return digits;
    Text text(arena());
    append_localized(text, digits, symbols, specifier_.has(',') ? 3 : 0);
    return text.finish();
  }

  void write_signed(bool negative, std::string_view prefix, std::string_view digits) {
    const bool in_parentheses = negative && specifier_.has('(');
    if (negative) out_.append(in_parentheses ? '(' : '-');
    if (!negative && (specifier_.has('+') || specifier_.has(' ')))
      out_.append(specifier_.has('+') ? '+' : ' ');
    out_.append(prefix);
    if (specifier_.has('0') && !digits.empty()) {
      const std::size_t used = out_.size() + utf8::utf16_length(digits) + (in_parentheses ? 1 : 0);
      out_.append(std::max(static_cast<std::size_t>(specifier_.width), used) - used, '0');
    }
    out_.append(digits);
    if (in_parentheses) out_.append(')');
  }

  Context& context_;
  const Specifier& specifier_;
  const Locale& locale_;
  Text& out_;
};

}  // namespace

Status append_number(Context& context, const Specifier& specifier, const Locale& locale, Value argument,
                     Text& out) {
  NumberWriter writer(context, specifier, locale, out);
  const bool is_whole =
      specifier.conversion == 'd' || specifier.conversion == 'o' || specifier.conversion == 'x';
  return is_whole ? writer.write_integer(argument) : writer.write_fraction(argument);
}

}  // namespace sluice::painless::formatting
