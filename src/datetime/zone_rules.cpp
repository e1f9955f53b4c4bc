#include "datetime/zone_rules.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <unordered_map>

#include "datetime/calendar.hpp"
#include "datetime/final_rule.hpp"
#include "datetime/recent.hpp"
#include "datetime/zone_file.hpp"

namespace sluice::datetime {
namespace {

constexpr std::int64_t cycle_seconds = days_per_400_years * seconds_per_day;

const ZoneRules* load(std::string_view id) {
  const std::optional<ZoneFile> file = ZoneFile::read(id);
  if (!file) return nullptr;
  static std::mutex mutex;
  static std::map<std::string, ZoneRules> loaded;
  const std::lock_guard lock(mutex);
  return &loaded.try_emplace(std::string(id), id, *file).first->second;
}

}  // namespace

// Each thread remembers all the regions that it has found, which are few, and the latest ids that it has not.
const ZoneRules* ZoneRules::find(std::string_view id) {
  thread_local std::unordered_map<std::string_view, const ZoneRules*> found;
  thread_local Recent<const ZoneRules*> tried;
  if (const auto known = found.find(id); known != found.end()) return known->second;
  const ZoneRules* rules = tried.get(id, [&] { return load(id); });
  if (rules != nullptr) found.emplace(rules->id(), rules);
  return rules;
}

std::span<const std::string> ZoneRules::ids() {
  static const std::vector<std::string> all = ZoneFile::list();
  return all;
}

ZoneRules::ZoneRules(std::string_view id, const ZoneFile& file) : id_(id) {
  for (const ZoneFile::Change& change : file.changes) add(change.epoch_second, change.period);
  if (const std::optional<FinalRule> rule = FinalRule::parse(file.final_rule)) extend_by(*rule);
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

void ZoneRules::extend_by(const FinalRule& rule) {
  const std::int64_t last_listed = std::max<std::int64_t>(starts_.back(), 0);
  const std::int32_t first_year = Date::of_epoch_day(last_listed / seconds_per_day).year;
  for (std::int32_t year = first_year; year < first_year + 404; ++year) {
    for (const FinalRule::Change& change : rule.changes_in(year)) {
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
