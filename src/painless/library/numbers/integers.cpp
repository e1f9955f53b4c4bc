#include <bit>

#include "painless/library/numbers/integer_text.hpp"
#include "painless/library/numbers/primitive.hpp"

namespace sluice::painless {
namespace {

/// The methods of Byte, Short, Integer and Long.
template <class T>
struct Whole : Primitive<T> {
  using Bits = std::make_unsigned_t<T>;
  static constexpr int width = std::numeric_limits<Bits>::digits;

  static Bits bits(T value) { return static_cast<Bits>(value); }
  static Result<T> narrowed(const Result<std::int64_t>& number) {
    if (!number) return number.error();
    return static_cast<T>(*number);
  }

  static Result<T> parse(Context& context, NullableString text, std::int32_t radix) {
    return narrowed(parse_signed(context, text, radix, width));
  }
  static Result<T> parse_unsigned(Context& context, NullableString text, std::int32_t radix) {
    return narrowed(painless::parse_unsigned(context, text, radix, width));
  }
  static Result<T> parse_decimal(Context& context, NullableString text) { return parse(context, text, 10); }
  static Result<T> parse_unsigned_decimal(Context& context, NullableString text) {
    return parse_unsigned(context, text, 10);
  }
  static Result<T> decode(Context& context, NullableString text) {
    return narrowed(decode_integer(context, text, width));
  }

  static std::string_view signed_text(Context& context, T value, std::int32_t radix) {
    return write_signed(context.arena(), value, radix);
  }
  static std::string_view unsigned_text(Context& context, T value, std::int32_t radix) {
    return write_unsigned(context.arena(), bits(value), radix);
  }
  template <std::int32_t radix>
  static std::string_view unsigned_in(Context& context, T value) {
    return unsigned_text(context, value, radix);
  }

  template <class Wider>
  static Wider to_unsigned(T value) {
    return bits(value);
  }
  static std::int32_t compare_unsigned(T a, T b) { return Primitive<Bits>::compare(bits(a), bits(b)); }
  template <bool wants_remainder>
  static Result<T> divide_unsigned(Context& context, T a, T b) {
    if (b == 0) return context.fail(errors::arithmetic, "/ by zero");
    return static_cast<T>(wants_remainder ? bits(a) % bits(b) : bits(a) / bits(b));
  }

