#include "datetime/digits.hpp"
#include "painless/library/time/amounts.hpp"

namespace sluice::painless::java_time {
namespace {

using datetime::nanos_per_second;

Duration of(Checks& checks, std::int64_t amount, Unit unit) {
  if (unit > Unit::days)
    checks.fail(errors::unsupported_temporal_type, "Unit must not have an estimated duration");
  return checks ? Duration::of_nanos(checks, Wide{amount} * nanos_in(unit)) : Duration{};
}

template <Unit unit>
Duration of_unit(Checks& checks, std::int64_t amount) {
  return of(checks, amount, unit);
}

Duration of_seconds(Checks& checks, std::int64_t seconds, std::int64_t nanos) {
  return Duration::of_nanos(checks, Wide{seconds} * nanos_per_second + nanos);
}

Duration zero() { return {}; }

Duration between(Checks& checks, const Temporal& from, const Temporal& to) {
  const Temporal end = to.as(checks, from.shape);
  if (!from.supports(Unit::seconds)) checks.unsupported(Unit::seconds);
  return Duration::of_nanos(checks, end.epoch_nano() - from.epoch_nano());
}

Duration from(Checks& checks, Amount amount) {
  return amount.duration != nullptr ? *amount.duration : of(checks, 0, Unit::years);
}

Duration parse(Checks& checks, std::string_view text) {
  AmountReader reader(text);
  Wide total = reader.part('D') * datetime::nanos_per_day;
  if (reader.skip('T')) {
    total += reader.part('H') * datetime::nanos_per_hour;
    total += reader.part('M') * datetime::nanos_per_minute;
    total += reader.part('S', true);
  }
  if (!reader.finished()) checks.fail(errors::date_time_parse, "Text cannot be parsed to a Duration");
  return Duration::of_nanos(checks, total);
}

template <int sign>
Duration add(Checks& checks, Duration self, Duration other) {
  return Duration::of_nanos(checks, self.total_nanos() + sign * other.total_nanos());
}

template <int sign>
Duration add_units(Checks& checks, Duration self, std::int64_t amount, Unit unit) {
  return add<sign>(checks, self, of(checks, amount, unit));
}

template <int sign, Unit unit>
Duration add_in(Checks& checks, Duration self, std::int64_t amount) {
  return add_units<sign>(checks, self, amount, unit);
}

Duration multiplied_by(Checks& checks, Duration self, std::int64_t factor) {
  const std::int64_t seconds = checks.to_long(self.total_nanos() / nanos_per_second * factor);
  return Duration::of_nanos(
      checks, Wide{seconds} * nanos_per_second + self.total_nanos() % nanos_per_second * factor);
}

Duration divided_by(Checks& checks, Duration self, std::int64_t divisor) {
  if (divisor == 0) checks.fail(errors::arithmetic, "Cannot divide by zero");
  return checks ? Duration::of_nanos(checks, self.total_nanos() / divisor) : self;
}

Duration negated(Checks& checks, Duration self) { return multiplied_by(checks, self, -1); }
Duration absolute(Checks& checks, Duration self) { return self.seconds < 0 ? negated(checks, self) : self; }

std::int32_t compare_to(Duration self, Duration other) {
  if (self.seconds == other.seconds) return self.nanos - other.nanos;
  return self.seconds < other.seconds ? -1 : 1;
}

template <Unit unit>
std::int64_t to_unit(Checks& checks, Duration self) {
  return unit < Unit::seconds ? checks.to_long(self.total_nanos() / nanos_in(unit))
                              : self.seconds / facts(unit).seconds;
}

std::int32_t get_nano(Duration self) { return self.nanos; }
bool is_negative(Duration self) { return self.seconds < 0; }
bool is_zero(Duration self) { return self == Duration{}; }
Duration with_seconds(Duration self, std::int64_t seconds) { return {seconds, self.nanos}; }
Duration with_nanos(Checks& checks, Duration self, std::int32_t nanos) {
  return of_seconds(checks, self.seconds, checks.valid(Field::nano_of_second, nanos));
}

constexpr Member duration_members[] = {
    static_field<zero>("ZERO", {"Duration.ZERO", "PT0S"}),
    static_method<checked<between>>(
        "between",
        {"Duration.between(Instant.EPOCH, Instant.ofEpochMilli(1615710413589L))", "PT448808H26M53.589S"})
        .folded(),
    static_method<checked<from>>("from", {"Duration.from(Duration.ofMinutes(90))", "PT1H30M"}).folded(),
    static_method<checked<of>>("of", {"Duration.of(90, ChronoUnit.MINUTES)", "PT1H30M"}).folded(),
    static_method<checked<of_unit<Unit::days>>>("ofDays", {"Duration.ofDays(2)", "PT48H"}).folded(),
    static_method<checked<of_unit<Unit::hours>>>("ofHours", {"Duration.ofHours(-3)", "PT-3H"}).folded(),
    static_method<checked<of_unit<Unit::millis>>>("ofMillis", {"Duration.ofMillis(-1500)", "PT-1.5S"})
        .folded(),
    static_method<checked<of_unit<Unit::minutes>>>("ofMinutes", {"Duration.ofMinutes(61)", "PT1H1M"})
        .folded(),
    static_method<checked<of_unit<Unit::nanos>>>("ofNanos", {"Duration.ofNanos(1200)", "PT0.0000012S"})
        .folded(),
    static_method<checked<of_unit<Unit::seconds>>>("ofSeconds", {"Duration.ofSeconds(3725)", "PT1H2M5S"})
        .folded(),
    static_method<checked<of_seconds>>("ofSeconds", {"Duration.ofSeconds(3, -1)", "PT2.999999999S"}).folded(),
    static_method<checked<parse>>("parse", {"Duration.parse('-P1DT-2H3.25S')", "PT-22H-3.25S"}).folded(),
    method<checked<absolute>>("abs", {"Duration.ofMillis(-250).abs()", "PT0.25S"}),
    method<compare_to>("compareTo", {"Duration.ofMinutes(90).compareTo(Duration.ofHours(2))", "-1"}),
    method<checked<divided_by>>("dividedBy", {"Duration.ofMinutes(90).dividedBy(7)", "PT12M51.428571428S"}),
    method<get_nano>("getNano", {"Duration.ofMillis(-250).getNano()", "750000000"}),
    method<checked<to_unit<Unit::seconds>>>("getSeconds", {"Duration.ofMillis(-250).getSeconds()", "-1"}),
    method<is_negative>("isNegative", {"Duration.ofMinutes(90).isNegative()", "false"}),
    method<is_zero>("isZero", {"Duration.ofDays(0).isZero()", "true"}),
    method<checked<add<-1>>>("minus", {"Duration.ofMinutes(90).minus(Duration.ofHours(2))", "PT-30M"}),
    method<checked<add_units<-1>>>("minus",
                                   {"Duration.ofMinutes(90).minus(1, ChronoUnit.HALF_DAYS)", "PT-10H-30M"}),
    method<checked<add<1>>>("plus", {"Duration.ofMinutes(90).plus(Duration.ofHours(2))", "PT3H30M"}),
    method<checked<add_units<1>>>("plus",
                                  {"Duration.ofMinutes(90).plus(5, ChronoUnit.MICROS)", "PT1H30M0.000005S"}),
    method<checked<add_in<-1, Unit::days>>>("minusDays",
                                            {"Duration.ofMinutes(90).minusDays(2)", "PT-46H-30M"}),
    method<checked<add_in<-1, Unit::hours>>>("minusHours",
                                             {"Duration.ofMinutes(90).minusHours(2)", "PT-30M"}),
    method<checked<add_in<-1, Unit::millis>>>("minusMillis",
                                              {"Duration.ofMinutes(90).minusMillis(2)", "PT1H29M59.998S"}),
    method<checked<add_in<-1, Unit::minutes>>>("minusMinutes",
                                               {"Duration.ofMinutes(90).minusMinutes(2)", "PT1H28M"}),
    method<checked<add_in<-1, Unit::nanos>>>(
        "minusNanos", {"Duration.ofMinutes(90).minusNanos(2)", "PT1H29M59.999999998S"}),
    method<checked<add_in<-1, Unit::seconds>>>("minusSeconds",
                                               {"Duration.ofMinutes(90).minusSeconds(2)", "PT1H29M58S"}),
    method<checked<add_in<1, Unit::days>>>("plusDays", {"Duration.ofMinutes(90).plusDays(2)", "PT49H30M"}),
    method<checked<add_in<1, Unit::hours>>>("plusHours", {"Duration.ofMinutes(90).plusHours(2)", "PT3H30M"}),
    method<checked<add_in<1, Unit::millis>>>("plusMillis",
                                             {"Duration.ofMinutes(90).plusMillis(2)", "PT1H30M0.002S"}),
    method<checked<add_in<1, Unit::minutes>>>("plusMinutes",
                                              {"Duration.ofMinutes(90).plusMinutes(2)", "PT1H32M"}),
    method<checked<add_in<1, Unit::nanos>>>("plusNanos",
                                            {"Duration.ofMinutes(90).plusNanos(2)", "PT1H30M0.000000002S"}),
    method<checked<add_in<1, Unit::seconds>>>("plusSeconds",
                                              {"Duration.ofMinutes(90).plusSeconds(2)", "PT1H30M2S"}),
    method<checked<multiplied_by>>("multipliedBy", {"Duration.ofMinutes(90).multipliedBy(-3)", "PT-4H-30M"}),
    method<checked<negated>>("negated", {"Duration.ofMinutes(90).negated()", "PT-1H-30M"}),
    method<checked<to_unit<Unit::days>>>("toDays", {"Duration.ofHours(49).toDays()", "2"}),
    method<checked<to_unit<Unit::hours>>>("toHours", {"Duration.ofMinutes(90).toHours()", "1"}),
    method<checked<to_unit<Unit::millis>>>("toMillis", {"Duration.ofMinutes(90).toMillis()", "5400000"}),
    method<checked<to_unit<Unit::minutes>>>("toMinutes", {"Duration.ofMinutes(90).toMinutes()", "90"}),
    method<checked<to_unit<Unit::nanos>>>("toNanos", {"Duration.ofMinutes(90).toNanos()", "5400000000000"}),
    method<checked<with_nanos>>("withNanos", {"Duration.ofMinutes(90).withNanos(7)", "PT1H30M0.000000007S"}),
    method<with_seconds>("withSeconds", {"Duration.ofMinutes(90).withSeconds(7)", "PT7S"}),
};

}  // namespace

extern constexpr Class duration_class{
    .name = "java.time.Duration", .extends = "TemporalAmount Comparable", .members = duration_members};

Duration Duration::of_nanos(Checks& checks, Wide total) {
  const std::int64_t nanos =
      datetime::floor_mod(static_cast<std::int64_t>(total % nanos_per_second), nanos_per_second);
  return {checks.to_long((total - nanos) / nanos_per_second), static_cast<std::int32_t>(nanos)};
}

void Java<Duration>::append(Text& text, Duration duration) {
  const auto seconds = static_cast<std::int64_t>(duration.total_nanos() / nanos_per_second);
  const auto nanos = static_cast<std::int64_t>(duration.total_nanos() % datetime::nanos_per_minute);
  text.append("PT");
  for (const auto& [count, unit] : {std::pair{seconds / 3600, 'H'}, std::pair{seconds % 3600 / 60, 'M'}}) {
    if (count == 0) continue;
    datetime::append_signed(text, count);
    text.append(unit);
  }
  if (nanos == 0 && seconds != 0) return;
  if (nanos < 0) text.append('-');
  datetime::append_digits(text, std::abs(nanos) / nanos_per_second);
  datetime::append_fraction(text, std::abs(nanos) % nanos_per_second, 0, 9, true);
  text.append('S');
}

std::uint32_t Java<Duration>::hash(Duration duration) {
  return static_cast<std::uint32_t>(java::hash_code(Value(duration.seconds))) +
         51U * static_cast<std::uint32_t>(duration.nanos);
}

}  // namespace sluice::painless::java_time
