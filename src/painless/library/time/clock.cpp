#include "painless/library/time/amounts.hpp"

namespace sluice::painless::java_time {

/// Scripts can make only clocks that stand still, so each is an instant and a zone.
struct Clock {
  Temporal instant;
  Zone zone;
  /// Java's toString, which tells how it was made.
  std::string_view text;

  friend bool operator==(const Clock&, const Clock&) = default;
};

template <>
struct Java<Clock> {
  static constexpr ObjectType type{"java.time.Clock"};
  static void append(Text& text, const Clock& clock) { text.append(clock.text); }
};

namespace {

std::string_view describe(Arena& arena, std::string_view kind, std::string_view first,
                          std::string_view second) {
  Text text(arena);
  for (const std::string_view part :
       std::initializer_list<std::string_view>{kind, "Clock[", first, ",", second, "]"})
    text.append(part);
  return text.finish();
}

Clock fixed(Context& context, const Instant& instant, Zone zone) {
  Arena& arena = context.arena();
  return {instant, zone, describe(arena, "Fixed", instant.text(arena), zone.id(arena))};
}

Clock moved(Checks& checks, const Clock& base, Wide nanos, std::string_view kind, Duration by) {
  Arena& arena = checks.arena();
  return {plus(checks, base.instant, nanos, Unit::nanos), base.zone,
          describe(arena, kind, base.text, java::to_string(arena, box(arena, by)))};
}

Clock offset(Checks& checks, const Clock& base, Duration by) {
  return by == Duration{} ? base : moved(checks, base, by.total_nanos(), "Offset", by);
}

Clock tick(Checks& checks, const Clock& base, Duration length) {
  if (length.seconds < 0) checks.fail(errors::illegal_argument, "Tick duration must not be negative");
  const std::int64_t nanos = checks.to_long(length.total_nanos());
  if (nanos <= 1) return base;
  if (nanos % datetime::nanos_per_milli != 0 && datetime::nanos_per_second % nanos != 0)
    checks.fail(errors::illegal_argument, "Invalid tick duration");
  return moved(checks, base,
               -datetime::floor_mod(static_cast<std::int64_t>(base.instant.epoch_nano() % nanos), nanos),
               "Tick", length);
}

Zone get_zone(const Clock& self) { return self.zone; }
Instant instant(const Clock& self) { return self.instant; }
std::int64_t millis(Checks& checks, const Clock& self) { return to_epoch_milli(checks, self.instant); }

constexpr Member clock_members[] = {
    static_method<fixed>("fixed", {"Clock.fixed(Instant.ofEpochMilli(1615710413589L), ZoneOffset.UTC)",
                                   "FixedClock[2021-03-14T08:26:53.589Z,Z]"})
        .folded(),
    static_method<checked<offset>>("offset", {"Clock.offset(Clock.fixed(Instant.ofEpochMilli(1615710413589L),"
                                              " ZoneOffset.UTC), Duration.ofMinutes(90))",
                                              "OffsetClock[FixedClock[2021-03-14T08:26:53.589Z,Z],PT1H30M]"})
        .folded(),
    static_method<checked<tick>>("tick", {"Clock.tick(Clock.fixed(Instant.ofEpochMilli(1615710413589L), "
                                          "ZoneOffset.UTC), Duration.ofMinutes(90)).instant()",
                                          "2021-03-14T07:30:00Z"})
        .folded(),
    method<get_zone>(
        "getZone", {"Clock.fixed(Instant.ofEpochMilli(1615710413589L), ZoneOffset.MAX).getZone()", "+18:00"}),
    method<instant>("instant", {"Clock.fixed(Instant.ofEpochMilli(1615710413589L), ZoneOffset.UTC).instant()",
                                "2021-03-14T08:26:53.589Z"}),
    method<checked<millis>>(
        "millis",
        {"Clock.fixed(Instant.ofEpochMilli(1615710413589L), ZoneOffset.UTC).millis()", "1615710413589"}),
};

}  // namespace

extern constexpr Class clock_class{.name = "java.time.Clock", .members = clock_members};

}  // namespace sluice::painless::java_time
