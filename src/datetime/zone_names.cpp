#include "datetime/zone_names.hpp"

#include <algorithm>

#include "datetime/digits.hpp"
#include "datetime/offset.hpp"
#include "datetime/recent.hpp"

namespace sluice::datetime {
namespace {

/// The region that Java takes each short name for. Names are by ZoneNameKind.
struct ShortNames {
  std::array<std::string_view, 3> names;
  std::string_view region;
};

constexpr auto short_names = std::to_array<ShortNames>({
    {{"EST", "EDT", "ET"}, "America/New_York"},
    {{"PST", "PDT", "PT"}, "America/Los_Angeles"},
    {{"CST", "CDT", "CT"}, "America/Chicago"},
    {{"MST", "MDT", "MT"}, "America/Denver"},
    {{"CET", "CEST", "CET"}, "Europe/Paris"},
    {{"EET", "EEST", "EET"}, "Asia/Famagusta"},
    {{"WET", "WEST", "WET"}, "Atlantic/Canary"},
    {{"ACST", "ACDT", "ACT"}, "Australia/Adelaide"},
    {{"AEST", "AEDT", "AET"}, "Australia/Sydney"},
    {{"AWST", "AWDT", "AWT"}, "Australia/Perth"},
    {{"AKST", "AKDT", "AKT"}, "America/Juneau"},
    {{"AST", "ADT", "AT"}, "America/Halifax"},
    {{"NST", "NDT", "NT"}, "America/St_Johns"},
    {{"NZST", "NZDT", "NZT"}, "Pacific/Auckland"},
    {{"HST", "HDT", "HST"}, "Pacific/Honolulu"},
    {{"HAST", "HADT", "HAT"}, "Pacific/Honolulu"},
    {{"HKT", "HKST", "HKT"}, "Asia/Hong_Kong"},
    {{"JST", "JDT", "JT"}, "Asia/Tokyo"},
    {{"PKT", "PKST", "PKT"}, "Asia/Karachi"},
    {{"", "IDT", "IT"}, "Asia/Jerusalem"},
    {{"", "IST"}, "Africa/Abidjan"},
    {{"", "BST"}, "Africa/Abidjan"},
    {{"KST", "", "KST"}, "Asia/Seoul"},
    {{"MSK", "", "MSK"}, "Europe/Kirov"},
    {{"CAT", "", "CAT"}, "Africa/Maputo"},
    {{"EAT", "", "EAT"}, "Africa/Nairobi"},
    {{"WAT", "", "WAT"}, "Africa/Lagos"},
    {{"SAST", "", "SAST"}, "Africa/Johannesburg"},
    {{"SST", "", "SST"}, "Pacific/Pago_Pago"},
    {{"ChST", "", "ChST"}, "Pacific/Guam"},
    {{"WIB", "", "WIB"}, "Asia/Jakarta"},
    {{"WIT", "", "WIT"}, "Asia/Jayapura"},
    {{"WITA", "", "WITA"}, "Asia/Makassar"},
});

std::optional<ZoneMatch> read_prefixed_offset(std::string_view text, bool ignore_case) {
  for (const Zone::Prefix prefix : {Zone::Prefix::utc, Zone::Prefix::ut, Zone::Prefix::gmt}) {
    const std::string_view letters = Zone::text_of(prefix);
    if (!has_prefix(text, letters, ignore_case)) continue;
    if (has_prefix(text, "GMT0", ignore_case)) return std::nullopt;  // That is a region.
    const OffsetMatch offset = read_offset(text.substr(letters.size()), {});
    return ZoneMatch{Zone::fixed(offset.seconds, prefix), letters.size() + offset.size};
  }
  return std::nullopt;
}

/// The region with the longest id that starts `text`.
std::string_view longest_region(std::string_view text, bool ignore_case) {
  if (const ZoneRules* whole = ZoneRules::find(text)) return whole->id();
  const std::span<const std::string> ids = ZoneRules::ids();
  std::string_view best;
  if (ignore_case) {
    for (const std::string_view id : ids) {
      if (id.size() > best.size() && has_prefix(text, id, true)) best = id;
    }
    return best;
  }
  // Each turn keeps the part of the text that it shares with the last id not after it.
  for (auto after = ids.end(); !text.empty();) {
    after = std::upper_bound(ids.begin(), after, text);
    if (after == ids.begin()) break;
    const std::string_view id = *std::prev(after);
    if (text.starts_with(id)) return id;
    text = text.substr(0, static_cast<std::size_t>(std::ranges::mismatch(text, id).in1 - text.begin()));
  }
  return best;
}

struct Candidate {
  std::string_view name;
  std::string_view region;
  std::optional<ZoneNameKind> kind{};
};

Candidate longest_name(std::string_view text, const Names& names, bool full, bool ignore_case) {
  Candidate best;
  const auto offer = [&](const Candidate& other) {
    if (other.name.size() > best.name.size() && has_prefix(text, other.name, ignore_case)) best = other;
  };
  if (full) {
    for (const auto& entry : icu_names::full_zone_names(names)) offer({entry.name, entry.region, entry.kind});
    return best;
  }
  for (const ShortNames& row : short_names) {
    for (std::size_t kind = row.names.size(); kind-- > 0;)  // of equal names, Java keeps the last
      offer({row.names[kind], row.region, static_cast<ZoneNameKind>(kind)});
  }
  return best;
}

/// Reads what is not an offset: a region's id or, given `names`, its name.
std::optional<ZoneMatch> read_region(std::string_view text, const Names* names, bool full, bool ignore_case) {
  Candidate best = names != nullptr ? longest_name(text, *names, full, ignore_case) : Candidate{};
  // Of ids, only Zulu starts as the plain Z does; checking spares most texts the zone database.
  const bool plain_z = has_prefix(text, "Z", ignore_case) && !has_prefix(text, "Zulu", ignore_case);
  const std::string_view id =
      plain_z || best.name.size() == text.size() ? std::string_view{} : longest_region(text, ignore_case);
  if (id.size() > best.name.size()) best = {id, id};
  if (best.name.empty()) return plain_z ? std::optional(ZoneMatch{Zone{}, 1}) : std::nullopt;
  const ZoneRules* rules = ZoneRules::find(best.region);
  if (rules == nullptr) return std::nullopt;
  return ZoneMatch{Zone(*rules), best.name.size(), best.kind};
}

std::optional<ZoneMatch> read_zone(std::string_view text, const Names* names, bool full, bool ignore_case) {
  if (text.empty()) return std::nullopt;
  if (text == "Z") return ZoneMatch{Zone{}, 1};
  if (const OffsetMatch offset = read_offset(text, {}); offset.size > 0)
    return ZoneMatch{Zone::fixed(offset.seconds), offset.size};
  if (auto match = read_prefixed_offset(text, ignore_case)) return match;
  if (static_cast<unsigned char>(text[0]) < 'A') return std::nullopt;
  if (names == nullptr)
    return read_region(text.substr(0, text.find_first_of(" ]")), nullptr, false, ignore_case);
  if (ignore_case || names->source != "en") return read_region(text, names, full, ignore_case);
  // Names are many to search, and a log uses few of them.
  thread_local std::array<Recent<std::optional<ZoneMatch>>, 2> recent;
  const std::string_view name = text.substr(0, text.find_first_of(full ? "[]," : " [],:"));
  return recent[full ? 1 : 0].get(name, [&] { return read_region(name, names, full, false); });
}

std::string_view generic_short_name(std::string_view standard) {
  const auto* row =
      std::ranges::find(short_names, standard, [](const ShortNames& one) { return one.names[0]; });
  return row != short_names.end() && !row->names[2].empty() ? row->names[2] : standard;
}

}  // namespace

std::optional<ZoneMatch> read_zone_id(std::string_view text, bool ignore_case) {
  return read_zone(text, nullptr, false, ignore_case);
}

std::optional<ZoneMatch> read_zone_name(std::string_view text, const Names& names, bool full,
                                        bool ignore_case) {
  return read_zone(text, &names, full, ignore_case);
}

bool append_zone_name(Text& out, Zone zone, std::int64_t epoch_second, const Names& names, bool full,
                      bool generic) {
  const bool has_full_name = zone.rules() != nullptr || zone == Zone::fixed(0, Zone::Prefix::utc) ||
                             zone == Zone::fixed(0, Zone::Prefix::gmt);
  if (full && has_full_name) {
    if (SLUICE_WITH_ICU == 0) return false;
    const ZoneNameKind season =
        zone.saving_at(epoch_second) != 0 ? ZoneNameKind::summer : ZoneNameKind::standard;
    const std::string name = icu_names::full_zone_name(
        names, zone.id(out.arena()), generic ? ZoneNameKind::generic : season, epoch_second);
    out.append(name);
    if (!name.empty()) return true;
  }
  if (zone.rules() == nullptr) {
    zone.append_id(out);
    return true;
  }
  const ZonePeriod* period = &zone.rules()->at(epoch_second);
  if (generic && period->saving != 0) {
    if (const auto change = zone.rules()->next(epoch_second))
      period = &zone.rules()->at(change->epoch_second);
  }
  const bool named = is_letter(period->abbreviation[0]) && (names.source != "root" || zone.is_fixed());
  if (!named) {
    Zone::fixed(period->offset, Zone::Prefix::gmt).append_id(out);
  } else {
    out.append(generic ? generic_short_name(period->abbreviation) : period->abbreviation);
  }
  return true;
}

}  // namespace sluice::datetime
