#include "datetime/icu_names.hpp"

#if SLUICE_WITH_ICU

#include <unicode/calendar.h>
#include <unicode/dtfmtsym.h>
#include <unicode/tznames.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace sluice::datetime::icu_names {
namespace {

using Symbols = icu::DateFormatSymbols;

std::string utf8(const icu::UnicodeString& text) {
  std::string out;
  return text.toUTF8String(out);
}

Names::List list(const icu::UnicodeString* names, std::int32_t count) {
  Names::List out;
  for (std::int32_t i = 0; i < count; ++i) out.push_back(utf8(names[i]));
  return out;
}

Names read_names(const Symbols& symbols, const std::string& source) {
  Names names;
  names.source = source;
  std::int32_t count = 0;
  for (std::size_t style = 0; style < names.months.size(); ++style) {
    const auto context = style % 2 == 0 ? Symbols::FORMAT : Symbols::STANDALONE;
    const auto width = std::array{Symbols::WIDE, Symbols::ABBREVIATED, Symbols::NARROW}[style / 2];
    names.months[style] = list(symbols.getMonths(count, context, width), 12);
    // ICU's weekdays run from Sunday, at index 1.
    names.weekdays[style] = list(symbols.getWeekdays(count, context, width) + 1, 7);
    Names::List& weekdays = names.weekdays[style];
    std::rotate(weekdays.begin(), weekdays.begin() + 1, weekdays.end());
    names.quarters[style] = list(symbols.getQuarters(count, context, width), 4);
    names.half_days[style] = list(symbols.getAmPmStrings(count), 2);
    names.eras[style] = list(std::array{symbols.getEraNames(count), symbols.getEras(count),
                                        symbols.getNarrowEras(count)}[style / 2],
                             2);
  }
  return names;
}

/// One value for each of ICU's own locales, made on first use: few enough to keep, whatever documents ask
/// for.
template <typename T, typename Make>
const T& kept_for(const std::string& source, const Make& make) {
  static std::mutex mutex;
  static std::map<std::string, T> kept;
  const std::lock_guard lock(mutex);
  const auto found = kept.find(source);
  return found != kept.end() ? found->second : kept.emplace(source, make()).first->second;
}

/// The nearest locale that ICU has. Asking for any other would bring in the process's own.
icu::Locale nearest_available(const icu::Locale& wanted) {
  icu::Locale likely = wanted;
  UErrorCode status = U_ZERO_ERROR;
  likely.addLikelySubtags(status);
  const std::string language = wanted.getLanguage();
  const std::string with_script = language + '_' + likely.getScript();
  const std::string country = std::string("_") + wanted.getCountry();
  std::int32_t count = 0;
  const icu::Locale* available = icu::Locale::getAvailableLocales(count);
  for (const std::string& name : {with_script + country, language + country, with_script, language}) {
    const auto* found =
        std::find_if(available, available + count, [&](const auto& one) { return name == one.getName(); });
    if (found != available + count) return *found;
  }
  return icu::Locale::getRoot();
}

std::unique_ptr<icu::TimeZoneNames> zone_names_of(const Names& names) {
  UErrorCode status = U_ZERO_ERROR;
  return std::unique_ptr<icu::TimeZoneNames>(
      icu::TimeZoneNames::createInstance(names.source.c_str(), status));
}

constexpr std::array full_name_types{UTZNM_LONG_STANDARD, UTZNM_LONG_DAYLIGHT, UTZNM_LONG_GENERIC};

std::vector<FullZoneName> read_full_zone_names(const Names& names) {
  std::vector<FullZoneName> all;
  const auto source = zone_names_of(names);
  if (!source) return all;
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::StringEnumeration> groups(source->getAvailableMetaZoneIDs(status));
  icu::UnicodeString name;
  icu::UnicodeString region;
  for (std::size_t i = 0; groups && i < full_name_types.size(); ++i) {
    const auto add = [&] {
      if (name.isEmpty() == 0) all.push_back({utf8(name), utf8(region), static_cast<ZoneNameKind>(i)});
    };
    groups->reset(status);
    while (const icu::UnicodeString* group = groups->snext(status)) {
      source->getMetaZoneDisplayName(*group, full_name_types[i], name);
      source->getReferenceZoneID(*group, "001", region);
      add();
    }
    for (const char* named_alone : {"Etc/UTC", "Europe/London", "Europe/Dublin"}) {
      region = named_alone;
      source->getTimeZoneDisplayName(region, full_name_types[i], name);
      add();
    }
  }
  std::ranges::stable_sort(all, {}, &FullZoneName::name);
  return all;
}

bool is_listed(const char* const* codes, std::string_view code) {
  while (*codes != nullptr && *codes != code) ++codes;
  return *codes != nullptr;
}

}  // namespace

Locale locale(std::string_view tag) {
  const icu::Locale given(std::string(tag.substr(0, 64)).c_str());
  const icu::Locale source = nearest_available(given);
  Locale result = Locale::root();
  UErrorCode status = U_ZERO_ERROR;
  if (*source.getName() != '\0') {
    const icu::Locale gregorian(source.getName(), nullptr, nullptr, "calendar=gregorian");
    const Symbols symbols(gregorian, status);
    if (U_FAILURE(status) != 0) return result;
    result.names = &kept_for<Names>(source.getName(), [&] { return read_names(symbols, source.getName()); });
  }
  // Java takes the week from the country alone.
  if (*given.getCountry() != '\0') {
    const std::unique_ptr<icu::Calendar> calendar(icu::Calendar::createInstance(
        *icu::TimeZone::getGMT(), icu::Locale("en", given.getCountry()), status));
    if (U_FAILURE(status) != 0) return result;
    result.weeks = {static_cast<std::uint8_t>((calendar->getFirstDayOfWeek(status) + 5) % 7 + 1),
                    calendar->getMinimalDaysInFirstWeek()};
  }
  return result;
}

bool is_language(std::string_view code) { return is_listed(icu::Locale::getISOLanguages(), code); }
bool is_country(std::string_view code) { return is_listed(icu::Locale::getISOCountries(), code); }

const std::vector<FullZoneName>& full_zone_names(const Names& names) {
  thread_local std::pair<const Names*, const std::vector<FullZoneName>*> last;
  if (last.first != &names) {
    last = {&names,
            &kept_for<std::vector<FullZoneName>>(names.source, [&] { return read_full_zone_names(names); })};
  }
  return *last.second;
}

std::string full_zone_name(const Names& names, std::string_view region, ZoneNameKind kind,
                           std::int64_t epoch_second) {
  const auto source = zone_names_of(names);
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString id;
  icu::TimeZone::getCanonicalID(icu::UnicodeString::fromUTF8(region), id, status);
  if (!source || U_FAILURE(status) != 0) return {};
  icu::UnicodeString name;
  for (const auto type : {full_name_types[static_cast<std::size_t>(kind)], UTZNM_LONG_STANDARD}) {
    if (name.isEmpty() != 0) source->getDisplayName(id, type, static_cast<double>(epoch_second) * 1000, name);
  }
  return utf8(name);
}

}  // namespace sluice::datetime::icu_names

#else

namespace sluice::datetime::icu_names {

Locale locale(std::string_view) { return {nullptr, {}}; }
bool is_language(std::string_view) { return true; }
bool is_country(std::string_view) { return true; }

const std::vector<FullZoneName>& full_zone_names(const Names&) {
  static const std::vector<FullZoneName> none;
  return none;
}

std::string full_zone_name(const Names&, std::string_view, ZoneNameKind, std::int64_t) { return {}; }

}  // namespace sluice::datetime::icu_names

#endif
