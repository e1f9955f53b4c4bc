#include "painless/runtime/casts.hpp"

#include <cmath>
#include <limits>

#include "document/java.hpp"
#include "document/utf8.hpp"

namespace sluice::painless {
namespace {

template <class Integer>
Integer saturate(double number) {
  using Range = std::numeric_limits<Integer>;
  if (std::isnan(number)) return 0;
  if (number >= static_cast<double>(Range::max())) return Range::max();
  return number <= static_cast<double>(Range::min()) ? Range::min() : static_cast<Integer>(number);
}

std::string_view unboxed_name(Value value) {
  return value.kind() <= Kind::float64 ? primitive_name(value.kind()) : class_name_of(value);
}

Status null_as_primitive(Context& context) {
  return context.fail(errors::null_pointer, R"x(Cannot invoke "Object.getClass()" because "value" is null)x");
}

Result<Value> string_to_char(Context& context, std::string_view text) {
  if (utf8::utf16_length(text) != 1) {
    return context.fail(errors::class_cast,
                        "cannot cast java.lang.String with length not equal to one to char");
  }
  std::size_t position = 0;
  return static_cast<char16_t>(utf8::next(text, position));
}

Status reference_mismatch(Context& context, Value value, const Type& to) {
  const std::string_view from = class_name_of(value);
  const std::string name = to.name();
  return context.fail(
      errors::class_cast,
      "class {} cannot be cast to class {} ({} and {} are in module java.base of loader 'bootstrap')", from,
      name, from, name);
}

}  // namespace

Value convert_number(Value number, Kind to) {
  if (number.is_floating()) {
    const double fraction = number.as_double();
    if (to == Kind::float64) return fraction;
    if (to == Kind::float32) return static_cast<float>(fraction);
    number =
        to == Kind::int64 ? Value(saturate<std::int64_t>(fraction)) : Value(saturate<std::int32_t>(fraction));
  }
  const std::int64_t whole = number.as_integer();
  switch (to) {
    case Kind::int8: return static_cast<std::int8_t>(whole);
    case Kind::int16: return static_cast<std::int16_t>(whole);
    case Kind::character: return static_cast<char16_t>(whole);
    case Kind::int32: return static_cast<std::int32_t>(whole);
    case Kind::int64: return whole;
    case Kind::float32: return static_cast<float>(whole);
    default: return static_cast<double>(whole);
  }
}

Result<Value> cast_value(Context& context, Value value, const TypeTest& to, Cast cast) {
  if (value.is_null()) return to.type().is_primitive() ? Result<Value>(null_as_primitive(context)) : value;
  if (to(value)) return value;
  const Kind wanted = to.type().only_kind();
  if (wanted == Kind::null) return reference_mismatch(context, value, to.type());

  const bool forced = cast == Cast::explicitly;
  if (is_number(wanted) && is_number(value.kind()) && (forced || widens(value.kind(), wanted)))
    return convert_number(value, wanted);
  if (forced && wanted == Kind::character && value.is_string())
    return string_to_char(context, value.as_string());
  if (forced && wanted == Kind::string && value.kind() == Kind::character)
    return java::to_string(context.arena(), value);
  if (wanted == Kind::boolean) return not_a_boolean(context, value);
  const bool misnamed = forced && wanted == Kind::float64 && to.type().is_primitive();  // as in Elasticsearch
  return context.fail(errors::class_cast, "cannot {} cast def [{}] to {}",
                      forced ? "explicitly" : "implicitly", unboxed_name(value),
                      misnamed ? "byte" : to.type().name());
}

Status not_a_boolean(Context& context, Value value) {
  if (value.is_null()) return null_as_primitive(context);
  return context.fail(errors::class_cast, "cannot cast def [{}] to boolean", unboxed_name(value));
}

}  // namespace sluice::painless
