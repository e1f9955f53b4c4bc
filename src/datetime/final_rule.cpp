#include "datetime/final_rule.hpp"

#include <algorithm>
#include <charconv>

#include "datetime/calendar.hpp"
#include "datetime/digits.hpp"

namespace sluice::datetime {
namespace {

struct RuleReader {
  std::string_view rest;

  bool skip(std::string_view prefix) {
    if (!rest.starts_with(prefix)) return false;
    rest.remove_prefix(prefix.size());
    return true;
  }

  std::string name() {
    const std::size_t size =
        std::min(skip("<") ? rest.find('>') : rest.find_first_of("+-,0123456789"), rest.size());
    std::string result(rest.substr(0, size));
    rest.remove_prefix(size);
    skip(">");
    return result;
  }

  int number() {
    std::uint8_t value = 0;
    rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr - rest.data());
    return value;
  }

  int seconds() {
    const int sign = !skip("+") && skip("-") ? -1 : 1;
    int total = number() * 3600;
    if (skip(":")) total += number() * 60;
    if (skip(":")) total += number();
    return sign * total;
  }

  bool read(FinalRule::Moment& moment) {
    if (!skip(",M")) return false;
    moment.month = number();
    if (skip(".")) moment.week = number();
    if (skip(".")) moment.weekday = number();
    if (skip("/")) moment.seconds = seconds();
    return moment.month >= 1 && moment.month <= 12;
  }
};

std::int64_t local_second(const FinalRule::Moment& moment, std::int32_t year) {
  const std::int64_t first = Date::of(year, moment.month, 1).epoch_day();
  std::int64_t days = floor_mod(moment.weekday - weekday_of(first), 7) + 7 * (moment.week - 1);
  if (days >= days_in_month(year, moment.month)) days -= 7;
  return (first + days) * seconds_per_day + moment.seconds;
}

}  // namespace

std::optional<FinalRule> FinalRule::parse(std::string_view text) {
  RuleReader reader{text};
  FinalRule rule;
  rule.standard.abbreviation = reader.name();
  rule.standard.offset = -reader.seconds();
  rule.summer.abbreviation = reader.name();
  rule.summer.offset = reader.rest.starts_with(',') ? rule.standard.offset + 3600 : -reader.seconds();
  rule.summer.saving = rule.summer.offset - rule.standard.offset;
  if (!reader.read(rule.start) || !reader.read(rule.end)) return std::nullopt;
  return rule;
}

std::array<FinalRule::Change, 2> FinalRule::changes_in(std::int32_t year) const {
  const Change on{local_second(start, year) - standard.offset, &summer};
  const Change off{local_second(end, year) - summer.offset, &standard};
  return on.epoch_second < off.epoch_second ? std::array{on, off} : std::array{off, on};
}

}  // namespace sluice::datetime
