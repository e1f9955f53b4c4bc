#pragma once

#include "datetime/arithmetic.hpp"
#include "datetime/locale.hpp"
#include "datetime/parsed.hpp"
#include "datetime/temporal_object.hpp"
#include "document/java.hpp"
#include "document/text.hpp"
#include "painless/binding/bind.hpp"

// How the date engine's types appear to scripts.
namespace sluice::painless::java_time {

using datetime::Checks;
using datetime::Date;
using datetime::Field;
using datetime::RuledField;
using datetime::Shape;
using datetime::Temporal;
using datetime::Unit;
using datetime::Wide;
using datetime::Zone;

template <auto function>
struct Checked;

template <class Returned, class... Parameters, Returned (*function)(Checks&, Parameters...)>
struct Checked<function> {
  static Result<Returned> call(Context& context, Parameters... arguments) {
    Checks checks(context.arena());
    const Returned result = function(checks, arguments...);
    return checks.result(result);
  }
};

/// Fits a function that takes `Checks&` first to a table row.
template <auto function>
inline constexpr auto checked = &Checked<function>::call;

/// A static field's function.
template <auto constant>
decltype(constant) value_of() {
  return constant;
}

/// A Temporal of one class. A plain Temporal is of any class, and as a result is `def`.
template <Shape shape_of_class>
struct As : Temporal {
  As(const Temporal& temporal = {shape_of_class}) : Temporal(temporal) {}
};

using Instant = As<Shape::instant>;
using LocalDate = As<Shape::local_date>;
using LocalTime = As<Shape::local_time>;
using LocalDateTime = As<Shape::local_date_time>;
using ZonedDateTime = As<Shape::zoned>;
using ZoneOffset = As<Shape::offset>;
using Month = As<Shape::month>;
using DayOfWeek = As<Shape::day_of_week>;

/// A TemporalAccessor: a Temporal, or what a formatter parsed.
struct Accessor {
  const Temporal* temporal = nullptr;
  const datetime::Parsed* parsed = nullptr;

  [[nodiscard]] bool supports(Field field) const {
    return temporal != nullptr ? temporal->supports(field) : parsed->supports(field);
  }
  [[nodiscard]] bool gives(Shape shape) const {
    return temporal != nullptr ? temporal->has(shape) : parsed->gives(shape);
  }
  std::int64_t get(Checks& checks, RuledField field) const {
    return temporal != nullptr ? temporal->get(checks, field) : parsed->get(checks, field);
  }
  Temporal as(Checks& checks, Shape shape) const {
    return temporal != nullptr ? temporal->as(checks, shape) : parsed->as(checks, shape);
  }
  /// Its zone, or if `or_offset` and it has none, its offset.
  std::optional<Zone> zone(Checks& checks, bool or_offset) const;
};

/// Specialise this to give scripts an immutable C++ value as an object. It has `type`, and may have `append`
/// (toString), `hash` and `stored_as_text`.
template <class T>
struct Java;

template <class T>
class Boxed final : public Object {
 public:
  explicit Boxed(const T& content) : Object(Java<T>::type), value(content) {}

  static const T* in(Value other) {
    const bool boxed = other.is_object() && &other.as_object().type() == &Java<T>::type;
    return boxed ? &static_cast<const Boxed&>(other.as_object()).value : nullptr;
  }

  void append_to(Text& text) const override {
    if constexpr (requires { &Java<T>::append; }) {
      Java<T>::append(text, value);
    } else {
      Object::append_to(text);
    }
  }

  [[nodiscard]] bool equals(Value other) const override {
    if constexpr (std::equality_comparable<T>) return in(other) != nullptr && *in(other) == value;
    return Object::equals(other);
  }

  [[nodiscard]] std::int32_t hash_code() const override {
    if constexpr (requires { &Java<T>::hash; }) return static_cast<std::int32_t>(Java<T>::hash(value));
    return 0;
  }

  [[nodiscard]] Value stored_form(Arena& arena) const override {
    if constexpr (requires { Java<T>::stored_as_text; }) return java::to_string(arena, this);
    return this;
  }

