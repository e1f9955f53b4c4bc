#include <algorithm>
#include <string>
#include <utility>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "geoip/property.hpp"

// IPinfo's databases, in which every value is a string.
namespace sluice::geoip {
namespace {

enum : unsigned {
  none = 0,
  asn = 1U << 0U,
  country = 1U << 1U,
  location = 1U << 2U,
  privacy = 1U << 3U,
  all = ~0U
};

/// The first word that a type, such as "ipinfo standard_asn.mmdb", contains decides.
constexpr std::pair<std::string_view, unsigned> editions_by_word[] = {
    {"extended", none},   {"country_asn", none},  {"asn", asn},
    {"country", country}, {"location", location}, {"privacy", privacy},
};

std::string_view trimmed(const Field& field) { return java_trim(field.text().value_or("")); }

Value read_asn(const Reading& reading) {
  std::string_view text = trimmed(reading.field());
  if (ascii::equal_ignoring_case(text.substr(0, 2), "as")) text.remove_prefix(2);
  const auto number = read_long(java_trim(text));
  return number ? Value(*number) : Value();
}

Value read_flag(const Reading& reading) {
  const Field field = reading.field();
  if (!field.text()) return {};
  const std::string_view text = trimmed(field);
  if (ascii::equal_ignoring_case(text, "true")) return true;
  return text.empty() || ascii::equal_ignoring_case(text, "false") ? Value(false) : Value();
}

Value read_unless_blank(const Reading& reading) {
  return trimmed(reading.field()).empty() ? Value() : read_text(reading);
}

Value read_location(const Reading& reading) {
  return point_value(reading.arena, read_double(trimmed(reading.section["lat"])),
                     read_double(trimmed(reading.section["lng"])));
}

constexpr Property properties[] = {
    {"ip", all, asn, read_ip},
    {"country_iso_code", asn | country | location, country | location, read_text, "country"},
    {"country_name", country, country, read_text, "country_name"},
    {"continent_code", country, none, read_text, "continent"},
    {"continent_name", country, country, read_text, "continent_name"},
    {"region_name", location, location, read_text, "region"},
    {"city_name", location, location, read_text, "city"},
    {"timezone", location, none, read_text, "timezone"},
    {"location", location, location, read_location},
    {"asn", asn, asn, read_asn, "asn"},
    {"organization_name", asn, asn, read_text, "name"},
    {"network", asn, asn, read_network},
    {"domain", asn, none, read_text, "domain"},
    {"type", asn, none, read_text, "type"},
    {"postal_code", location, none, read_text, "postal_code"},
    {"hosting", privacy, privacy, read_flag, "hosting"},
    {"tor", privacy, privacy, read_flag, "tor"},
    {"proxy", privacy, privacy, read_flag, "proxy"},
    {"relay", privacy, privacy, read_flag, "relay"},
    {"vpn", privacy, privacy, read_flag, "vpn"},
    {"service", privacy, privacy, read_unless_blank, "service"},
};

}  // namespace

bool is_ipinfo(std::string_view type) { return ascii::equal_ignoring_case(type.substr(0, 6), "ipinfo"); }

std::optional<Edition> ipinfo_edition(std::string_view type) {
  std::string lowered(type);
  std::ranges::transform(lowered, lowered.begin(), ascii::to_lower);
  for (const auto& [word, bit] : editions_by_word) {
    if (!lowered.contains(word)) continue;
    return bit == none ? std::nullopt : std::optional(Edition{properties, bit, true});
  }
  return std::nullopt;
}

}  // namespace sluice::geoip
