#pragma once

#include "painless/binding/bind.hpp"
#include "painless/binding/work.hpp"
#include "painless/library/numbers/decimal.hpp"

namespace sluice::painless {

/// java.math.BigDecimal. It never changes.
class BigDecimal final : public Holder {
 public:
  static constexpr ObjectType object_type{"java.math.BigDecimal"};

  explicit BigDecimal(Decimal number)
      : Holder(object_type), value{number.negative && !number.is_zero(), number.digits, number.scale} {}

  void append_to(Text& text) const override;
  [[nodiscard]] bool equals(Value other) const override;
  [[nodiscard]] std::int32_t hash_code() const override;
  void count_contents(Context& context) const override {
    count_whole(context, Value::big_integer(value.digits));
  }
  /// A whole number if its scale is zero, and otherwise the nearest double.
  [[nodiscard]] Value stored_form(Arena& arena) const override;

  const Decimal value;
};

template <>
struct Binding<Decimal> : Binding<BigDecimal> {
  static Decimal from(Value value) { return Binding<BigDecimal>::from(value).value; }
  /// It fails for a scale that no int holds.
  static Result<Value> to(Context& context, Decimal number);
};

/// BigDecimal's constructor.
Result<Decimal> parse_decimal(Context& context, std::string_view text);

/// BigDecimal.toString, where an exponent is a multiple of `exponent_step`.
void append_scientific(Text& text, Decimal number, std::int64_t exponent_step = 1);
[[nodiscard]] std::string_view scientific_text(Arena& arena, Decimal number);

}  // namespace sluice::painless
