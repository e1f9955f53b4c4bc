#include "painless/library/time/zone_id.hpp"

#include "datetime/zone_names.hpp"
#include "painless/library/collections/elements.hpp"
#include "painless/library/time/common.hpp"
#include "painless/library/time/enums.hpp"

namespace sluice::painless::java_time {
namespace {

constexpr auto short_ids = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"ACT", "Australia/Darwin"},
    {"AET", "Australia/Sydney"},
    {"AGT", "America/Argentina/Buenos_Aires"},
    {"ART", "Africa/Cairo"},
    {"AST", "America/Anchorage"},
    {"BET", "America/Sao_Paulo"},
    {"BST", "Asia/Dhaka"},
    {"CAT", "Africa/Harare"},
    {"CNT", "America/St_Johns"},
    {"CST", "America/Chicago"},
    {"CTT", "Asia/Shanghai"},
    {"EAT", "Africa/Addis_Ababa"},
    {"ECT", "Europe/Paris"},
    {"EST", "America/Panama"},
    {"HST", "Pacific/Honolulu"},
    {"IET", "America/Indiana/Indianapolis"},
    {"IST", "Asia/Kolkata"},
    {"JST", "Asia/Tokyo"},
    {"MIT", "Pacific/Apia"},
    {"MST", "America/Phoenix"},
    {"NET", "Asia/Yerevan"},
    {"NST", "Pacific/Auckland"},
    {"PLT", "Asia/Karachi"},
    {"PNT", "America/Phoenix"},
    {"PRT", "America/Puerto_Rico"},
    {"PST", "America/Los_Angeles"},
    {"SST", "Pacific/Guadalcanal"},
    {"VST", "Asia/Ho_Chi_Minh"},
});

Map* short_id_map(Context& context) {
  Map* map = Map::make(context.arena(), short_ids.size());
  for (const auto& [id, region] : short_ids) map->add(Key(id), region);
  map->frozen = true;
  return map;
}

Zone from_accessor(Checks& checks, Accessor source) {
  const std::optional<Zone> zone = source.zone(checks, true);
  if (zone) return *zone;
  if (source.temporal == nullptr)
    cannot_obtain(checks, "ZoneId", source.parsed->text(checks.arena()),
                  Java<datetime::Parsed>::type.java_name);
  if (source.temporal != nullptr)
    cannot_obtain(checks, "ZoneId", source.temporal->text(checks.arena()), java_name(source.temporal->shape));
  return {};
}

Zone of_alias(Checks& checks, std::string_view id, Map& aliases) {
  const Value alias = aliases.get(Key(id));
  return Zone::of(checks, alias.is_string() ? alias.as_string() : id);
}

Zone of_offset(Checks& checks, std::string_view prefix, const ZoneOffset& offset) {
  for (const Zone::Prefix known :
       {Zone::Prefix::none, Zone::Prefix::utc, Zone::Prefix::gmt, Zone::Prefix::ut}) {
    if (prefix == Zone::text_of(known)) return Zone::fixed(offset.offset, known);
  }
  checks.fail(errors::illegal_argument, "prefix should be GMT, UTC or UT, is: {}", prefix);
  return {};
}

Zone system_default() { return Zone::fixed(0, Zone::Prefix::utc); }
auto available_zone_ids(Context& context) {
  return collections::make_set(context, region_ids(context.arena())->items());
}
std::string_view get_id(Context& context, Zone self) { return self.id(context.arena()); }
Zone normalized(Zone self) { return self.is_fixed() ? Zone::fixed(self.offset_at(0)) : self; }
Rules get_rules(Zone self) { return {normalized(self)}; }

Result<std::string_view> display_name(Context& context, Zone self, datetime::TextStyle style, Value locale) {
  const Result<datetime::Locale> found = locale_of(context, locale);
  if (!found) return found.error();
  Checks checks(context.arena());
  Text out(context.arena());
  const std::int64_t now = std::chrono::floor<std::chrono::seconds>(context.now().time_since_epoch()).count();
  if (!append_zone_name(out, self, now, *found->names, style <= datetime::TextStyle::full_standalone, true))
    checks.needs_icu("TextStyle.FULL");
  return checks.result(out.finish());
}

