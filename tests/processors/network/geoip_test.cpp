#include <doctest/doctest.h>

#include <fstream>
#include <random>

#include "processors/network/fixture.hpp"
#include "support/mmdb_writer.hpp"

#if SLUICE_WITH_MAXMINDDB

namespace sluice::test {
namespace {

using nlohmann::json;

constexpr const char* place = R"({
  "city": {"confidence": 60, "names": {"de": "Mailand", "en": "Milan"}},
  "continent": {"code": "EU", "names": {"en": "Europe"}},
  "country": {"confidence": 99, "is_in_european_union": true, "iso_code": "IT", "names": {"en": "Italy"}},
  "location": {"accuracy_radius": 20, "latitude": 45.46, "longitude": 9.19, "time_zone": "Europe/Rome"},
  "postal": {"code": "20121", "confidence": 10},
  "registered_country": {"iso_code": "CW", "names": {"en": "Curaçao"}},
  "subdivisions": [{"iso_code": "25", "names": {"en": "Lombardy"}}, {"iso_code": "MI", "names": {"en": "Milan"}}],
  "traits": {"autonomous_system_number": 64496, "is_anonymous": true, "user_type": "business"}})";

constexpr const char* provider = R"({
  "autonomous_system_number": 4200000000, "autonomous_system_organization": "A carrier with a name of some length",
  "connection_type": "Cable/DSL", "domain": "example.net", "is_tor_exit_node": true, "isp": "Carrier",
  "mobile_country_code": "222", "organization": "Customer"})";

constexpr const char* ipinfo = R"({
  "asn": "AS64496", "city": "Milan", "continent": "EU", "continent_name": "Europe", "country": "IT", "country_name": "Italy",
  "domain": "example.net", "hosting": "true", "lat": "45.46", "lng": "9.19", "name": "Carrier", "proxy": "",
  "region": "Lombardy", "relay": "false", "service": "", "tor": "maybe", "type": "isp"})";

struct GeoFixture : HostFixture {
  void write(const std::string& type, const char* record) const {
    MmdbWriter(type)
        .add("192.0.2.0/25", json::parse(record))
        .add("2001:db8::/32", json::parse(record))
        .save(file);
  }

  std::filesystem::path file = folder.path() + "/GeoLite2-City.mmdb";
};

TEST_CASE_FIXTURE(GeoFixture, "each kind of database gives its properties") {
  struct Case {
    std::string type;
    const char* record;
    json properties;
    std::string expected;
  };
  const Case cases[] = {
      {"GeoLite2-City",
       place,
       {},
       R"({"country_iso_code": "IT", "country_name": "Italy", "continent_name": "Europe",
         "region_iso_code": "IT-MI", "region_name": "Milan", "city_name": "Milan", "location": {"lat": 45.46, "lon": 9.19}})"},
      {"GeoIP2-City",
       place,
       {"IP", "timezone", "postal_code", "accuracy_radius", "continent_code"},
       R"({"ip": "192.0.2.9", "timezone": "Europe/Rome", "postal_code": "20121", "accuracy_radius": 20, "continent_code": "EU"})"},
      {"GeoLite2-Country",
       place,
       {},
       R"({"country_iso_code": "IT", "country_name": "Italy", "continent_name": "Europe"})"},
      {"GeoLite2-Country",
       place,
       {"country_in_european_union", "registered_country_in_european_union", "registered_country_name",
        "registered_country_iso_code"},
       R"({"country_in_european_union": true, "registered_country_in_european_union": false,
           "registered_country_name": "Curaçao", "registered_country_iso_code": "CW"})"},
      {"GeoLite2-Country", provider, {"country_in_european_union"}, "null"},
      {"GeoIP2-Enterprise",
       place,
       {"asn", "anonymous", "public_proxy", "user_type", "isp", "city_confidence", "country_confidence",
        "postal_confidence"},
       R"({"asn": 64496, "anonymous": true, "public_proxy": false, "user_type": "business", "city_confidence": 60,
           "country_confidence": 99, "postal_confidence": 10})"},
      {"GeoLite2-ASN", provider, {}, R"({"ip": "192.0.2.9", "asn": 4200000000, "network": "192.0.2.0/25",
         "organization_name": "A carrier with a name of some length"})"},
      {"GeoIP2-ISP",
       provider,
       {"isp", "isp_organization_name", "mobile_country_code", "mobile_network_code"},
       R"({"isp": "Carrier", "isp_organization_name": "Customer", "mobile_country_code": "222"})"},
      {"GeoIP2-Anonymous-IP",
       provider,
       {},
       R"({"hosting_provider": false, "tor_exit_node": true, "anonymous_vpn": false,
         "anonymous": false, "public_proxy": false, "residential_proxy": false})"},
      {"GeoIP2-Connection-Type", provider, {}, R"({"connection_type": "Cable/DSL"})"},
      {"GeoIP2-Domain", provider, {}, R"({"domain": "example.net"})"},
      {"ipinfo standard_asn.mmdb",
       ipinfo,
       {"asn", "organization_name", "type", "domain"},
       R"({"asn": 64496, "organization_name": "Carrier", "type": "isp", "domain": "example.net"})"},
      {"ipinfo generic_country_free.mmdb",
       ipinfo,
       {},
       R"({"country_iso_code": "IT", "country_name": "Italy", "continent_name": "Europe"})"},
      {"ipinfo ip_geolocation_sample.mmdb",
       ipinfo,
       {},
       R"({"country_iso_code": "IT", "region_name": "Lombardy", "city_name": "Milan", "location": {"lat": 45.46, "lon": 9.19}})"},
      {"ipinfo standard_privacy.mmdb", ipinfo, {}, R"({"hosting": true, "proxy": false, "relay": false})"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.type);
    write(c.type, c.record);
    const Pipeline locate = pipeline("ip_location", {{"properties", c.properties}});
    CHECK(result(locate, "192.0.2.9") == json::parse(c.expected));
    CHECK(result(locate, "192.0.2.200").is_null());
  }
}