  const T value;
};

template <class T>
Value box(Arena& arena, const T& value) {
  return arena.make<Boxed<T>>(value);
}

template <class T>
concept Boxable = requires { Java<T>::type; };

/// A region, or an offset with a prefix. A plain offset is a Temporal.
struct Region {
  Zone zone;
  friend bool operator==(Region, Region) = default;
};

template <>
struct Java<Region> {
  static constexpr ObjectType type{"java.time.ZoneRegion"};
  static void append(Text& text, Region region) { region.zone.append_id(text); }
  static std::int32_t hash(Region region);
};

template <>
struct Java<datetime::Parsed> {
  static constexpr ObjectType type{"java.time.format.Parsed"};
  static void append(Text& text, const datetime::Parsed& parsed) { parsed.append_to(text); }
};

template <>
struct Java<Unit> {
  static constexpr ObjectType type{"java.time.temporal.ChronoUnit"};
  static constexpr bool stored_as_text = true;
  static void append(Text& text, Unit unit) { text.append(facts(unit).name); }
  static int hash(Unit unit) { return static_cast<int>(unit); }
};

template <>
struct Java<RuledField> {
  static constexpr ObjectType type{"java.time.temporal.ChronoField"};
  static void append(Text& text, RuledField field) { text.append(field.name()); }
  static int hash(RuledField field) { return static_cast<int>(field.field); }
};

template <>
struct Java<datetime::Range> {
  static constexpr ObjectType type{"java.time.temporal.ValueRange"};
  static void append(Text& text, const datetime::Range& range) { text.append(range.text()); }
};

/// The date engine's form of a script's java.util.Locale.
Result<datetime::Locale> locale_of(Context& context, Value locale);

Instant instant_of_millis(Checks& checks, std::int64_t epoch_milli);
/// Rounded down. It fails for an instant too remote for a long.
std::int64_t to_epoch_milli(Checks& checks, const Temporal& instant);

inline ZoneOffset offset_of(std::int32_t seconds) { return Temporal::of(Shape::offset, {}, 0, seconds); }
/// Monday is 1.
inline DayOfWeek day_of_week(int number) {
  return Temporal::of(Shape::day_of_week, Date::of_epoch_day(3 + number));
}

}  // namespace sluice::painless::java_time

namespace sluice::painless {

template <>
struct Binding<datetime::Temporal> {
  static bool accepts(Value value) { return datetime::TemporalObject::in(value) != nullptr; }
  static constexpr JavaType type{"def", 0, accepts};
  static const datetime::Temporal& from(Value value) {
    return static_cast<const datetime::TemporalObject&>(value.as_object()).value;
  }
  static Value to(Context& context, const datetime::Temporal& temporal) {
    return datetime::box(context.arena(), temporal);
  }
};

template <datetime::Shape shape>
struct Binding<java_time::As<shape>> : Binding<datetime::Temporal> {
  static bool accepts(Value value) {
    return value.is_object() && &value.as_object().type() == &datetime::TemporalObject::type_of(shape);
  }
  static constexpr JavaType type{java_name(shape), 0, accepts};
};

template <java_time::Boxable T>
struct Binding<T> {
  static bool accepts(Value value) { return java_time::Boxed<T>::in(value) != nullptr; }
  static constexpr JavaType type{java_time::Java<T>::type.java_name, 0, accepts};
  static const T& from(Value value) {
    return static_cast<const java_time::Boxed<T>&>(value.as_object()).value;
  }
  static Value to(Context& context, const T& value) { return java_time::box(context.arena(), value); }
};

template <>
struct Binding<java_time::Accessor> {
  static java_time::Accessor from(Value value) {
    const datetime::Temporal* temporal = datetime::TemporalObject::in(value);
    return {temporal, temporal != nullptr ? nullptr : java_time::Boxed<datetime::Parsed>::in(value)};
  }
  static bool accepts(Value value) {
    return from(value).temporal != nullptr || from(value).parsed != nullptr;
  }
  static constexpr JavaType type{"java.time.temporal.TemporalAccessor", 0, accepts};
};

template <>
struct Binding<datetime::Zone> {
  static bool accepts(Value value) {
    return Binding<java_time::ZoneOffset>::accepts(value) || Binding<java_time::Region>::accepts(value);
  }
  static constexpr JavaType type{"java.time.ZoneId", 0, accepts};
  static datetime::Zone from(Value value) {
    const datetime::Temporal* offset = datetime::TemporalObject::in(value);
    return offset != nullptr ? offset->zone : Binding<java_time::Region>::from(value).zone;
  }
  static Value to(Context& context, datetime::Zone zone) {
    if (zone.is_offset()) return datetime::box(context.arena(), java_time::offset_of(zone.offset_at(0)));
    return java_time::box(context.arena(), java_time::Region{zone});
  }
};

/// A result that may be null.
template <class T>
  requires(java_time::Boxable<T> || std::same_as<T, datetime::Zone>)
struct Binding<std::optional<T>> {
  static constexpr const JavaType& type = Binding<T>::type;
  static Value to(Context& context, const std::optional<T>& value) {
    return value ? Binding<T>::to(context, *value) : Value();
  }
};

}  // namespace sluice::painless
