#include "processors/text/natural_order.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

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

bool compares_with(Value a, Value b) {
  return order_of(a) != nullptr && a.kind() == b.kind() &&
         (!a.is_object() || &a.as_object().type() == &b.as_object().type());
}

/// The name that the class's compareTo has for its argument, and the field that it reads first.
std::pair<std::string_view, std::string_view> argument_of_compare(Kind kind) {
  switch (kind) {
    case Kind::boolean: return {"b", "value"};
    case Kind::int8: return {"anotherByte", "value"};
    case Kind::int16: return {"anotherShort", "value"};
    case Kind::character: return {"anotherCharacter", "value"};
    case Kind::int32: return {"anotherInteger", "value"};
    case Kind::int64: return {"anotherLong", "value"};
    case Kind::float32: return {"anotherFloat", "value"};
    case Kind::float64: return {"anotherDouble", "value"};
    case Kind::big_integer: return {"val", "signum"};
    default: return {"anotherString", "value"};
  }
}

/// How `self.compareTo(other)` fails, where Java's sort knows `self` by this name.
Status comparison_fault(Arena& arena, Value self, Value other, std::string_view name) {
  if (self.is_null()) {
    return fail(arena, errors::null_pointer,
                R"x(Cannot invoke "java.lang.Comparable.compareTo(Object)" because "{}" is null)x", name);
  }
  if (order_of(self) == nullptr) return cannot_cast(arena, self, "java.lang.Comparable");
  if (!other.is_null()) return cannot_cast(arena, other, java::class_name(self));
  if (self.is_object()) return fail(arena, errors::null_pointer, {});
  const auto [argument, field] = argument_of_compare(self.kind());
  return fail(arena, errors::null_pointer, R"(Cannot read field "{}" because "{}" is null)", field, argument);
}

/// Whether Java's sort takes all these, which compare, for its first run: never falling, or always.
bool is_one_run(std::span<const Value> items) {
  if (items.size() < 2) return true;
  const Precedes precedes = order_of(items.front());
  const bool falls = precedes(items[1], items[0]);
  return std::ranges::adjacent_find(items, [&](Value a, Value b) { return precedes(b, a) != falls; }) ==
         items.end();
}

/// Java's sort fails where it first compares this item with one of those before it.
Status sort_fault(Arena& arena, std::span<const Value> before, Value item, bool descending) {
  if (!descending) return comparison_fault(arena, item, before[0], is_one_run(before) ? "a[runHi]" : "pivot");
  if (!item.is_null() && order_of(item) == nullptr) return cannot_cast(arena, item, "java.lang.Comparable");
  return comparison_fault(arena, before[0], item, "c2");
}

}  // namespace

Status sort_naturally(Arena& arena, std::span<Value> items, bool descending) {
  if (items.size() < 2) return {};
  for (std::size_t at = 1; at < items.size(); ++at) {
    if (!compares_with(items[at], items[0])) return sort_fault(arena, items.first(at), items[at], descending);
  }
  std::sort(items.begin(), items.end(), order_of(items[0]));
  if (descending) std::ranges::reverse(items);
  return {};
}

}  // namespace sluice