constexpr Member zone_id_members[] = {
    static_field<short_id_map>("SHORT_IDS", {"ZoneId.SHORT_IDS.get('PST')", "America/Los_Angeles"}),
    static_method<checked<from_accessor>>(
        "from", {"ZoneId.from(OffsetDateTime.parse('2021-03-14T09:26-07:00'))", "-07:00"})
        .folded(),
    static_method<available_zone_ids>("getAvailableZoneIds",
                                      {"ZoneId.getAvailableZoneIds().contains('Europe/Paris')", "true"}),
    static_method<checked<Zone::of>>("of", {"ZoneId.of('UTC+5')", "UTC+05:00"}).folded(),
    static_method<checked<of_alias>>("of", {"ZoneId.of('JST', ZoneId.SHORT_IDS)", "Asia/Tokyo"}).folded(),
    static_method<checked<of_offset>>("ofOffset",
                                      {"ZoneId.ofOffset('GMT', ZoneOffset.ofHours(-2))", "GMT-02:00"})
        .folded(),
    static_method<system_default>("systemDefault", {"ZoneId.systemDefault().normalized()", "Z"}).folded(),
    method<display_name>("getDisplayName",
                         {"ZoneId.of('America/Chicago').getDisplayName(TextStyle.SHORT, Locale.US)", "CT"}),
    method<get_id>("getId", {"ZoneId.of('+0530').getId()", "+05:30"}),
    method<get_rules>("getRules",
                      {"ZoneId.of('Europe/Paris').getRules()", "ZoneRules[currentStandardOffset=+01:00]"}),
    method<normalized>("normalized", {"ZoneId.of('Etc/GMT+5').normalized()", "-05:00"}),
};

ZoneOffset utc() { return {}; }
ZoneOffset offset_of_id(Checks& checks, std::string_view id) {
  return offset_of(Zone::of_offset(checks, id).offset_at(0));
}
ZoneOffset of_total_seconds(Checks& checks, std::int32_t seconds) {
  return offset_of(checks.offset(seconds));
}

template <class... Parts>
ZoneOffset of_parts(Checks& checks, Parts... parts) {
  const std::array<std::int32_t, 3> all{parts...};
  return offset_of(checks.offset(all[0], all[1], all[2]));
}

constexpr Member zone_offset_members[] = {
    static_field<extreme<Shape::offset, true>>("MAX", {"ZoneOffset.MAX", "+18:00"}),
    static_field<extreme<Shape::offset, false>>("MIN", {"ZoneOffset.MIN", "-18:00"}),
    static_field<utc>("UTC", {"ZoneOffset.UTC", "Z"}),
    static_method<checked<from<Shape::offset>>>(
        "from",
        {"ZoneOffset.from(ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))", "+01:00"})
        .folded(),
    static_method<checked<offset_of_id>>("of", {"ZoneOffset.of('-053015')", "-05:30:15"}).folded(),
    static_method<checked<of_parts<std::int32_t>>>("ofHours", {"ZoneOffset.ofHours(-8)", "-08:00"}).folded(),
    static_method<checked<of_parts<std::int32_t, std::int32_t>>>(
        "ofHoursMinutes", {"ZoneOffset.ofHoursMinutes(5, 45)", "+05:45"})
        .folded(),
    static_method<checked<of_parts<std::int32_t, std::int32_t, std::int32_t>>>(
        "ofHoursMinutesSeconds", {"ZoneOffset.ofHoursMinutesSeconds(0, -9, -21)", "-00:09:21"})
        .folded(),
    static_method<checked<of_total_seconds>>("ofTotalSeconds", {"ZoneOffset.ofTotalSeconds(19800)", "+05:30"})
        .folded(),
    method<get_int<Field::offset_seconds>>("getTotalSeconds",
                                           {"ZoneOffset.of('-08:00').getTotalSeconds()", "-28800"}),
};

}  // namespace

extern constexpr Class zone_id_class{.name = "java.time.ZoneId", .members = zone_id_members};
extern constexpr Class zone_offset_class{
    .name = "java.time.ZoneOffset", .extends = "ZoneId Ordered", .members = zone_offset_members};

std::string_view expand_short_id(std::string_view id) {
  const auto* found = std::ranges::find(short_ids, id, [](const auto& row) { return row.first; });
  return found != short_ids.end() ? found->second : id;
}

List* region_ids(Arena& arena) {
  List* ids = List::make(arena, datetime::ZoneRules::ids().size());
  for (const std::string_view id : datetime::ZoneRules::ids()) ids->push_back(id);
  return ids;
}

}  // namespace sluice::painless::java_time