TEST_CASE_FIXTURE(GeoFixture, "geoip takes an address or a list of them") {
  write("GeoLite2-ASN", provider);
  const json v4 = {{"ip", "192.0.2.1"}, {"network", "192.0.2.0/25"}};
  const json v6 = {{"ip", "2001:db8::1"}, {"network", "2001:db8:0:0:0:0:0:0/32"}};
  const Pipeline first = pipeline("geoip", {{"properties", {"ip", "network"}}});
  const Pipeline each = pipeline("geoip", {{"properties", {"ip", "network"}}, {"first_only", false}});

  CHECK(result(first, "2001:DB8:0::1") == v6);
  CHECK(result(first, "::ffff:192.0.2.1") == v4);
  CHECK(result(first, {"10.0.0.1", "192.0.2.1", 7}) == v4);
  CHECK(result(each, {"192.0.2.1", "10.0.0.1", "2001:db8::1"}) == json{v4, nullptr, v6});
  CHECK(result(each, json::array({"10.0.0.1"})).is_null());
  CHECK(result(first, "example.com") == "'example.com' is not an IP string literal.");
  CHECK(result(first, {7}) == "array in field [in] should only contain strings");
  CHECK(result(first, 7) == "field [in] should contain only string or array of strings");
  CHECK(result(first, nullptr) == "field [in] is null, cannot extract geoip information.");
}

TEST_CASE_FIXTURE(GeoFixture, "geoip finds networks of any size, through links of any width") {
  const std::string networks[] = {"10.0.0.0/8", "172.16.0.0/16", "172.17.128.0/17", "192.0.2.1/32",
                                  "2001:db8:0:0:0:0:0:0/96"};
  for (const unsigned link_bits : {24U, 28U, 32U}) {
    CAPTURE(link_bits);
    // The unused bytes put the records where a link needs more than 24 bits.
    MmdbWriter writer("GeoLite2-ASN", link_bits, link_bits > 24 ? 1U << 24U : 0);
    for (const std::string& network : networks)
      writer.add(network, {{"autonomous_system_organization", network}});
    writer.save(file);

    const Pipeline locate = pipeline("geoip", {{"properties", {"network", "organization_name"}}});
    for (int pass = 0; pass < 2; ++pass) {
      for (const std::string& network : networks) {
        CHECK(result(locate, network.substr(0, network.find('/'))) ==
              json{{"network", network}, {"organization_name", network}});
      }
      for (const char* unknown : {"11.0.0.0", "172.17.127.255", "192.0.2.0", "2001:db8::1:0:0"})
        CHECK(result(locate, unknown).is_null());
    }
  }
}

