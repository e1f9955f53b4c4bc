#include "geoip/property.hpp"

#include <cmath>

#include "document/java.hpp"
#include "document/map.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"

namespace sluice::geoip {

std::vector<Property> Edition::properties() const {
  std::vector<Property> offered;
  for (Property property : catalogue) {
    if (flat) property.section = {};
    if ((property.editions & bit) != 0) offered.push_back(property);
  }
  return offered;
}

Value read_ip(const Reading& reading) {
  Text text(reading.arena);
  reading.address.append_to(text);
  return text.finish();
}

Value read_network(const Reading& reading) {
  Text text(reading.arena);
  net::IpRange::around(reading.address, reading.record.prefix).first.append_in_full(text);
  text.append('/');
  java::append(text, static_cast<std::int32_t>(reading.record.prefix));
  return text.finish();
}

Value read_text(const Reading& reading) { return text_value(reading.arena, reading.field()); }

Value text_value(Arena& arena, const Field& field) {
  const std::optional<std::string_view> text = field.text();
  if (!text) return {};
  return utf8::is_ascii(*text) ? *text : utf8::repair(arena, *text);
}

Value point_value(Arena& arena, std::optional<double> latitude, std::optional<double> longitude) {
  if (!latitude || !longitude || !std::isfinite(*latitude + *longitude)) return {};
  Map* const point = Map::make(arena, 2);
  point->add("lat", *latitude);
  point->add("lon", *longitude);
  return point;
}

}  // namespace sluice::geoip
