// The Resolver's steps for times.

#include "datetime/resolver.hpp"

namespace sluice::datetime {
namespace {

constexpr std::uint64_t clock_parts =
    mask_of(Field::hour_of_day, Field::minute_of_hour, Field::second_of_minute, Field::nano_of_second);

}  // namespace

void Resolver::resolve_hour() {
  for (const auto& [clock, plain] : {std::pair{Field::clock_hour_of_day, Field::hour_of_day},
                                     std::pair{Field::clock_hour_of_ampm, Field::hour_of_ampm}}) {
    if (!fields_.has(clock)) continue;
    const std::int64_t hour = !strict() && fields_[clock] == 0 ? fields_.take(clock) : take(clock);
    derive(plain, hour == facts(clock).range.max ? 0 : hour, clock);
  }
  if (fields_.has(Field::ampm_of_day, Field::hour_of_ampm)) {
    const Wide half = take(Field::ampm_of_day);
    derive(Field::hour_of_day, checks_.to_long(half * 12 + take(Field::hour_of_ampm)), Field::ampm_of_day);
  }
  if (parsed_.day_period != nullptr && fields_.has(Field::hour_of_ampm)) {
    const std::int64_t hour = floor_mod(take(Field::hour_of_ampm), 12);
    const bool afternoon = parsed_.day_period->includes(
        (hour + 12) * 60 + floor_mod(fields_.get_or(Field::minute_of_hour, 0), 60));
    derive(Field::hour_of_day, hour + (afternoon ? 12 : 0), Field::hour_of_ampm);
    parsed_.day_period = nullptr;
  }
}

void Resolver::split_time_of_day() {
  struct Split {
    Field whole;
    Field high;
    Field low;
  };
  constexpr auto splits = std::to_array<Split>({
      {Field::nano_of_day, Field::second_of_day, Field::nano_of_second},
      {Field::micro_of_day, Field::second_of_day, Field::micro_of_second},
      {Field::milli_of_day, Field::second_of_day, Field::milli_of_second},
      {Field::second_of_day, Field::minute_of_day, Field::second_of_minute},
      {Field::minute_of_day, Field::hour_of_day, Field::minute_of_hour},
  });
  for (const Split& split : splits) {
    if (!fields_.has(split.whole)) continue;
    const std::int64_t value = take(split.whole);
    const std::int64_t count = facts(split.low).range.max + 1;
    derive(split.high, value / count, split.whole);
    derive(split.low, value % count, split.whole);
  }
}

void Resolver::resolve_time() {
  constexpr std::uint64_t time_fields = mask_of(Field::day_of_week) - 1;
  if ((fields_.present() & time_fields & ~clock_parts) != 0) {
    resolve_hour();
    split_time_of_day();
  }
  if (fields_.has(Field::nano_of_second) && !lenient())
    checks_.valid(Field::nano_of_second, fields_[Field::nano_of_second]);
  for (const Field coarse : {Field::micro_of_second, Field::milli_of_second}) {
    if (!fields_.has(coarse)) continue;
    const std::int64_t unit = nanos_in(facts(coarse).base_unit);
    derive(Field::nano_of_second,
           checks_.to_long(Wide{take(coarse)} * unit + fields_.get_or(Field::nano_of_second, 0) % unit),
           coarse);
  }
  if ((fields_.present() & clock_parts) == clock_parts) set_time();
}

void Resolver::complete_time() {
  if (!strict() && !parsed_.time && (fields_.present() & clock_parts) == 0) {
    // Alone, a part of the day stands for its middle.
    if (const DayPeriod* period = parsed_.day_period) {
      fields_.set(Field::hour_of_day, (period->from + period->before) / 120);
      fields_.set(Field::minute_of_hour, (period->from + period->before) / 2 % 60);
    } else if (fields_.has(Field::ampm_of_day)) {
      fields_.set(Field::hour_of_day, take_valid(Field::ampm_of_day) * 12 + 6);
    }
  }
  if (fields_.has(Field::hour_of_day)) {
    const bool gap_above_second = fields_.has(Field::second_of_minute) && !fields_.has(Field::minute_of_hour);
    const bool gap_above_nano = fields_.has(Field::nano_of_second) && !fields_.has(Field::second_of_minute);
    if (gap_above_second || gap_above_nano) return;
    set_time();
  }
  fields_.for_each([&](Field field) {
    if (is_time_based(field) && !lenient()) checks_.valid(field, fields_[field]);
  });
}

void Resolver::set_time() {
  const std::int64_t hour = fields_.take(Field::hour_of_day);
  const std::int64_t minute = take(Field::minute_of_hour);
  const std::int64_t nano = take(Field::nano_of_second);
  const std::int64_t second = fields_.take(Field::second_of_minute);
  const bool day_end = !strict() && hour == 24 && minute == 0 && second == 0 && nano == 0;
  if (lenient() || day_end) {
    const std::int64_t total =
        checks_.to_long(((Wide{hour} * 60 + minute) * 60 + second) * nanos_per_second + nano);
    parsed_.excess_days = static_cast<std::int32_t>(floor_div(total, nanos_per_day));
    parsed_.time = floor_mod(total, nanos_per_day);
    return;
  }
  parsed_.time = checks_.time(hour, minute, second, nano);
  if (parsed_.day_period != nullptr && !parsed_.day_period->includes(*parsed_.time / nanos_per_minute)) {
    checks_.fail(errors::date_time, "Conflict found: Resolved time {} conflicts with {}",
                 Temporal::of(Shape::local_time, {}, *parsed_.time).text(checks_.arena()),
                 parsed_.day_period->name);
  }
}

}  // namespace sluice::datetime
