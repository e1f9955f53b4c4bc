#include <bit>

#include "datetime/digits.hpp"
#include "painless/library/time/amounts.hpp"

namespace sluice::painless::java_time {
namespace {

using Part = std::int32_t Period::*;

Period exact(Checks& checks, Wide years, Wide months, Wide days) {
  return {checks.to_int(years), checks.to_int(months), checks.to_int(days)};
}

Period zero() { return {}; }
Period of(std::int32_t years, std::int32_t months, std::int32_t days) { return {years, months, days}; }
Period of_weeks(Checks& checks, std::int32_t weeks) { return exact(checks, 0, 0, Wide{weeks} * 7); }

template <Part part>
std::int32_t get(Period self) {
  return self.*part;
}

template <Part part>
Period with(Period self, std::int32_t value) {
  self.*part = value;
  return self;
}

template <Part part>
Period of_part(std::int32_t value) {
  return with<part>({}, value);
}

template <int sign, Part part>
Period add_in(Checks& checks, Period self, std::int64_t amount) {
  return with<part>(self, checks.to_int(self.*part + Wide{amount} * sign));
}

Period from(Checks& checks, Amount amount) {
  if (amount.period != nullptr) return *amount.period;
  checks.fail(errors::date_time, "Unit must be Years, Months or Days, but was Seconds");
  return {};
}

template <int sign>
Period add(Checks& checks, Period self, Amount amount) {
  const Period other = from(checks, amount);
  constexpr Wide times = sign;
  return exact(checks, self.years + times * other.years, self.months + times * other.months,
               self.days + times * other.days);
}

Period parse(Checks& checks, std::string_view text) {
  AmountReader reader(text);
  const std::array parts{reader.part('Y'), reader.part('M'), reader.part('W'), reader.part('D')};
  if (!reader.finished()) checks.fail(errors::date_time_parse, "Text cannot be parsed to a Period");
  return exact(checks, parts[0], parts[1], parts[2] * 7 + parts[3]);
}

Period multiplied_by(Checks& checks, Period self, std::int32_t factor) {
  return exact(checks, Wide{self.years} * factor, Wide{self.months} * factor, Wide{self.days} * factor);
}

Period negated(Checks& checks, Period self) { return multiplied_by(checks, self, -1); }
Period normalized(Checks& checks, Period self) {
  return exact(checks, self.total_months() / 12, self.total_months() % 12, self.days);
}
bool is_negative(Period self) { return self.years < 0 || self.months < 0 || self.days < 0; }
bool is_zero(Period self) { return self == Period{}; }
std::int64_t to_total_months(Period self) { return self.total_months(); }

constexpr Member period_members[] = {
    static_field<zero>("ZERO", {"Period.ZERO", "P0D"}),
    static_method<period_between>(
        "between", {"Period.between(LocalDate.of(2020, 1, 31), LocalDate.of(2021, 3, 14))", "P1Y1M14D"})
        .folded(),
    static_method<checked<from>>("from", {"Period.from(Period.of(1, 2, 3))", "P1Y2M3D"}).folded(),
    static_method<of>("of", {"Period.of(1, -2, 0)", "P1Y-2M"}).folded(),
    static_method<of_part<&Period::days>>("ofDays", {"Period.ofDays(40)", "P40D"}).folded(),
    static_method<of_part<&Period::months>>("ofMonths", {"Period.ofMonths(14)", "P14M"}).folded(),
    static_method<checked<of_weeks>>("ofWeeks", {"Period.ofWeeks(2)", "P14D"}).folded(),
    static_method<of_part<&Period::years>>("ofYears", {"Period.ofYears(3)", "P3Y"}).folded(),
    static_method<checked<parse>>("parse", {"Period.parse('-P1Y2W-3D')", "P-1Y-11D"}).folded(),
    method<get<&Period::days>>("getDays", {"Period.of(1, 2, 3).getDays()", "3"}),
    method<get<&Period::months>>("getMonths", {"Period.of(1, 2, 3).getMonths()", "2"}),
    method<get<&Period::years>>("getYears", {"Period.of(1, 2, 3).getYears()", "1"}),
    method<is_negative>("isNegative", {"Period.of(1, -2, 0).isNegative()", "true"}),
    method<is_zero>("isZero", {"Period.of(1, 2, 3).isZero()", "false"}),
    method<checked<add<-1>>>("minus", {"Period.of(1, 2, 3).minus(Period.ofWeeks(1))", "P1Y2M-4D"}),
    method<checked<add_in<-1, &Period::days>>>("minusDays", {"Period.of(1, 2, 3).minusDays(3)", "P1Y2M"}),
    method<checked<add_in<-1, &Period::months>>>("minusMonths",
                                                 {"Period.of(1, 2, 3).minusMonths(3)", "P1Y-1M3D"}),
    method<checked<add_in<-1, &Period::years>>>("minusYears",
                                                {"Period.of(1, 2, 3).minusYears(3)", "P-2Y2M3D"}),
    method<checked<multiplied_by>>("multipliedBy", {"Period.of(1, 2, 3).multipliedBy(7)", "P7Y14M21D"}),
    method<checked<negated>>("negated", {"Period.of(1, 2, 3).negated()", "P-1Y-2M-3D"}),
    method<checked<normalized>>("normalized", {"Period.of(1, 15, 40).normalized()", "P2Y3M40D"}),
    method<checked<add<1>>>("plus", {"Period.of(1, 2, 3).plus(Period.ofWeeks(1))", "P1Y2M10D"}),
    method<checked<add_in<1, &Period::days>>>("plusDays", {"Period.of(1, 2, 3).plusDays(3)", "P1Y2M6D"}),
    method<checked<add_in<1, &Period::months>>>("plusMonths",
                                                {"Period.of(1, 2, 3).plusMonths(3)", "P1Y5M3D"}),
    method<checked<add_in<1, &Period::years>>>("plusYears", {"Period.of(1, 2, 3).plusYears(3)", "P4Y2M3D"}),
    method<to_total_months>("toTotalMonths", {"Period.of(1, 2, 3).toTotalMonths()", "14"}),
    method<with<&Period::days>>("withDays", {"Period.of(1, 2, 3).withDays(9)", "P1Y2M9D"}),
    method<with<&Period::months>>("withMonths", {"Period.of(1, 2, 3).withMonths(9)", "P1Y9M3D"}),
    method<with<&Period::years>>("withYears", {"Period.of(1, 2, 3).withYears(9)", "P9Y2M3D"}),
};

}  // namespace

extern constexpr Class period_class{
    .name = "java.time.Period", .extends = "TemporalAmount", .members = period_members};

Period period_between(const LocalDate& from, const LocalDate& to) {
  std::int64_t months = to.date.proleptic_month() - from.date.proleptic_month();
  std::int64_t days = to.date.day - from.date.day;
  if (months > 0 && days < 0) {
    const std::int64_t month = from.date.proleptic_month() + --months;
    days = to.date.epoch_day() -
           Date::clamped(datetime::floor_div(month, 12), datetime::floor_mod(month, 12) + 1, from.date.day)
               .epoch_day();
  } else if (months < 0 && days > 0) {
    ++months;
    days -= datetime::days_in_month(to.date.year, to.date.month);
  }
  return {static_cast<std::int32_t>(months / 12), static_cast<std::int32_t>(months % 12),
          static_cast<std::int32_t>(days)};
}

void Java<Period>::append(Text& text, Period period) {
  text.append(period == Period{} ? "P0D" : "P");
  for (const auto& [count, unit] :
       {std::pair{period.years, 'Y'}, std::pair{period.months, 'M'}, std::pair{period.days, 'D'}}) {
    if (count == 0) continue;
    datetime::append_signed(text, count);
    text.append(unit);
  }
}

std::uint32_t Java<Period>::hash(Period period) {
  const auto rotated = [](std::int32_t part, int bits) {
    return std::rotl(static_cast<std::uint32_t>(part), bits);
  };
  return rotated(period.years, 0) + rotated(period.months, 8) + rotated(period.days, 16);
}

}  // namespace sluice::painless::java_time
