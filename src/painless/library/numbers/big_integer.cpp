#include "painless/library/numbers/big_integer.hpp"

#include <bit>
#include <cmath>

#include "document/numbers.hpp"
#include "document/utf8.hpp"
#include "painless/library/numbers/big_arithmetic.hpp"
#include "painless/library/numbers/integer_text.hpp"
#include "painless/library/text/byte_array.hpp"
#include "painless/library/text/unicode.hpp"

namespace sluice::painless {
namespace {

using big::Operation;

BigInteger of_long(Context& context, std::int64_t number) {
  return {write_signed(context.arena(), number, 10)};
}

template <std::int64_t number>
BigInteger small(Context& context) {
  return of_long(context, number);
}

/// Java reads digits in groups that fit an int, counted from the end, and reports the first that it cannot.
Status bad_digit(Context& context, std::string_view digits, std::size_t fault, std::int32_t radix) {
  const auto group_size = static_cast<std::size_t>(std::log(INT32_MAX) / std::log(radix));
  const std::size_t end = digits.size() - (digits.size() - fault - 1) / group_size * group_size;
  const std::size_t begin = end - std::min(end, group_size);
  return parse_int(context.arena(), utf8::is_ascii(digits) ? digits.substr(begin, end - begin) : digits,
                   radix)
      .error();
}

Result<BigInteger> parse(Context& context, std::string_view text, std::int32_t radix) {
  if (!is_radix(radix)) return context.fail(errors::number_format, "Radix out of range");
  const bool has_sign = text.starts_with('-') || text.starts_with('+');
  std::string_view digits = with_ascii_digits(context.arena(), text.substr(has_sign ? 1 : 0));
  if (digits.find_first_of("+-") != std::string_view::npos)
    return context.fail(errors::number_format, "Illegal embedded sign character");
  if (digits.empty()) return context.fail(errors::number_format, "Zero length BigInteger");
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  for (std::size_t at = 0; at < digits.size(); ++at) {
    const std::int32_t digit = ascii::is_ascii(digits[at]) ? unicode::digit(digits[at]) : -1;
    if (digit < 0 || digit >= radix) return bad_digit(context, digits, at, radix);
  }
  return BigInteger{big::from_radix(context, text.starts_with('-'), digits, radix)};
}

Result<BigInteger> parse_decimal(Context& context, std::string_view text) { return parse(context, text, 10); }

std::string_view to_radix(Context& context, BigInteger self, std::int32_t radix) {
  return big::to_radix(context, self.digits, is_radix(radix) ? radix : 10);
}

template <Operation operation>
BigInteger calculate(Context& context, BigInteger self, BigInteger other) {
  return {big::calculate(context, operation, self.digits, other.digits)};
}

template <Operation operation>
Result<BigInteger> divide(Context& context, BigInteger self, BigInteger divisor) {
  if (divisor.signum() == 0) return context.fail(errors::arithmetic, "BigInteger divide by zero");
  return calculate<operation>(context, self, divisor);
}

Result<ArrayOf<Kind::null>> divide_with_remainder(Context& context, BigInteger self, BigInteger divisor) {
  const Result<BigInteger> quotient = divide<Operation::divide>(context, self, divisor);
  if (!quotient) return quotient.error();
  const BigInteger remainder = calculate<Operation::remainder>(context, self, divisor);
  const std::array both{Value::big_integer(quotient->digits), Value::big_integer(remainder.digits)};
  return ArrayOf<Kind::null>{List::of(context.arena(), both)};
}

std::int32_t signum(BigInteger self) { return self.signum(); }
std::int32_t compare(BigInteger self, BigInteger other) { return big::compare(self.digits, other.digits); }
BigInteger absolute(BigInteger self) { return {self.digits.substr(self.signum() < 0 ? 1 : 0)}; }
BigInteger negate(Context& context, BigInteger self) {
  return calculate<Operation::subtract>(context, {"0"}, self);
}
BigInteger complement(Context& context, BigInteger self) {
  return calculate<Operation::subtract>(context, {"-1"}, self);
}

BigInteger and_not(Context& context, BigInteger self, BigInteger other) {
  return calculate<Operation::bit_and>(context, self, complement(context, other));
}

template <std::int32_t side>
BigInteger extreme(BigInteger self, BigInteger other) {
  return compare(self, other) == side ? self : other;
}

Result<BigInteger> modulo(Context& context, BigInteger self, BigInteger modulus) {
  if (modulus.signum() <= 0) return context.fail(errors::arithmetic, "BigInteger: modulus not positive");
  const BigInteger remainder = calculate<Operation::remainder>(context, self, modulus);
  return remainder.signum() < 0 ? calculate<Operation::add>(context, remainder, modulus) : remainder;
}

Result<BigInteger> modular_inverse(Context& context, BigInteger self, BigInteger modulus) {
  const Result<BigInteger> reduced = modulo(context, self, modulus);
  if (!reduced) return reduced;
  const BigInteger inverse = calculate<Operation::inverse>(context, *reduced, modulus);
  if (inverse.signum() < 0) return context.fail(errors::arithmetic, "BigInteger not invertible.");
  return inverse;
}

Result<BigInteger> modular_power(Context& context, BigInteger self, BigInteger exponent, BigInteger modulus) {
  const Result<BigInteger> base = (exponent.signum() < 0 ? modular_inverse : modulo)(context, self, modulus);
  if (!base) return base;
  return BigInteger{big::modular_power(context, base->digits, absolute(exponent).digits, modulus.digits)};
}

Result<BigInteger> power(Context& context, BigInteger self, std::int32_t exponent) {
  if (exponent < 0) return context.fail(errors::arithmetic, "Negative exponent");
  return BigInteger{big::power(context, self.digits, static_cast<std::uint32_t>(exponent))};
}

template <std::int64_t direction>
BigInteger shift(Context& context, BigInteger self, std::int32_t distance) {
  return {big::shift(context, self.digits, direction * distance)};
}

Status negative_bit(Context& context) { return context.fail(errors::arithmetic, "Negative bit address"); }

template <BigInteger (*combine)(Context&, BigInteger, BigInteger)>
Result<BigInteger> change_bit(Context& context, BigInteger self, std::int32_t bit) {
  if (bit < 0) return negative_bit(context);
  return combine(context, self, shift<1>(context, {"1"}, bit));
}

Result<bool> test_bit(Context& context, BigInteger self, std::int32_t bit) {
  if (bit < 0) return negative_bit(context);
  return shift<-1>(context, self, bit).digits.back() % 2 != 0;
}

/// The bytes in which a bit is set where it differs from the sign.
std::string_view bits_unlike_sign(Context& context, BigInteger self) {
  return big::to_bytes(context, (self.signum() < 0 ? complement(context, self) : self).digits);
}

std::int32_t bit_count(Context& context, BigInteger self) {
  std::int32_t count = 0;
  for (const char byte : bits_unlike_sign(context, self))
    count += std::popcount(static_cast<unsigned char>(byte));
  return count;
}

std::int32_t bit_length(Context& context, BigInteger self) {
  const std::string_view bytes = bits_unlike_sign(context, self);
  return static_cast<std::int32_t>(8 * bytes.size()) - std::countl_zero(static_cast<unsigned char>(bytes[0]));
}

std::int32_t lowest_set_bit(Context& context, BigInteger self) {
  return bit_length(context, calculate<Operation::bit_and>(context, self, negate(context, self))) - 1;
}

ByteArray to_byte_array(Context& context, BigInteger self) {
  return make_byte_array(context.arena(), big::to_bytes(context, self.digits));
}

double to_double(BigInteger self) { return read_double(self.digits).value_or(0); }
float to_float(BigInteger self) { return read_float(self.digits).value_or(0); }

template <class T>
T wrapped(BigInteger self) {
  return self.wrapped<T>();
}

template <class T>
Result<T> exact(Context& context, BigInteger self) {
  if (read_long(self.digits) == self.wrapped<T>()) return self.wrapped<T>();
  return context.fail(errors::arithmetic, "BigInteger out of {} range", Binding<T>::type.name);
}

constexpr Member members[] = {
    static_field<small<1>>("ONE", {"BigInteger.ONE", "1"}),
    static_field<small<10>>("TEN", {"BigInteger.TEN", "10"}),
    static_field<small<0>>("ZERO", {"BigInteger.ZERO", "0"}),
    constructor<parse_decimal>({"new BigInteger('-0018446744073709551616')", "-18446744073709551616"}),
    constructor<parse>({"new BigInteger('ffffffffffffffff', 16)", "18446744073709551615"}),
    static_method<of_long>("valueOf", {"BigInteger.valueOf(-7)", "-7"}),
    method<absolute>("abs", {"new BigInteger('-7').abs()", "7"}),
    method<calculate<Operation::add>>(
        "add", {"new BigInteger('18446744073709551616').add(BigInteger.TEN)", "18446744073709551626"}),
    method<calculate<Operation::bit_and>>("and", {"new BigInteger('-6').and(new BigInteger('15'))", "10"}),
    method<and_not>("andNot", {"new BigInteger('15').andNot(new BigInteger('6'))", "9"}),
    method<bit_count>("bitCount", {"new BigInteger('-6').bitCount()", "2"}),
    method<bit_length>("bitLength", {"new BigInteger('18446744073709551616').bitLength()", "65"}),
    method<wrapped<std::int8_t>>("byteValue", {"new BigInteger('200').byteValue()", "-56"}),
    method<exact<std::int8_t>>("byteValueExact", {"new BigInteger('-128').byteValueExact()", "-128"}),
    method<change_bit<and_not>>("clearBit", {"new BigInteger('-1').clearBit(2)", "-5"}),
    method<compare>("compareTo", {"new BigInteger('-12').compareTo(new BigInteger('-9'))", "-1"}),
    method<divide<Operation::divide>>("divide", {"new BigInteger('-7').divide(new BigInteger('2'))", "-3"}),
    method<divide_with_remainder>("divideAndRemainder",
                                  {"new BigInteger('-7').divideAndRemainder(new BigInteger('2'))[1]", "-1"}),
    method<to_double>("doubleValue",
                      {"new BigInteger('18446744073709551616').doubleValue()", "1.8446744073709552E19"}),
    method<change_bit<calculate<Operation::bit_xor>>>(
        "flipBit", {"new BigInteger('5').flipBit(64)", "18446744073709551621"}),
    method<to_float>("floatValue", {"new BigInteger('18446744073709551616').floatValue()", "1.8446744E19"}),
    method<calculate<Operation::gcd>>("gcd", {"new BigInteger('-12').gcd(new BigInteger('18'))", "6"}),
    method<lowest_set_bit>("getLowestSetBit", {"new BigInteger('-4096').getLowestSetBit()", "12"}),
    method<wrapped<std::int32_t>>("intValue", {"new BigInteger('4294967295').intValue()", "-1"}),
    method<exact<std::int32_t>>("intValueExact", {"new BigInteger('7').intValueExact()", "7"}),
    method<wrapped<std::int64_t>>("longValue", {"new BigInteger('18446744073709551614').longValue()", "-2"}),
    method<exact<std::int64_t>>("longValueExact",
                                {"new BigInteger('4294967296').longValueExact()", "4294967296"}),
    method<extreme<1>>("max", {"new BigInteger('9').max(new BigInteger('12'))", "12"}),
    method<extreme<-1>>("min", {"new BigInteger('9').min(new BigInteger('12'))", "9"}),
    method<modulo>("mod", {"new BigInteger('-7').mod(new BigInteger('5'))", "3"}),
    method<modular_inverse>("modInverse", {"new BigInteger('3').modInverse(new BigInteger('11'))", "4"}),
    method<modular_power>("modPow",
                          {"new BigInteger('3').modPow(new BigInteger('-2'), new BigInteger('11'))", "5"}),
    method<calculate<Operation::multiply>>(
        "multiply",
        {"new BigInteger('18446744073709551616').multiply(new BigInteger('-3'))", "-55340232221128654848"}),
    method<negate>("negate", {"new BigInteger('7').negate()", "-7"}),
    method<complement>("not", {"new BigInteger('7').not()", "-8"}),
    method<calculate<Operation::bit_or>>("or", {"new BigInteger('-8').or(new BigInteger('3'))", "-5"}),
    method<power>("pow", {"new BigInteger('3').pow(50)", "717897987691852588770249"}),
    method<divide<Operation::remainder>>("remainder",
                                         {"new BigInteger('-7').remainder(new BigInteger('5'))", "-2"}),
    method<change_bit<calculate<Operation::bit_or>>>("setBit", {"new BigInteger('1').setBit(3)", "9"}),
    method<shift<1>>("shiftLeft", {"new BigInteger('3').shiftLeft(70)", "3541774862152233910272"}),
    method<shift<-1>>("shiftRight", {"new BigInteger('-5').shiftRight(1)", "-3"}),
    method<wrapped<std::int16_t>>("shortValue", {"new BigInteger('70000').shortValue()", "4464"}),
    method<exact<std::int16_t>>("shortValueExact", {"new BigInteger('300').shortValueExact()", "300"}),
    method<signum>("signum", {"new BigInteger('-7').signum()", "-1"}),
    method<calculate<Operation::subtract>>(
        "subtract",
        {"new BigInteger('1').subtract(new BigInteger('18446744073709551616'))", "-18446744073709551615"}),
    method<test_bit>("testBit", {"new BigInteger('-2').testBit(100)", "true"}),
    method<to_byte_array>("toByteArray", {"new BigInteger('128').toByteArray().length", "2"}),
    method<to_radix>("toString", {"new BigInteger('18446744073709551616').toString(36)", "3w5e11264sgsg"}),
    method<calculate<Operation::bit_xor>>("xor", {"new BigInteger('-6').xor(new BigInteger('3'))", "-7"}),
};

}  // namespace

extern constexpr Class big_integer_class{.name = "java.math.BigInteger",
                                         .extends = "Number Comparable",
                                         .members = members,
                                         .kind = Kind::big_integer};

}  // namespace sluice::painless
