#pragma once

#include <cstdint>
#include <string_view>

#include "document/object.hpp"
#include "painless/library/numbers/decimal.hpp"
#include "painless/library/text/locale_data.hpp"

namespace sluice::painless {

struct FormatSymbols final : Object {
  static constexpr ObjectType object_type{"java.text.DecimalFormatSymbols"};
  explicit FormatSymbols(const NumberSymbols& symbols) : Object(object_type), value(symbols) {}
  NumberSymbols value;
};

/// java.text.DecimalFormat. As it is made, it is NumberFormat.getInstance().
class DecimalFormat final : public Object {
 public:
  static constexpr ObjectType object_type{"java.text.DecimalFormat"};

  explicit DecimalFormat(const NumberSymbols& locale_symbols = {})
      : Object(object_type), symbols(locale_symbols), negative_prefix(locale_symbols.minus) {}
  [[nodiscard]] Value clone(Arena& arena) const override { return arena.make<DecimalFormat>(*this); }

  Status apply_pattern(Context& context, std::string_view pattern);
  Result<std::string_view> format(Context& context, Value number) const;
  /// A long where the number is whole and fits, and otherwise a double. What follows the number is ignored.
  Result<Value> parse(Context& context, std::string_view text) const;

  NumberSymbols symbols;
  std::string_view positive_prefix;
  std::string_view positive_suffix;
  std::string_view negative_prefix;
  std::string_view negative_suffix;
  std::int32_t fewest_integer_digits = 1;
  std::int32_t most_integer_digits = INT32_MAX;
  std::int32_t fewest_fraction_digits = 0;
  std::int32_t most_fraction_digits = 3;
  std::int32_t exponent_digits = 0;  ///< zero for no exponent
  std::int32_t group_size = 3;
  std::int32_t multiplier = 1;
  bool uses_groups = true;
  bool always_shows_point = false;
  bool parses_integers_only = false;
  Rounding rounding = Rounding::half_even;

 private:
  Result<Decimal> rounded(Context& context, Decimal number, Value source) const;
  void append_digits(Text& out, Decimal number) const;
};

}  // namespace sluice::painless
