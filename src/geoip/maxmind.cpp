#include <utility>

#include "document/text.hpp"
#include "geoip/property.hpp"

// MaxMind's GeoLite2 and GeoIP2 databases.
namespace sluice::geoip {
namespace {

enum : unsigned {
  none = 0,
  city = 1U << 0U,
  country = 1U << 1U,
  asn = 1U << 2U,
  anonymous = 1U << 3U,
  connection = 1U << 4U,
  domain = 1U << 5U,
  enterprise = 1U << 6U,
  isp = 1U << 7U,
  all = ~0U,
  cities = city | enterprise,
  places = cities | country,
};

constexpr std::pair<std::string_view, unsigned> editions_by_suffix[] = {
    {"-City", city},
    {"-Country", country},
    {"-ASN", asn},
    {"-Anonymous-IP", anonymous},
    {"-Connection-Type", connection},
    {"-Domain", domain},
    {"-Enterprise", enterprise},
    {"-ISP", isp},
};

Value read_name(const Reading& reading) { return text_value(reading.arena, reading.field()["en"]); }

Value read_int(const Reading& reading) {
  const auto number = reading.field().integer();
  return number ? Value::narrowest(*number) : Value();
}

Value read_long(const Reading& reading) {
  const auto number = reading.field().integer();
  return number ? Value(*number) : Value();
}

Value read_flag(const Reading& reading) { return reading.field().boolean().value_or(false); }

Value read_flag_of_country(const Reading& reading) {
  return reading.section["iso_code"].text() ? read_flag(reading) : Value();
}

/// Regions are listed from the largest to the smallest.
Value read_region_name(const Reading& reading) {
  return text_value(reading.arena, reading.section.last()["names"]["en"]);
}

Value read_region_code(const Reading& reading) {
  const Value region_code = text_value(reading.arena, reading.section.last()["iso_code"]);
  if (region_code.is_null()) return {};
  const Value country_code = text_value(reading.arena, reading.record.data["country"]["iso_code"]);
  if (country_code.is_null()) return {};
  Text code(reading.arena, 8);
  code.append(country_code.as_string());
  code.append('-');
  code.append(region_code.as_string());
  return code.view();
}

Value read_location(const Reading& reading) {
  return point_value(reading.arena, reading.section["latitude"].real(), reading.section["longitude"].real());
}

constexpr Property properties[] = {
    {"ip", all, asn | isp, read_ip},
    {"country_confidence", enterprise, none, read_int, "confidence", "country"},
    {"country_in_european_union", places, none, read_flag_of_country, "is_in_european_union", "country"},
    {"country_iso_code", places, places, read_text, "iso_code", "country"},
    {"country_name", places, places, read_name, "names", "country"},
    {"continent_code", places, none, read_text, "code", "continent"},
    {"continent_name", places, places, read_name, "names", "continent"},
    {"region_iso_code", cities, cities, read_region_code, "", "subdivisions"},
    {"region_name", cities, cities, read_region_name, "", "subdivisions"},
    {"city_confidence", enterprise, none, read_int, "confidence", "city"},
    {"city_name", cities, cities, read_name, "names", "city"},
    {"timezone", cities, none, read_text, "time_zone", "location"},
    {"location", cities, cities, read_location, "", "location"},
    {"asn", asn | isp | enterprise, asn | isp, read_long, "autonomous_system_number", "traits"},
    {"organization_name", asn | isp | enterprise, asn | isp, read_text, "autonomous_system_organization",
     "traits"},
    {"network", asn | isp | enterprise, asn | isp, read_network},
    {"hosting_provider", anonymous | enterprise, anonymous, read_flag, "is_hosting_provider", "traits"},
    {"tor_exit_node", anonymous | enterprise, anonymous, read_flag, "is_tor_exit_node", "traits"},
    {"anonymous_vpn", anonymous | enterprise, anonymous, read_flag, "is_anonymous_vpn", "traits"},
    {"anonymous", anonymous | enterprise, anonymous, read_flag, "is_anonymous", "traits"},
    {"public_proxy", anonymous | enterprise, anonymous, read_flag, "is_public_proxy", "traits"},
    {"residential_proxy", anonymous | enterprise, anonymous, read_flag, "is_residential_proxy", "traits"},
    {"domain", domain | enterprise, domain, read_text, "domain", "traits"},
    {"isp", isp | enterprise, isp, read_text, "isp", "traits"},
    {"isp_organization_name", isp | enterprise, isp, read_text, "organization", "traits"},
    {"mobile_country_code", isp | enterprise, isp, read_text, "mobile_country_code", "traits"},
    {"mobile_network_code", isp | enterprise, isp, read_text, "mobile_network_code", "traits"},
    {"connection_type", connection | enterprise, connection, read_text, "connection_type", "traits"},
    {"user_type", enterprise, none, read_text, "user_type", "traits"},
    {"postal_code", cities, none, read_text, "code", "postal"},
    {"postal_confidence", enterprise, none, read_int, "confidence", "postal"},
    {"accuracy_radius", cities, none, read_int, "accuracy_radius", "location"},
    {"registered_country_in_european_union", places, none, read_flag_of_country, "is_in_european_union",
     "registered_country"},
    {"registered_country_iso_code", places, none, read_text, "iso_code", "registered_country"},
    {"registered_country_name", places, none, read_name, "names", "registered_country"},
};

}  // namespace

std::optional<Edition> maxmind_edition(std::string_view type) {
  for (const auto& [suffix, bit] : editions_by_suffix) {
    if (type.ends_with(suffix)) return Edition{properties, bit, (bit & places) == 0};
  }
  return std::nullopt;
}

}  // namespace sluice::geoip
