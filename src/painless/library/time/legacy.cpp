// java.util.Date and TimeZone.

#include "painless/library/time/legacy.hpp"

#include "datetime/builder.hpp"
#include "datetime/formatter.hpp"
#include "datetime/offset.hpp"
#include "painless/library/time/zone_id.hpp"

namespace sluice::painless::java_time {
namespace {

LegacyDate* date_at(Context& context, std::int64_t millis) {
  return context.arena().make<LegacyDate>(millis);
}
LegacyDate* date_now(Context& context) { return date_at(context, current_millis(context)); }
LegacyDate* clone(Context& context, const LegacyDate& self) { return date_at(context, self.millis); }
LegacyDate* date_from(Checks& checks, const Instant& instant) {
  return checks.arena().make<LegacyDate>(to_epoch_milli(checks, instant));
}
bool after(const LegacyDate& self, const LegacyDate& other) { return self.millis > other.millis; }
bool before(const LegacyDate& self, const LegacyDate& other) { return self.millis < other.millis; }
std::int32_t compare_to(const LegacyDate& self, const LegacyDate& other) {
  return (after(self, other) ? 1 : 0) - (before(self, other) ? 1 : 0);
}
std::int64_t get_time(const LegacyDate& self) { return self.millis; }
void set_time(LegacyDate& self, std::int64_t millis) { self.millis = millis; }

constexpr Member legacy_date_members[] = {
    constructor<date_now>({"new Date().getTime() > 0", "true"}),
    constructor<date_at>({"new Date(1615710413589L)", "Sun Mar 14 08:26:53 UTC 2021"}),
    static_method<checked<date_from>>(
        "from", {"Date.from(Instant.ofEpochMilli(1615710413589L)).getTime()", "1615710413589"}),
    method<after>("after", {"new Date(2).after(new Date(1))", "true"}),
    method<before>("before", {"new Date(2).before(new Date(1))", "false"}),
    method<clone>("clone", {"new Date(2).clone().getTime()", "2"}),
    method<compare_to>("compareTo", {"new Date(2).compareTo(new Date(9))", "-1"}),
    method<get_time>("getTime", {"new Date(-5).getTime()", "-5"}),
    method<set_time>("setTime", {"Date d = new Date(2); d.setTime(7); d.getTime()", "7"}),
};

/// An id that is not known stands for GMT.
TimeZone time_zone_of(Context& context, std::string_view id) {
  if (id == "UTC") return {};
  if (id.starts_with("GMT")) {
    const std::string_view rest = id.substr(3);
    const datetime::OffsetMatch offset =
        datetime::read_offset(rest, {.padded_hour = false, .colon = rest.contains(':')}, true);
    const bool valid = offset.size == rest.size() && std::abs(offset.seconds) <= datetime::max_offset;
    const Zone zone = Zone::fixed(valid ? offset.seconds : 0, Zone::Prefix::gmt);
    return {zone, valid && !rest.empty() && offset.seconds == 0 ? "GMT+00:00" : zone.id(context.arena())};
  }
  const datetime::ZoneRules* rules = datetime::ZoneRules::find(expand_short_id(id));
  return rules != nullptr ? TimeZone{Zone(*rules), id} : TimeZone{Zone::fixed(0, Zone::Prefix::gmt), "GMT"};
}

TimeZone get_default() { return {}; }
ArrayOf<Kind::string> available_ids(Context& context) { return {region_ids(context.arena())}; }
std::string_view get_id(const TimeZone& self) { return self.id; }
Zone to_zone_id(const TimeZone& self) { return self.zone; }
std::int32_t get_offset(const TimeZone& self, std::int64_t millis) {
  return self.zone.offset_at(datetime::floor_div(millis, 1000)) * 1000;
}
bool in_daylight_time(const TimeZone& self, const LegacyDate& date) {
  return self.zone.saving_at(datetime::floor_div(date.millis, 1000)) != 0;
}

// A zone's standing rule shows in any year past its listed changes.
constexpr std::int64_t remote_january = Date::of(3000, 1, 15).epoch_day() * datetime::seconds_per_day;
constexpr std::int64_t remote_july = Date::of(3000, 7, 15).epoch_day() * datetime::seconds_per_day;

std::int32_t raw_offset(const TimeZone& self) {
  return std::min(self.zone.offset_at(remote_january), self.zone.offset_at(remote_july)) * 1000;
}
std::int32_t savings(const TimeZone& self) {
  return std::abs(self.zone.offset_at(remote_january) - self.zone.offset_at(remote_july)) * 1000;
}
bool uses_daylight_time(const TimeZone& self) { return savings(self) != 0; }

constexpr Member time_zone_members[] = {
    static_method<available_ids>("getAvailableIDs", {"TimeZone.getAvailableIDs().length > 400", "true"}),
    static_method<get_default>("getDefault", {"TimeZone.getDefault().getRawOffset()", "0"}).folded(),
    static_method<time_zone_of>("getTimeZone", {"TimeZone.getTimeZone('GMT+8').getID()", "GMT+08:00"})
        .folded(),
    method<savings>("getDSTSavings", {"TimeZone.getTimeZone('CET').getDSTSavings()", "3600000"}),
    method<get_id>("getID", {"TimeZone.getTimeZone('Atlantis').getID()", "GMT"}),
    method<get_offset>("getOffset", {"TimeZone.getTimeZone('PST').getOffset(1625140800000L)", "-25200000"}),
    method<raw_offset>("getRawOffset",
                       {"TimeZone.getTimeZone('Australia/Sydney').getRawOffset()", "36000000"}),
    method<in_daylight_time>(
        "inDaylightTime",
        {"TimeZone.getTimeZone('Australia/Sydney').inDaylightTime(new Date(1615710413589L))", "true"}),
    method<uses_daylight_time>("observesDaylightTime",
                               {"TimeZone.getTimeZone('Asia/Tokyo').observesDaylightTime()", "false"}),
    method<to_zone_id>("toZoneId", {"TimeZone.getTimeZone('PST').toZoneId()", "America/Los_Angeles"}),
    method<uses_daylight_time>("useDaylightTime",
                               {"TimeZone.getTimeZone('Europe/Paris').useDaylightTime()", "true"}),
};

}  // namespace

extern constexpr Class legacy_date_class{
    .name = "java.util.Date", .extends = "Comparable", .members = legacy_date_members};
extern constexpr Class time_zone_class{.name = "java.util.TimeZone", .members = time_zone_members};

std::int64_t current_millis(const Context& context) {
  return std::chrono::floor<std::chrono::milliseconds>(context.now().time_since_epoch()).count();
}

Temporal local_time_of(Arena& arena, std::int64_t epoch_milli, Zone zone) {
  Checks unfailing(arena);
  return instant_of_millis(unfailing, epoch_milli).seen_in(unfailing, zone);
}

std::int64_t millis_of_local(Checks& checks, Date date, std::int64_t time, Zone zone) {
  const datetime::Transition around =
      zone.around_local(Temporal::of(Shape::local_date_time, date, time).local_second());
  return to_epoch_milli(checks, Temporal::in_zone(date, time, zone, around.after));
}

void LegacyDate::append_to(Text& text) const {
  static const datetime::Elements elements =
      datetime::Builder().pattern("EEE MMM dd HH:mm:ss 'UTC' y").finish();
  Checks unfailing(text.arena());
  datetime::Formatter{elements}.print(unfailing, local_time_of(text.arena(), millis, {}), text);
}

bool LegacyDate::equals(Value other) const {
  return object_cast<LegacyDate>(other) != nullptr && object_cast<LegacyDate>(other)->millis == millis;
}

Value LegacyDate::stored_form(Arena& arena) const {
  return datetime::TemporalObject(local_time_of(arena, millis, {})).stored_form(arena);
}

}  // namespace sluice::painless::java_time
