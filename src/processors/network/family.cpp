#include "processors/network/family.hpp"

#include <array>

#include "processors/families.hpp"

namespace sluice {

std::span<const ProcessorType> network_processors() {
  static constexpr std::array table{
      ProcessorType{"community_id", make_community_id},
      ProcessorType{"enrich", make_enrich},
      ProcessorType{"fingerprint", make_fingerprint},
      ProcessorType{"geoip", make_geoip},
      ProcessorType{"ip_location", make_ip_location},
      ProcessorType{"network_direction", make_network_direction},
      ProcessorType{"registered_domain", make_registered_domain},
      ProcessorType{"uri_parts", make_uri_parts},
      ProcessorType{"urldecode", make_urldecode},
      ProcessorType{"user_agent", make_user_agent},
  };
  return table;
}

}  // namespace sluice
