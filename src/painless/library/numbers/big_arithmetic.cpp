#include "painless/library/numbers/big_arithmetic.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <string>

#include "painless/library/text/unicode.hpp"

namespace sluice::painless::big {
namespace {

using Number =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Conversions are quadratic, so they stand for the cost of most operations.
void charge(Context& context, std::uint64_t digits, std::uint64_t times = 1) {
  check_size(digits);
  context.work(digits * digits * times / 32);
}

Number read_magnitude(std::string_view digits, int radix) {
  constexpr std::size_t chunk_size = 12;  // the most that 64 bits hold in radix 36
  Number number;
  for (std::size_t at = 0; at < digits.size(); at += chunk_size) {
    std::uint64_t chunk = 0;
    std::uint64_t weight = 1;
    for (const char digit : digits.substr(at, chunk_size)) {
      chunk = chunk * static_cast<unsigned>(radix) + static_cast<unsigned>(unicode::digit(digit));
      weight *= static_cast<unsigned>(radix);
    }
    number *= weight;
    number += chunk;
  }
  return number;
}

Number read(Context& context, Digits digits) {
  charge(context, digits.size());
  return digits.starts_with('-') ? -read_magnitude(digits.substr(1), 10) : read_magnitude(digits, 10);
}

Digits write(Context& context, const Number& number) {
  charge(context, number.backend().size() * sizeof(boost::multiprecision::limb_type) * 12 / 5);
  // Boost's own text would be grouped by the process's locale.
  constexpr int chunk_size = 18;
  const Number chunk_bound = 1'000'000'000'000'000'000;
  std::string backwards;
  for (Number rest = abs(number), low; rest != 0;) {
    divide_qr(Number(rest), chunk_bound, rest, low);
    auto chunk = low.convert_to<std::uint64_t>();
    for (int place = 0; place < chunk_size && (chunk != 0 || rest != 0); ++place, chunk /= 10)
      backwards += static_cast<char>('0' + chunk % 10);
  }
  if (number <= 0) backwards += number == 0 ? '0' : '-';
  std::ranges::reverse(backwards);
  return context.arena().copy(backwards);
}

Number inverse(Number number, const Number& modulus) {
  Number previous = modulus;
  Number previous_factor = 0;
  Number factor = 1;
  for (number = (number % modulus + modulus) % modulus; number != 0;) {
    const Number quotient = previous / number;
    previous = std::exchange(number, previous - quotient * number);
    previous_factor = std::exchange(factor, previous_factor - quotient * factor);
  }
  return previous == 1 ? (previous_factor + modulus) % modulus : -1;
}

Number apply(Operation operation, const Number& a, const Number& b) {
  switch (operation) {
    case Operation::add: return a + b;
    case Operation::subtract: return a - b;
    case Operation::multiply: return a * b;
    case Operation::divide: return a / b;
    case Operation::remainder: return a % b;
    case Operation::gcd: return gcd(abs(a), abs(b));
    case Operation::bit_and: return a & b;
    case Operation::bit_or: return a | b;
    case Operation::bit_xor: return a ^ b;
    default: return inverse(a, b);
  }
}

}  // namespace

void check_size(std::uint64_t digits) {
  constexpr std::uint64_t most_digits = 20'000;
  if (digits > most_digits)
    throw Aborted{&errors::arithmetic, "a BigInteger or BigDecimal needs more than [20000] digits"};
}

std::int32_t compare(Digits a, Digits b) {
  const std::int32_t sign = a.starts_with('-') ? -1 : 1;
  if (a.starts_with('-') != b.starts_with('-')) return sign;
  if (a == b) return 0;
  return (a.size() != b.size() ? a.size() > b.size() : a > b) ? sign : -sign;
}

Digits calculate(Context& context, Operation operation, Digits a, Digits b) {
  if (operation == Operation::gcd || operation == Operation::inverse)
    charge(context, std::max(a.size(), b.size()), 32);
  return write(context, apply(operation, read(context, a), read(context, b)));
}

Digits power(Context& context, Digits base, std::uint32_t exponent) {
  const Number number = read(context, base);
  if (number != 0) check_size(std::uint64_t{msb(abs(number))} * exponent * 3 / 10);
  return write(context, pow(number, exponent));
}

Digits modular_power(Context& context, Digits base, Digits exponent, Digits modulus) {
  charge(context, modulus.size(), exponent.size());
  return write(context, powm(read(context, base), read(context, exponent), read(context, modulus)) %
                            read(context, modulus));
}

Digits shift(Context& context, Digits number, std::int64_t distance) {
  if (number == "0") return number;
  const Number value = read(context, number);
  const auto bits = static_cast<std::size_t>(std::abs(distance));
  if (distance < 0) return write(context, value < 0 ? -((-value - 1) >> bits) - 1 : value >> bits);
  check_size(bits * 3 / 10);
  return write(context, value << bits);
}

std::string_view to_bytes(Context& context, Digits number) {
  const Number value = read(context, number);
  std::vector<unsigned char> magnitude;
  export_bits(value < 0 ? -value - 1 : value, std::back_inserter(magnitude), 8);
  std::string bytes(magnitude.front() >= 0x80 ? 1 : 0, '\0');
  bytes.append(magnitude.begin(), magnitude.end());
  if (value < 0)
    std::ranges::transform(bytes, bytes.begin(), [](char byte) { return static_cast<char>(~byte); });
  return context.arena().copy(bytes);
}

std::string_view to_radix(Context& context, Digits number, int radix) {
  if (radix == 10 || number == "0") return number;
  charge(context, number.size(), 32);
  std::string digits;
  Number digit;
  for (Number rest = abs(read(context, number)); rest != 0;) {
    divide_qr(Number(rest), Number(radix), rest, digit);
    digits += "0123456789abcdefghijklmnopqrstuvwxyz"[digit.convert_to<int>()];
  }
  if (number.starts_with('-')) digits += '-';
  std::ranges::reverse(digits);
  return context.arena().copy(digits);
}

Digits from_radix(Context& context, bool negative, std::string_view digits, int radix) {
  charge(context, digits.size());
  const Number magnitude = read_magnitude(digits, radix);
  return write(context, negative ? -magnitude : magnitude);
}

}  // namespace sluice::painless::big
