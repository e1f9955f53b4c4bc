#include "datetime/traps.hpp"

#include <algorithm>

#include "datetime/parsed.hpp"

namespace sluice::datetime {
namespace {

using Kind = Element::Kind;

class Letters {
 public:
  explicit Letters(const Elements& elements) : elements_(elements) {
    for (const Element& element : elements) {
      if (element.kind >= Kind::number && element.kind <= Kind::offset) fields_ |= mask_of(element.field);
    }
  }

  template <typename... Each>
  [[nodiscard]] bool any(Each... fields) const {
    return (fields_ & mask_of(fields...)) != 0;
  }

  [[nodiscard]] bool has(Kind kind, std::optional<Field> field = {}) const {
    return std::ranges::any_of(
        elements_, [&](const Element& one) { return one.kind == kind && (!field || one.field == field); });
  }

  [[nodiscard]] bool has_zone() const {
    return any(Field::offset_seconds) || has(Kind::zone_id) || has(Kind::zone_name);
  }
  [[nodiscard]] bool ends_in_letter_z() const {
    return !elements_.empty() && elements_.back().kind == Kind::literal && elements_.back().text == "Z";
  }

  /// Whether two numbers stand side by side, but for one literal.
  [[nodiscard]] bool follows(Field first, Field second) const {
    for (std::size_t i = 0; i + 2 < elements_.size(); ++i) {
      if (is_number(i, first) && elements_[i + 1].kind == Kind::literal && is_number(i + 2, second))
        return true;
    }
    return false;
  }

 private:
  [[nodiscard]] bool is_number(std::size_t index, Field field) const {
    return elements_[index].kind == Kind::number && elements_[index].field == field;
  }

  const Elements& elements_;
  std::uint64_t fields_ = 0;
};

struct Check {
  bool applies;
  std::string_view rule;
  std::string_view advice;
};

auto checks_of(const Letters& in, Use use) {
  const bool twelve_hours = in.any(Field::clock_hour_of_ampm, Field::hour_of_ampm);
  const bool has_year =
      in.any(Field::year, Field::year_of_era, Field::local_week_based_year, Field::iso_week_based_year);
  const bool minute_in_date = in.follows(Field::minute_of_hour, Field::day_of_month) ||
                              in.follows(Field::minute_of_hour, Field::year_of_era) ||
                              in.follows(Field::year_of_era, Field::minute_of_hour);
  return std::to_array<Check>({
      {in.any(Field::local_week_based_year) && !in.any(Field::local_week), "week-year",
       "Y is the week-based year, and there is no week; the year is y"},
      {twelve_hours && !in.any(Field::ampm_of_day) && !in.has(Kind::day_period), "twelve-hour-clock",
       "h is an hour from 1 to 12, and there is no a for AM or PM; the hour of the day is H"},
      {in.any(Field::day_of_year) && in.any(Field::month_of_year), "day-of-year",
       "D is the day of the year; the day of the month is d"},
      {minute_in_date && !in.any(Field::month_of_year), "minute-for-month",
       "m is the minute; the month is M"},
      {in.follows(Field::hour_of_day, Field::month_of_year) && !in.any(Field::minute_of_hour),
       "month-for-minute", "M is the month; the minute is m"},
      {in.any(Field::nano_of_second) && !in.any(Field::second_of_minute), "fraction-for-second",
       "S is a fraction of a second, and there are no seconds; the second is s"},
      {in.has(Kind::number, Field::nano_of_second), "nanos-for-fraction",
       "n counts nanoseconds, so that .123 is 123 of them; a fraction is S"},
      {in.ends_in_letter_z() && !in.has_zone() && use == Use::printing, "literal-z",
       "'Z' is only a letter, written whatever the time zone; the offset is X"},
      {in.has_zone() && !has_year && use == Use::parsing, "zone-without-year",
       "without a year, the zone in the text is ignored"},
  });
}

}  // namespace

std::vector<Trap> find_traps(std::string_view format, std::span<const Layouts> alternatives, Use use) {
  std::vector<Trap> traps;
  for (const Layouts& layouts : alternatives) {
    if (layouts.named) continue;
    for (const Check& check : checks_of(Letters(layouts.printer), use)) {
      if (check.applies)
        traps.push_back({check.rule, "in [" + std::string(format) + "], " + std::string(check.advice)});
    }
  }
  return traps;
}

}  // namespace sluice::datetime
