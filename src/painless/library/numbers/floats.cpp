#include <bit>
#include <format>

#include "document/numbers.hpp"
#include "painless/library/numbers/primitive.hpp"
#include "painless/library/text/checks.hpp"

namespace sluice::painless {
namespace {

/// The methods of Float and Double.
template <class T, class Bits>
struct Floating : Primitive<T> {
  using Limits = std::numeric_limits<T>;

  static bool is_finite(T value) { return std::isfinite(value); }
  static bool is_infinite(T value) { return std::isinf(value); }
  static bool is_nan(T value) { return std::isnan(value); }
  static T sum(T a, T b) { return a + b; }
  static T from_bits(Bits bits) { return std::bit_cast<T>(bits); }
  static Bits to_raw_bits(T value) { return std::bit_cast<Bits>(value); }
  static Bits to_bits(T value) { return to_raw_bits(is_nan(value) ? Limits::quiet_NaN() : value); }
  static std::string_view hex_text(Context& context, T value) {
    return to_hex_string(context.arena(), value);
  }

  static Result<T> parse(Context& context, NullableString text) {
    if (!text) return null_argument(context, "String.length()", "in");
    if constexpr (std::is_same_v<T, float>) {
      return parse_float(context.arena(), *text);
    } else {
      return parse_double(context.arena(), *text);
    }
  }
};

using Float = Floating<float, std::int32_t>;

constexpr Member float_members[] = {
    constant("BYTES", 4, {"Float.BYTES", "4"}),
    constant("MAX_EXPONENT", 127, {"Float.MAX_EXPONENT", "127"}),
    constant("MAX_VALUE", Float::Limits::max(), {"Float.MAX_VALUE", "3.4028235E38"}),
    constant("MIN_EXPONENT", -126, {"Float.MIN_EXPONENT", "-126"}),
    constant("MIN_NORMAL", Float::Limits::min(), {"Float.MIN_NORMAL", "1.1754944E-38"}),
    constant("MIN_VALUE", Float::Limits::denorm_min(), {"Float.MIN_VALUE", "1.4E-45"}),
    constant("NEGATIVE_INFINITY", -Float::Limits::infinity(), {"Float.NEGATIVE_INFINITY", "-Infinity"}),
    constant("NaN", Float::Limits::quiet_NaN(), {"Float.NaN", "NaN"}),
    constant("POSITIVE_INFINITY", Float::Limits::infinity(), {"Float.POSITIVE_INFINITY", "Infinity"}),
    constant("SIZE", 32, {"Float.SIZE", "32"}),
    static_method<Float::compare>("compare", {"Float.compare(-0.0f, 0.0f)", "-1"}),
    static_method<Float::to_bits>("floatToIntBits", {"Float.floatToIntBits(Float.NaN)", "2143289344"}),
    static_method<Float::to_raw_bits>("floatToRawIntBits", {"Float.floatToRawIntBits(-1.5f)", "-1077936128"}),
    static_method<Float::hash_code>("hashCode", {"Float.hashCode(1.5f)", "1069547520"}),
    static_method<Float::is_finite>("isFinite", {"Float.isFinite(1.5f)", "true"}),
    static_method<Float::is_infinite>("isInfinite", {"Float.isInfinite(Float.NEGATIVE_INFINITY)", "true"}),
    static_method<Float::is_nan>("isNaN", {"Float.isNaN(1.5f)", "false"}),
    static_method<Float::from_bits>("intBitsToFloat", {"Float.intBitsToFloat(1069547520)", "1.5"}),
    static_method<Float::max>("max", {"Float.max(-0.0f, 0.0f)", "0.0"}),
    static_method<Float::min>("min", {"Float.min(1.5f, Float.NaN)", "NaN"}),
    static_method<Float::parse>("parseFloat", {"Float.parseFloat(' 1.1e3 ')", "1100.0"}),
    static_method<Float::sum>("sum", {"Float.sum(0.1f, 0.2f)", "0.3"}),
    static_method<Float::hex_text>("toHexString", {"Float.toHexString(0.1f)", "0x1.99999ap-4"}),
    static_method<Float::to_string>("toString", {"Float.toString(1e-4f)", "1.0E-4"}),
    static_method<Float::same>("valueOf", {"Float.valueOf(3)", "3.0"}),
    method<Float::compare>("compareTo", {"def n = 1.5f; n.compareTo(2.5f)", "-1"}),
    method<Float::is_infinite>("isInfinite", {"def n = 1.5f; n.isInfinite()", "false"}),
    method<Float::is_nan>("isNaN", {"def n = 1.5f; n.isNaN()", "false"}),
};

using Double = Floating<double, std::int64_t>;

constexpr Member double_members[] = {
    constant("BYTES", 8, {"Double.BYTES", "8"}),
    constant("MAX_EXPONENT", 1023, {"Double.MAX_EXPONENT", "1023"}),
    constant("MAX_VALUE", Double::Limits::max(), {"Double.MAX_VALUE", "1.7976931348623157E308"}),
    constant("MIN_EXPONENT", -1022, {"Double.MIN_EXPONENT", "-1022"}),
    constant("MIN_NORMAL", Double::Limits::min(), {"Double.MIN_NORMAL", "2.2250738585072014E-308"}),
    constant("MIN_VALUE", Double::Limits::denorm_min(), {"Double.MIN_VALUE", "4.9E-324"}),
    constant("NEGATIVE_INFINITY", -Double::Limits::infinity(), {"Double.NEGATIVE_INFINITY", "-Infinity"}),
    constant("NaN", Double::Limits::quiet_NaN(), {"Double.NaN", "NaN"}),
    constant("POSITIVE_INFINITY", Double::Limits::infinity(), {"Double.POSITIVE_INFINITY", "Infinity"}),
    constant("SIZE", 64, {"Double.SIZE", "64"}),
    static_method<Double::compare>("compare", {"Double.compare(-0.0, 0.0)", "-1"}),
    static_method<Double::to_bits>("doubleToLongBits",
                                   {"Double.doubleToLongBits(Double.NaN)", "9221120237041090560"}),
    static_method<Double::to_raw_bits>("doubleToRawLongBits",
                                       {"Double.doubleToRawLongBits(-1.5)", "-4613937818241073152"}),
    static_method<Double::hash_code>("hashCode", {"Double.hashCode(1.5)", "1073217536"}),
    static_method<Double::is_finite>("isFinite", {"Double.isFinite(1.5)", "true"}),
    static_method<Double::is_infinite>("isInfinite", {"Double.isInfinite(Double.NEGATIVE_INFINITY)", "true"}),
    static_method<Double::is_nan>("isNaN", {"Double.isNaN(1.5)", "false"}),
    static_method<Double::from_bits>("longBitsToDouble",
                                     {"Double.longBitsToDouble(4609434218613702656L)", "1.5"}),
    static_method<Double::max>("max", {"Double.max(-0.0, 0.0)", "0.0"}),
    static_method<Double::min>("min", {"Double.min(1.5, Double.NaN)", "NaN"}),
    static_method<Double::parse>("parseDouble", {"Double.parseDouble(' 1.1e3 ')", "1100.0"}),
    static_method<Double::sum>("sum", {"Double.sum(0.1, 0.2)", "0.30000000000000004"}),
    static_method<Double::hex_text>("toHexString", {"Double.toHexString(0.1)", "0x1.999999999999ap-4"}),
    static_method<Double::to_string>("toString", {"Double.toString(1e-4)", "1.0E-4"}),
    static_method<Double::same>("valueOf", {"Double.valueOf(3)", "3.0"}),
    method<Double::compare>("compareTo", {"def n = 1.5; n.compareTo(2.5)", "-1"}),
    method<Double::is_infinite>("isInfinite", {"def n = 1.5; n.isInfinite()", "false"}),
    method<Double::is_nan>("isNaN", {"def n = 1.5; n.isNaN()", "false"}),
};

}  // namespace

std::string_view to_hex_string(Arena& arena, Value number) {
  const double value = number.as_double();
  if (!std::isfinite(value)) return java::to_string(arena, number);
  const int lowest_exponent = number.kind() == Kind::float32 ? -126 : -1022;
  const int exponent = value == 0 ? 0 : std::max(std::ilogb(value), lowest_exponent);
  constexpr int fraction_bits = 52;
  const auto significand = static_cast<std::uint64_t>(std::scalbn(std::abs(value), fraction_bits - exponent));
  std::string digits = std::format("{:014x}", significand);
  while (digits.size() > 2 && digits.back() == '0') digits.pop_back();
  return arena.copy(
      std::format("{}0x{}.{}p{}", std::signbit(value) ? "-" : "", digits[0], digits.substr(1), exponent));
}

extern constexpr Class float_class{.name = "java.lang.Float",
                                   .extends = "Number Comparable",
                                   .members = float_members,
                                   .kind = Kind::float32};
extern constexpr Class double_class{.name = "java.lang.Double",
                                    .extends = "Number Comparable",
                                    .members = double_members,
                                    .kind = Kind::float64};

}  // namespace sluice::painless