TEST_CASE_FIXTURE(GeoFixture, "a batch's addresses, which are sought together, get what each would alone") {
  std::mt19937 random(2);
  const auto network = [](std::size_t number) { return "10." + std::to_string(number) + ".0."; };
  MmdbWriter writer("GeoLite2-ASN");
  for (std::size_t number = 0; number < 100; ++number) {
    writer.add(network(number) + "0/" + std::to_string(16 + number % 16),
               {{"autonomous_system_number", number}});
  }
  writer.add("2001:db8::/32", {{"autonomous_system_number", 600}}).save(file);
  const json unusual = {
      nullptr, 7, "", "10.1", {"10.1.0.0"}, "2001:db8::1", "2001:db8::1%" + std::string(99, 'z')};

  std::vector<json> inputs(500);
  for (json& input : inputs) {
    input["in"] = random() % 4 == 0 ? unusual[random() % unusual.size()]
                                    : json(network(random() % 120) + std::to_string(random() % 256));
  }
  const json options = {{"if", "ctx.in.toString().length() % 5 != 0"}, {"ignore_failure", true}};
  const Pipeline alone = pipeline("geoip", options);
  std::size_t located = 0;
  BatchRunner(pipeline("geoip", options))
      .run(
          inputs.size(),
          [&](std::size_t number, Document& document) { document.fill_json(inputs[number].dump()); },
          [&](std::size_t number, const Document& document, const Outcome& outcome) {
            json expected = inputs[number];
            CHECK(outcome.ok() == alone.run(expected).ok());
            CHECK(json::parse(document.json()) == expected);
            located += expected.size() - 1;
          });
  CHECK(located > 100);
}

TEST_CASE_FIXTURE(GeoFixture, "geoip refuses what it cannot read") {
  write("GeoLite2-ASN", provider);
  CHECK(refuses("geoip", {{"properties", {"location"}}},
                "[location]. valid values are [IP, ASN, ORGANIZATION_NAME, NETWORK]"));
  CHECK(result(pipeline("geoip", {{"database_file", file.string()}}), "192.0.2.1")
            .is_null());  // names only, no paths
  write("ipinfo standard_asn.mmdb", ipinfo);
  CHECK(refuses("geoip", {},
                "Unsupported database type [ipinfo standard_asn.mmdb] for file [GeoLite2-City.mmdb]"));
  write("ipinfo country_asn.mmdb", ipinfo);
  CHECK(refuses("ip_location", {}, "Unsupported database type"));
  std::ofstream(file) << "not a database";
  CHECK(refuses("geoip", {}, "cannot read database [GeoLite2-City.mmdb]"));
}

TEST_CASE_FIXTURE(GeoFixture, "geoip stays right with more records than it can remember") {
  const auto address = [](int index) {
    return "10." + std::to_string(index / 256) + "." + std::to_string(index % 256) + ".0";
  };
  const auto name = [](int index) { return std::to_string(index); };
  constexpr int count = 1800;
  MmdbWriter writer("GeoIP2-Domain");
  // Text that needs repair is held in the cache itself, so this fills it several times over.
  const std::string damaged(2000, '\xff');
  for (int index = 0; index < count; ++index)
    writer.add(address(index) + "/24", {{"domain", name(index) + " " + damaged}});
  writer.save(file);

  const Pipeline locate = pipeline("geoip", {});
  for (int turn = 0; turn < 2 * count; ++turn) {
    const std::string domain = result(locate, address(turn % count))["domain"];
    REQUIRE(domain.starts_with(name(turn % count) + " \xef\xbf\xbd"));
  }
}

TEST_CASE_FIXTURE(GeoFixture, "a damaged record gives valid JSON or nothing") {
  const std::string intact = MmdbWriter("GeoIP2-City").add("::/1", json::parse(place)).bytes();
  constexpr std::size_t data_start = 8 + 16;
  std::mt19937 random(1);
  for (int turn = 0; turn < 200; ++turn) {
    std::string bytes = intact;
    for (int fault = 0; fault < 3; ++fault) {
      bytes[data_start + random() % (intact.find("\xab\xcd\xef") - data_start)] = static_cast<char>(random());
    }
    std::ofstream(file, std::ios::binary) << bytes;
    const json found = result(pipeline("geoip", {}), "::1");
    CHECK(json::parse(found.dump()) == found);
    CHECK_FALSE(found.is_string());
  }
}

}  // namespace
}  // namespace sluice::test

#endif
