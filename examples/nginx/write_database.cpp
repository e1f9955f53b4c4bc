// Writes a tiny stand-in for GeoLite2-City.mmdb, which knows the addresses of access.log.
#include "support/mmdb_writer.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const auto city = [](const char* name, const char* country) {
    return nlohmann::json{{"city", {{"names", {{"en", name}}}}}, {"country", {{"iso_code", country}}}};
  };
  sluice::test::MmdbWriter("GeoLite2-City")
      .add("203.0.113.0/24", city("Oslo", "NO"))
      .add("2001:db8::/32", city("Porto", "PT"))
      .save(argv[1]);
}