  static T sum(T a, T b) { return static_cast<T>(bits(a) + bits(b)); }
  static std::int32_t signum(T value) { return Primitive<T>::compare(value, 0); }
  static std::int32_t bit_count(T value) { return std::popcount(bits(value)); }
  static std::int32_t leading_zeros(T value) { return std::countl_zero(bits(value)); }
  static std::int32_t trailing_zeros(T value) { return std::countr_zero(bits(value)); }
  static T highest_one_bit(T value) { return static_cast<T>(std::bit_floor(bits(value))); }
  static T lowest_one_bit(T value) { return static_cast<T>(bits(value) & -bits(value)); }
  static T rotate_left(T value, std::int32_t distance) {
    return static_cast<T>(std::rotl(bits(value), distance & (width - 1)));
  }
  static T rotate_right(T value, std::int32_t distance) {
    return static_cast<T>(std::rotr(bits(value), distance & (width - 1)));
  }
  static T reverse(T value) {
    Bits reversed = 0;
    for (int bit = 0; bit < width; ++bit) reversed = reversed << 1U | (bits(value) >> bit & 1U);
    return static_cast<T>(reversed);
  }
};

using Byte = Whole<std::int8_t>;

constexpr Member byte_members[] = {
    constant("BYTES", 1, {"Byte.BYTES", "1"}),
    constant("MAX_VALUE", std::numeric_limits<std::int8_t>::max(), {"Byte.MAX_VALUE", "127"}),
    constant("MIN_VALUE", std::numeric_limits<std::int8_t>::min(), {"Byte.MIN_VALUE", "-128"}),
    constant("SIZE", 8, {"Byte.SIZE", "8"}),
    static_method<Byte::compare>("compare", {"Byte.compare((byte) 2, (byte) 5)", "-3"}),
    static_method<Byte::decode>("decode", {"Byte.decode('-0x1F')", "-31"}),
    static_method<Byte::hash_code>("hashCode", {"Byte.hashCode((byte) -3)", "-3"}),
    static_method<Byte::parse_decimal>("parseByte", {"Byte.parseByte('-42')", "-42"}),
    static_method<Byte::parse>("parseByte", {"Byte.parseByte('7f', 16)", "127"}),
    static_method<Byte::to_string>("toString", {"Byte.toString((byte) -7)", "-7"}),
    static_method<Byte::to_unsigned<std::int32_t>>("toUnsignedInt", {"Byte.toUnsignedInt((byte) -2)", "254"}),
    static_method<Byte::to_unsigned<std::int64_t>>("toUnsignedLong",
                                                   {"Byte.toUnsignedLong((byte) -1)", "255"}),
    static_method<Byte::same>("valueOf", {"Byte.valueOf((byte) 7)", "7"}),
    static_method<Byte::parse>("valueOf", {"Byte.valueOf('11', 2)", "3"}),
    method<Byte::compare>("compareTo", {"def n = (byte) 5; n.compareTo((byte) 2)", "3"}),
};

using Short = Whole<std::int16_t>;

constexpr Member short_members[] = {
    constant("BYTES", 2, {"Short.BYTES", "2"}),
    constant("MAX_VALUE", std::numeric_limits<std::int16_t>::max(), {"Short.MAX_VALUE", "32767"}),
    constant("MIN_VALUE", std::numeric_limits<std::int16_t>::min(), {"Short.MIN_VALUE", "-32768"}),
    constant("SIZE", 16, {"Short.SIZE", "16"}),
    static_method<Short::compare>("compare", {"Short.compare((short) 2, (short) 5)", "-3"}),
    static_method<Short::decode>("decode", {"Short.decode('-0x1F')", "-31"}),
    static_method<Short::hash_code>("hashCode", {"Short.hashCode((short) -3)", "-3"}),
    static_method<Short::parse_decimal>("parseShort", {"Short.parseShort('-42')", "-42"}),
    static_method<Short::parse>("parseShort", {"Short.parseShort('7f', 16)", "127"}),
    static_method<Short::reverse_bytes>("reverseBytes", {"Short.reverseBytes((short) 258)", "513"}),
    static_method<Short::to_string>("toString", {"Short.toString((short) -7)", "-7"}),
    static_method<Short::to_unsigned<std::int32_t>>("toUnsignedInt",
                                                    {"Short.toUnsignedInt((short) -2)", "65534"}),
    static_method<Short::to_unsigned<std::int64_t>>("toUnsignedLong",
                                                    {"Short.toUnsignedLong((short) -1)", "65535"}),
    static_method<Short::same>("valueOf", {"Short.valueOf((short) 7)", "7"}),
    static_method<Short::parse>("valueOf", {"Short.valueOf('11', 2)", "3"}),
    method<Short::compare>("compareTo", {"def n = (short) 5; n.compareTo((short) 2)", "3"}),
};

using Integer = Whole<std::int32_t>;

constexpr Member integer_members[] = {
    constant("BYTES", 4, {"Integer.BYTES", "4"}),
    constant("MAX_VALUE", std::numeric_limits<std::int32_t>::max(), {"Integer.MAX_VALUE", "2147483647"}),
    constant("MIN_VALUE", std::numeric_limits<std::int32_t>::min(), {"Integer.MIN_VALUE", "-2147483648"}),
    constant("SIZE", 32, {"Integer.SIZE", "32"}),
    static_method<Integer::bit_count>("bitCount", {"Integer.bitCount(-2)", "31"}),
    static_method<Integer::compare>("compare", {"Integer.compare(2, 5)", "-1"}),
    static_method<Integer::compare_unsigned>("compareUnsigned", {"Integer.compareUnsigned(-1, 1)", "1"}),
    static_method<Integer::decode>("decode", {"Integer.decode('-0x1F')", "-31"}),
    static_method<Integer::divide_unsigned<false>>("divideUnsigned",
                                                   {"Integer.divideUnsigned(-1, 16)", "268435455"}),
    static_method<Integer::hash_code>("hashCode", {"Integer.hashCode(-3)", "-3"}),
    static_method<Integer::highest_one_bit>("highestOneBit", {"Integer.highestOneBit(100)", "64"}),
    static_method<Integer::lowest_one_bit>("lowestOneBit", {"Integer.lowestOneBit(100)", "4"}),
    static_method<Integer::max>("max", {"Integer.max(2, 5)", "5"}),
    static_method<Integer::min>("min", {"Integer.min(2, 5)", "2"}),
    static_method<Integer::leading_zeros>("numberOfLeadingZeros", {"Integer.numberOfLeadingZeros(5)", "29"}),
    static_method<Integer::trailing_zeros>("numberOfTrailingZeros",
                                           {"Integer.numberOfTrailingZeros(0)", "32"}),
    static_method<Integer::parse_decimal>("parseInt", {"Integer.parseInt('-42')", "-42"}),
    static_method<Integer::parse>("parseInt", {"Integer.parseInt('7f', 16)", "127"}),
    static_method<Integer::parse_unsigned_decimal>("parseUnsignedInt",
                                                   {"Integer.parseUnsignedInt('4294967295')", "-1"}),
    static_method<Integer::parse_unsigned>("parseUnsignedInt",
                                           {"Integer.parseUnsignedInt('fffffffe', 16)", "-2"}),
    static_method<Integer::divide_unsigned<true>>("remainderUnsigned",
                                                  {"Integer.remainderUnsigned(-1, 10)", "5"}),
    static_method<Integer::reverse>("reverse", {"Integer.reverse(6)", "1610612736"}),
    static_method<Integer::reverse_bytes>("reverseBytes", {"Integer.reverseBytes(258)", "33619968"}),
    static_method<Integer::rotate_left>("rotateLeft", {"Integer.rotateLeft(-2, 4)", "-17"}),
    static_method<Integer::rotate_right>("rotateRight", {"Integer.rotateRight(5, 1)", "-2147483646"}),
    static_method<Integer::signum>("signum", {"Integer.signum(-9)", "-1"}),
    static_method<Integer::unsigned_in<2>>("toBinaryString", {"Integer.toBinaryString(10)", "1010"}),
    static_method<Integer::unsigned_in<16>>("toHexString", {"Integer.toHexString(-2)", "fffffffe"}),
    static_method<Integer::unsigned_in<8>>("toOctalString", {"Integer.toOctalString(420)", "644"}),
    static_method<Integer::to_string>("toString", {"Integer.toString(-7)", "-7"}),
    static_method<Integer::signed_text>("toString", {"Integer.toString(-255, 16)", "-ff"}),
    static_method<Integer::to_unsigned<std::int64_t>>("toUnsignedLong",
                                                      {"Integer.toUnsignedLong(-1)", "4294967295"}),
    static_method<Integer::unsigned_in<10>>("toUnsignedString",
                                            {"Integer.toUnsignedString(-1)", "4294967295"}),
    static_method<Integer::unsigned_text>("toUnsignedString",
                                          {"Integer.toUnsignedString(-1, 36)", "1z141z3"}),
    static_method<Integer::same>("valueOf", {"Integer.valueOf(7)", "7"}),
    static_method<Integer::parse>("valueOf", {"Integer.valueOf('11', 2)", "3"}),
    method<Integer::compare>("compareTo", {"def n = 5; n.compareTo(2)", "1"}),
};

using Long = Whole<std::int64_t>;

constexpr Member long_members[] = {
    constant("BYTES", 8, {"Long.BYTES", "8"}),
    constant("MAX_VALUE", std::numeric_limits<std::int64_t>::max(),
             {"Long.MAX_VALUE", "9223372036854775807"}),
    constant("MIN_VALUE", std::numeric_limits<std::int64_t>::min(),
             {"Long.MIN_VALUE", "-9223372036854775808"}),
    constant("SIZE", 64, {"Long.SIZE", "64"}),
    static_method<Long::bit_count>("bitCount", {"Long.bitCount(-2)", "63"}),
    static_method<Long::compare>("compare", {"Long.compare(2, 5)", "-1"}),
    static_method<Long::compare_unsigned>("compareUnsigned", {"Long.compareUnsigned(-1, 1)", "1"}),
    static_method<Long::decode>("decode", {"Long.decode('-0x1F')", "-31"}),
    static_method<Long::divide_unsigned<false>>("divideUnsigned",
                                                {"Long.divideUnsigned(-1, 16)", "1152921504606846975"}),
    static_method<Long::hash_code>("hashCode", {"Long.hashCode(-3)", "2"}),
    static_method<Long::highest_one_bit>("highestOneBit", {"Long.highestOneBit(100)", "64"}),
    static_method<Long::lowest_one_bit>("lowestOneBit", {"Long.lowestOneBit(100)", "4"}),
    static_method<Long::max>("max", {"Long.max(2, 5)", "5"}),
    static_method<Long::min>("min", {"Long.min(2, 5)", "2"}),
    static_method<Long::leading_zeros>("numberOfLeadingZeros", {"Long.numberOfLeadingZeros(5)", "61"}),
    static_method<Long::trailing_zeros>("numberOfTrailingZeros", {"Long.numberOfTrailingZeros(0)", "64"}),
    static_method<Long::parse_decimal>("parseLong", {"Long.parseLong('-42')", "-42"}),
    static_method<Long::parse>("parseLong", {"Long.parseLong('7f', 16)", "127"}),
    static_method<Long::parse_unsigned_decimal>("parseUnsignedLong",
                                                {"Long.parseUnsignedLong('18446744073709551615')", "-1"}),
    static_method<Long::parse_unsigned>("parseUnsignedLong",
                                        {"Long.parseUnsignedLong('fffffffe', 16)", "4294967294"}),
    static_method<Long::divide_unsigned<true>>("remainderUnsigned", {"Long.remainderUnsigned(-1, 10)", "5"}),
    static_method<Long::reverse>("reverse", {"Long.reverse(6)", "6917529027641081856"}),
    static_method<Long::reverse_bytes>("reverseBytes", {"Long.reverseBytes(258)", "144396663052566528"}),
    static_method<Long::rotate_left>("rotateLeft", {"Long.rotateLeft(-2, 4)", "-17"}),
    static_method<Long::rotate_right>("rotateRight", {"Long.rotateRight(5, 1)", "-9223372036854775806"}),
    static_method<Long::signum>("signum", {"Long.signum(-9)", "-1"}),
    static_method<Long::sum>("sum", {"Long.sum(Long.MAX_VALUE, 1)", "-9223372036854775808"}),
    static_method<Long::unsigned_in<2>>("toBinaryString", {"Long.toBinaryString(10)", "1010"}),
    static_method<Long::unsigned_in<16>>("toHexString", {"Long.toHexString(-2)", "fffffffffffffffe"}),
    static_method<Long::unsigned_in<8>>("toOctalString", {"Long.toOctalString(420)", "644"}),
    static_method<Long::to_string>("toString", {"Long.toString(-7)", "-7"}),
    static_method<Long::signed_text>("toString", {"Long.toString(-255, 16)", "-ff"}),
    static_method<Long::unsigned_in<10>>("toUnsignedString",
                                         {"Long.toUnsignedString(-1)", "18446744073709551615"}),
    static_method<Long::unsigned_text>("toUnsignedString",
                                       {"Long.toUnsignedString(-1, 36)", "3w5e11264sgsf"}),
    static_method<Long::same>("valueOf", {"Long.valueOf(7)", "7"}),
    static_method<Long::parse>("valueOf", {"Long.valueOf('11', 2)", "3"}),
    method<Long::compare>("compareTo", {"def n = 5L; n.compareTo(2)", "1"}),
};

}  // namespace

extern constexpr Class byte_class{
    .name = "java.lang.Byte", .extends = "Number Comparable", .members = byte_members, .kind = Kind::int8};
extern constexpr Class short_class{
    .name = "java.lang.Short", .extends = "Number Comparable", .members = short_members, .kind = Kind::int16};
extern constexpr Class integer_class{.name = "java.lang.Integer",
                                     .extends = "Number Comparable",
                                     .members = integer_members,
                                     .kind = Kind::int32};
extern constexpr Class long_class{
    .name = "java.lang.Long", .extends = "Number Comparable", .members = long_members, .kind = Kind::int64};

}  // namespace sluice::painless
