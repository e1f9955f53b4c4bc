#include <array>
#include <format>
#include <utility>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"
#include "net/ip_address.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/class_cast.hpp"
#include "processors/support/string_processor.hpp"

namespace sluice {
namespace {

template <class Number>
Result<Value> or_unconvertible(Arena& arena, Result<Number> number, Value value, std::string_view type) {
  if (number) return *number;
  return fail_because(number.error(), arena, errors::illegal_argument, "unable to convert [{}] to {}", value,
                      type);
}

/// Decimal, or hexadecimal after `0x` or `-0x`.
template <class Number, Result<Number> (*Parse)(Arena&, std::string_view, int)>
Result<Number> parse_whole(Arena& arena, std::string_view text) {
  const bool negative = text.starts_with('-');
  if (!text.substr(negative ? 1 : 0).starts_with("0x")) return Parse(arena, text, 10);
  const std::string_view digits = text.substr(negative ? 3 : 2);
  if (digits.starts_with('-') || digits.starts_with('+'))
    return fail(arena, errors::number_format, "Sign character in wrong position");
  if (!negative) return Parse(arena, digits, 16);
  Text signed_digits(arena, digits.size() + 1);
  signed_digits.append('-');
  signed_digits.append(digits);
  return Parse(arena, signed_digits.view(), 16);
}

/// A char is no number here: its text is what counts.
bool is_whole_number(Value value) { return value.is_integral() && value.kind() != Kind::character; }

Result<Value> to_integer(Arena& arena, Value value) {
  if (is_whole_number(value) && std::in_range<std::int32_t>(value.as_integer()))
    return Value::narrowest(value.as_integer());
  return or_unconvertible(arena, parse_whole<std::int32_t, parse_int>(arena, java::to_string(arena, value)),
                          value, "integer");
}

Result<Value> to_long(Arena& arena, Value value) {
  if (is_whole_number(value)) return value.as_integer();
  return or_unconvertible(arena, parse_whole<std::int64_t, parse_long>(arena, java::to_string(arena, value)),
                          value, "long");
}

Result<Value> to_float(Arena& arena, Value value) {
  if (is_whole_number(value)) return static_cast<float>(value.as_integer());
  return or_unconvertible(arena, parse_float(arena, java::to_string(arena, value)), value, "float");
}

Result<Value> to_double(Arena& arena, Value value) {
  if (value.kind() == Kind::float64) return value;
  if (is_whole_number(value)) return static_cast<double>(value.as_integer());
  return or_unconvertible(arena, parse_double(arena, java::to_string(arena, value)), value, "double");
}

std::optional<bool> read_boolean(std::string_view text) {
  if (ascii::equal_ignoring_case(text, "true")) return true;
  return ascii::equal_ignoring_case(text, "false") ? std::optional(false) : std::nullopt;
}

Result<Value> to_boolean(Arena& arena, Value value) {
  if (value.is_boolean()) return value;
  if (const std::optional<bool> flag = read_boolean(java::to_string(arena, value))) return *flag;
  return fail(arena, errors::illegal_argument, "[{}] is not a boolean value, cannot convert to boolean",
              value);
}

Result<Value> to_string(Arena& arena, Value value) { return java::to_string(arena, value); }

/// Only checks.
Result<Value> to_ip(Arena& arena, Value value) {
  if (!value.is_string()) return cannot_cast(arena, value, "java.lang.String");
  const Status valid = net::IpAddress::parse(arena, value.as_string()).error();
  return valid ? Result<Value>(value) : valid;
}

Result<Value> to_likeliest(Arena& arena, Value value) {
  if (!value.is_string()) return value;
  const std::string_view text = value.as_string();
  if (const std::optional<bool> flag = read_boolean(text)) return *flag;
  if (const std::optional<std::int64_t> whole = read_long(text)) return Value::narrowest(*whole);
  if (text.starts_with("0x") || text.starts_with("-0x")) {
    if (const Result<Value> whole = to_long(arena, value)) return Value::narrowest(whole->as_integer());
  }
  const std::optional<float> number = read_float(text);
  return number ? Value(*number) : value;
}

struct Conversion {
  std::string_view name;
  Result<Value> (*convert)(Arena&, Value);
};

constexpr std::array conversions{
    Conversion{"integer", to_integer}, Conversion{"long", to_long},       Conversion{"float", to_float},
    Conversion{"double", to_double},   Conversion{"boolean", to_boolean}, Conversion{"string", to_string},
    Conversion{"ip", to_ip},           Conversion{"auto", to_likeliest},
};

Conversion read_conversion(const Option& type) {
  const auto name = type.as<std::string_view>();
  std::vector<std::string_view> known;
  for (const Conversion& conversion : conversions) {
    if (ascii::equal_ignoring_case(name, conversion.name)) return conversion;
    known.push_back(conversion.name);
  }
  type.refuse(
      std::format("type [{}] not supported, cannot convert field.{}", name, did_you_mean(name, known)));
}

class Convert final : public ItemProcessor {
 public:
  explicit Convert(Options& options)
      : ItemProcessor(options), conversion_(read_conversion(options.required("type"))) {}

 private:
  Result<Value> transform_item(IngestDocument& doc, Value value, bool /*in_list*/) const override {
    if (value.is_null() && conversion_.convert != to_likeliest)
      return fail(doc.arena(), errors::null_pointer,
                  R"x(Cannot invoke "Object.toString()" because "value" is null)x");
    return conversion_.convert(doc.arena(), value);
  }

  Status refuse_null(IngestDocument& doc) const override {
    return doc.fail("Field [{}] is null, cannot be converted to type [{}]", field().text(), conversion_.name);
  }

  Conversion conversion_;
};

}  // namespace

ProcessorPtr make_convert(Options& options) { return std::make_unique<Convert>(options); }

}  // namespace sluice
