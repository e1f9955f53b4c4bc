#pragma once

#include "painless/library/time/bindings.hpp"

// The values of java.util's dates and zones.
namespace sluice::painless::java_time {

class LegacyDate final : public Object {
 public:
  static constexpr ObjectType object_type{"java.util.Date"};

  explicit LegacyDate(std::int64_t epoch_milli) : Object(object_type), millis(epoch_milli) {}

  void append_to(Text& text) const override;
  [[nodiscard]] bool equals(Value other) const override;
  [[nodiscard]] std::int32_t hash_code() const override { return java::hash_code(Value(millis)); }
  [[nodiscard]] Value stored_form(Arena& arena) const override;
  [[nodiscard]] Value clone(Arena& arena) const override { return arena.make<LegacyDate>(millis); }

  std::int64_t millis;
};

struct TimeZone {
  Zone zone = Zone::fixed(0, Zone::Prefix::utc);
  std::string_view id = "UTC";

  friend bool operator==(const TimeZone&, const TimeZone&) = default;
};

template <>
struct Java<TimeZone> {
  static constexpr ObjectType type{"java.util.TimeZone"};
};

/// The pipeline's clock.
std::int64_t current_millis(const Context& context);

/// Any count of milliseconds since 1970 is a date in any zone.
Temporal local_time_of(Arena& arena, std::int64_t epoch_milli, Zone zone);

/// The instant of a local time, of which java.util takes the later in an overlap.
std::int64_t millis_of_local(Checks& checks, Date date, std::int64_t time, Zone zone);

}  // namespace sluice::painless::java_time
