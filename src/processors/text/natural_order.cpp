#include "processors/text/natural_order.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "datetime/temporal_object.hpp"
#include "document/java.hpp"
#include "processors/fields/class_cast.hpp"
#include "processors/network/fingerprint_bytes.hpp"

namespace sluice {
namespace {

using Precedes = bool (*)(Value, Value);

bool precedes_as_integer(Value a, Value b) { return a.as_integer() < b.as_integer(); }
bool precedes_as_string(Value a, Value b) { return precedes_in_java(a.as_string(), b.as_string()); }

/// Minus zero comes before zero, and NaN last.
bool precedes_as_double(Value a, Value b) {
  const double x = a.as_double();
  const double y = b.as_double();
  if (std::isnan(x) || std::isnan(y)) return !std::isnan(x);
  return x != y ? x < y : std::signbit(x) && !std::signbit(y);
}

bool precedes_as_big_integer(Value a, Value b) {
  const bool negative = a.as_string().starts_with('-');
  if (negative != b.as_string().starts_with('-')) return negative;
  if (negative) std::swap(a, b);
  return std::tuple(a.as_string().size(), a.as_string()) < std::tuple(b.as_string().size(), b.as_string());
}

bool precedes_in_time(Value a, Value b) {
  const auto moment = [](Value value) {
    const datetime::Temporal& time = *datetime::TemporalObject::in(value);
    return std::tuple(time.epoch_second(), time.nano(), time.offset);
  };
  return moment(a) < moment(b);
}

/// Null for a class that has no order.
Precedes order_of(Value value) {
  if (value.is_string()) return precedes_as_string;
  if (value.is_integral() || value.is_boolean()) return precedes_as_integer;
  if (value.is_floating()) return precedes_as_double;
  if (value.kind() == Kind::big_integer) return precedes_as_big_integer;
  return datetime::TemporalObject::in(value) != nullptr ? precedes_in_time : nullptr;
}

}  // namespace

Status sort_naturally(Arena& arena, std::span<Value> items) {
  if (items.size() < 2) return {};
  const Value first = items.front();
  for (const Value item : items.subspan(1)) {
    if (item.is_null() || first.is_null())
      return fail(arena, errors::null_pointer,
                  R"x(Cannot invoke "java.lang.Comparable.compareTo(Object)" because "a[runHi]" is null)x");
    if (order_of(item) == nullptr) return cannot_cast(arena, item, "java.lang.Comparable");
    if (item.kind() != first.kind() ||
        (item.is_object() && &item.as_object().type() != &first.as_object().type()))
      return cannot_cast(arena, first, java::class_name(item));
  }
  std::sort(items.begin(), items.end(), order_of(first));
  return {};
}

}  // namespace sluice
