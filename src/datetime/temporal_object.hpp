#pragma once

#include "datetime/temporal.hpp"
#include "document/object.hpp"

namespace sluice::datetime {

/// A java.time date or time as a document's or a script's value. Each shape is a Java class of its own.
class TemporalObject final : public Object {
 public:
  explicit TemporalObject(const Temporal& temporal) : Object(type_of(temporal.shape)), value(temporal) {}

  static constexpr const ObjectType& type_of(Shape shape) {
    std::size_t index = 0;
    while (shapes[index] != shape) ++index;
    return types[index];
  }

  /// What a value holds, if it is one of these; or else null.
  static const Temporal* in(Value value);

  void append_to(Text& text) const override { value.append_to(text); }
  [[nodiscard]] bool equals(Value other) const override;
  [[nodiscard]] std::int32_t hash_code() const override;
  [[nodiscard]] Value stored_form(Arena& arena) const override;

  const Temporal value;

 private:
  static constexpr std::array shapes{Shape::zoned,       Shape::instant,    Shape::local_date_time,
                                     Shape::local_date,  Shape::local_time, Shape::offset_date_time,
                                     Shape::offset_time, Shape::year,       Shape::year_month,
                                     Shape::month_day,   Shape::month,      Shape::day_of_week,
                                     Shape::offset};
  static constexpr auto types = [] {
    std::array<ObjectType, shapes.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = {java_name(shapes[i]), true};
    return all;
  }();
};

inline Value box(Arena& arena, const Temporal& temporal) { return arena.make<TemporalObject>(temporal); }

}  // namespace sluice::datetime
