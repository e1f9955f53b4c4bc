#include "painless/library/time/amounts.hpp"

#include "datetime/digits.hpp"

namespace sluice::painless::java_time {
namespace {

template <int sign>
Temporal add_to(Checks& checks, Amount self, const Temporal& to) {
  return add_amount(checks, to, self, sign);
}

std::int64_t get(Checks& checks, Amount self, Unit unit) {
  if (self.duration != nullptr && unit == Unit::seconds) return self.duration->seconds;
  if (self.duration != nullptr && unit == Unit::nanos) return self.duration->nanos;
  if (self.period != nullptr && unit == Unit::years) return self.period->years;
  if (self.period != nullptr && unit == Unit::months) return self.period->months;
  if (self.period != nullptr && unit == Unit::days) return self.period->days;
  checks.unsupported(unit);
  return 0;
}

List* get_units(Context& context, Amount self) {
  const auto units = [&](auto... each) {
    return List::of(context.arena(), std::array{box(context.arena(), each)...});
  };
  return self.duration != nullptr ? units(Unit::seconds, Unit::nanos)
                                  : units(Unit::years, Unit::months, Unit::days);
}

constexpr Member temporal_amount_members[] = {
    method<checked<add_to<1>>>("addTo",
                               {"Period.of(1, 2, 3).addTo(LocalDate.of(2021, 3, 14))", "2022-05-17"}),
    method<checked<get>>("get", {"Duration.ofMinutes(90).get(ChronoUnit.SECONDS)", "5400"}),
    method<get_units>("getUnits", {"Period.of(1, 2, 3).getUnits()", "[Years, Months, Days]"}),
    method<checked<add_to<-1>>>("subtractFrom",
                                {"Duration.ofMinutes(90).subtractFrom(Instant.ofEpochMilli(1615710413589L))",
                                 "2021-03-14T06:56:53.589Z"}),
};

}  // namespace

extern constexpr Class temporal_amount_class{.name = "java.time.temporal.TemporalAmount",
                                             .members = temporal_amount_members};

Temporal add_amount(Checks& checks, const Temporal& to, Amount amount, int sign) {
  const auto add = [&](const Temporal& from, Wide count, Unit unit) {
    return count == 0 ? from : plus(checks, from, count * sign, unit);
  };
  if (const Duration* duration = amount.duration)
    return add(add(to, duration->seconds, Unit::seconds), duration->nanos, Unit::nanos);
  const Period& period = *amount.period;
  // A zone's rules apply once, to the final date.
  const Temporal start = to.shape == Shape::zoned ? to.as(checks, Shape::local_date) : to;
  const Temporal moved = period.months == 0 ? add(start, period.years, Unit::years)
                                            : add(start, period.total_months(), Unit::months);
  const Temporal end = add(moved, period.days, Unit::days);
  return to.shape == Shape::zoned ? with_local(to, end.date, to.time) : end;
}

AmountReader::AmountReader(std::string_view text) : rest_(text), sign_(read_sign()), started_(skip('P')) {}

int AmountReader::read_sign() {
  const bool negative = rest_.starts_with('-');
  rest_.remove_prefix(negative || rest_.starts_with('+') ? 1 : 0);
  return negative ? -1 : 1;
}

bool AmountReader::skip(char letter) {
  if (rest_.empty() || ascii::to_upper(rest_[0]) != letter) return false;
  rest_.remove_prefix(1);
  has_part_ = false;
  return true;
}

Wide AmountReader::part(char unit, bool fraction) {
  AmountReader ahead = *this;
  const int sign = ahead.read_sign();
  Wide value = 0;
  const auto read_digits = [&](int most) {
    int count = 0;
    for (; count < most && !ahead.rest_.empty() && ascii::is_digit(ahead.rest_[0]);
         ++count, ahead.rest_.remove_prefix(1)) {
      value = value * 10 + (ahead.rest_[0] - '0');
    }
    return count;
  };
  if (read_digits(20) == 0) return 0;
  if (fraction) {
    const int decimals = ahead.skip('.') || ahead.skip(',') ? read_digits(9) : 0;
    value *= datetime::power_of_ten(9 - decimals);
  }
  if (!ahead.skip(unit)) return 0;
  rest_ = ahead.rest_;
  has_part_ = true;
  return value * sign * sign_;
}

}  // namespace sluice::painless::java_time
