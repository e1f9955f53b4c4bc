#include "datetime/zone_rules.hpp"

#include <date/tz.h>

#include <algorithm>
#include <fstream>
#include <mutex>
#include <unordered_map>

#include "datetime/calendar.hpp"
#include "datetime/final_rule.hpp"

namespace sluice::datetime {
namespace {

constexpr std::int64_t cycle_seconds = days_per_400_years * seconds_per_day;

/// The regions by id. The map never changes once built, so any number of threads read it without a lock.
struct Regions {
  struct Slot {
    std::once_flag loaded;
    std::optional<ZoneRules> rules;
  };

  std::vector<std::string_view> ids;
  std::unordered_map<std::string_view, Slot> slots;

  Regions() {
    constexpr std::array<std::string_view, 8> unknown_to_java{"EST", "Factory", "GMT+0", "GMT-0",
                                                              "HST", "MST",     "ROC",   "localtime"};
    try {
      for (const date::time_zone& zone : date::get_tzdb().zones) {
        if (std::ranges::binary_search(unknown_to_java, std::string_view(zone.name()))) continue;
        slots.try_emplace(ids.emplace_back(zone.name()));
      }
    } catch (const std::runtime_error&) {
      ids.clear();  // A system without zone files knows no region.
    }
  }
};

Regions& regions() {
  static Regions all;
  return all;
}

/// A zone file's last line gives the rule for all later years. The date library ignores it.
std::string last_line_of_zone_file(const std::string& id) {
  std::ifstream file("/usr/share/zoneinfo/" + id, std::ios::binary);
  std::string last;
  for (std::string line; std::getline(file, line);) last.swap(line);
  return last;
}

}  // namespace

const ZoneRules* ZoneRules::find(std::string_view id) {
  const auto found = regions().slots.find(id);
  if (found == regions().slots.end()) return nullptr;
  Regions::Slot& slot = found->second;
  std::call_once(slot.loaded, [&] { slot.rules.emplace(id); });
  return &*slot.rules;
}

std::span<const std::string_view> ZoneRules::ids() { return regions().ids; }

ZoneRules::ZoneRules(std::string_view id) : id_(id) {
  const date::time_zone* zone = date::locate_zone(id_);
  constexpr date::sys_seconds before_any_change{date::sys_days{date::year{1600} / 1 / 1}};
  constexpr date::sys_seconds after_any_change{date::sys_days{date::year{9999} / 1 / 1}};
  std::int32_t standard = 0;
  for (date::sys_seconds time = before_any_change; time < after_any_change;) {
    const date::sys_info info = zone->get_info(time);
    const auto offset = static_cast<std::int32_t>(info.offset.count());
    // The files say that summer time is on, not how much it saves.
    if (info.save.count() == 0) standard = offset;
    const std::int32_t saving = info.save.count() != 0 && offset == standard ? 3600 : offset - standard;
    add(starts_.empty() ? INT64_MIN : time.time_since_epoch().count(), {offset, saving, info.abbrev});
    time = info.end;
  }
  extend_by_final_rule();
}

void ZoneRules::add(std::int64_t start, const ZonePeriod& period) {
  const auto known = std::ranges::find_if(periods_, [&](const ZonePeriod& other) {
    return other.offset == period.offset && other.saving == period.saving &&
           other.abbreviation == period.abbreviation;
  });
  const auto kind = static_cast<std::uint16_t>(known - periods_.begin());
  if (known == periods_.end()) periods_.push_back(period);
  if (!kinds_.empty() && kinds_.back() == kind) return;
  starts_.push_back(start);
  kinds_.push_back(kind);
}

void ZoneRules::extend_by_final_rule() {
  const std::optional<FinalRule> rule = FinalRule::parse(last_line_of_zone_file(id_));
  if (!rule) return;
  const std::int64_t last_listed = std::max<std::int64_t>(starts_.back(), 0);
  const std::int32_t first_year = Date::of_epoch_day(last_listed / seconds_per_day).year;
  for (std::int32_t year = first_year; year < first_year + 404; ++year) {
    for (const FinalRule::Change& change : rule->changes_in(year)) {
      if (change.epoch_second > last_listed) add(change.epoch_second, *change.period);
    }
  }
  cycle_start_ = Date::of(first_year + 2, 1, 1).epoch_day() * seconds_per_day;
}

ZoneRules::Place ZoneRules::locate(std::int64_t epoch_second) const {
  const std::int64_t shift =
      epoch_second > cycle_start_ ? (epoch_second - cycle_start_) / cycle_seconds * cycle_seconds : 0;
  // Successive documents mostly fall in one period, so the last answer is tried first.
  thread_local std::size_t last = 0;
  const std::int64_t second = epoch_second - shift;
  if (last + 1 >= starts_.size() || second < starts_[last] || second >= starts_[last + 1]) {
    last = static_cast<std::size_t>(std::ranges::upper_bound(starts_, second) - starts_.begin()) - 1;
  }
  return {last, shift};
}

Transition ZoneRules::transition(Place place) const {
  return {starts_[place.index] + place.shift, periods_[kinds_[place.index - 1]].offset,
          periods_[kinds_[place.index]].offset};
}

const ZonePeriod& ZoneRules::at(std::int64_t epoch_second) const {
  return periods_[kinds_[locate(epoch_second).index]];
}

Transition ZoneRules::around_local(std::int64_t local_second) const {
  Place place = locate(local_second - max_offset);
  std::int32_t offset = periods_[kinds_[place.index]].offset;
  while (++place.index < starts_.size()) {
    const Transition change = transition(place);
    if (local_second < change.epoch_second + std::min(change.before, change.after)) break;
    if (local_second < change.epoch_second + std::max(change.before, change.after)) return change;
    offset = change.after;
  }
  return {0, offset, offset};
}

std::optional<Transition> ZoneRules::next(std::int64_t epoch_second) const {
  for (Place place = locate(epoch_second); ++place.index < starts_.size();) {
    if (const Transition change = transition(place); change.before != change.after) return change;
  }
  return std::nullopt;
}

std::optional<Transition> ZoneRules::previous(std::int64_t epoch_second) const {
  for (Place place = locate(epoch_second - 1); place.index > 0; --place.index) {
    if (const Transition change = transition(place); change.before != change.after) return change;
  }
  return std::nullopt;
}

}  // namespace sluice::datetime
