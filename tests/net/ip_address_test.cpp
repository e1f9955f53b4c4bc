#include "net/ip_address.hpp"

#include <doctest/doctest.h>

#include <string>

#include "document/text.hpp"

namespace sluice::net {
namespace {

std::string printed(const IpAddress& address) {
  Arena arena;
  Text text(arena);
  address.append_to(text);
  return std::string(text.view());
}

TEST_CASE("addresses print in their short form") {
  const std::pair<std::string, std::string> cases[] = {
      {"0.10.200.255", "0.10.200.255"},
      {"::", "::"},
      {"2001:DB8:0:0:0:0:0:01", "2001:db8::1"},
      {"1:0:0:2:0:0:3:4", "1::2:0:0:3:4"},
      {"1:0:0:2:0:0:0:0", "1:0:0:2::"},
      {"1:2:3:4:5:6:7::", "1:2:3:4:5:6:7:0"},
      {"::ffff:192.0.2.1", "192.0.2.1"},
      {"64:ff9b::192.0.2.1", "64:ff9b::c000:201"},
      {"fe80::1%eth0", "fe80::1"},
  };
  for (const auto& row : cases) {
    CAPTURE(row.first);
    const auto address = IpAddress::read(row.first);
    REQUIRE(address);
    CHECK(printed(*address) == row.second);
  }
}

TEST_CASE("near misses are not addresses") {
  for (const std::string text : {"",
                                 "1",
                                 "1.2.3",
                                 "1.2.3.4.",
                                 "1.2.3.256",
                                 "01.2.3.4",
                                 " 1.2.3.4",
                                 "1.2.3.4:80",
                                 ":",
                                 ":::",
                                 ":1::",
                                 "1::2::3",
                                 "1::2:",
                                 "10000::",
                                 "[::1]",
                                 "::1%",
                                 "::1.2.3",
                                 "1:2:3:4:5:6:7",
                                 "1:2:3:4:5:6:7:8:9",
                                 "1:2:3:4::5:6:7:8",
                                 "1:2:3:4:5:6:7:1.2.3.4"}) {
    CAPTURE(text);
    CHECK_FALSE(IpAddress::read(text));
  }
}

TEST_CASE("a range gives its two ends, or says what is wrong") {
  const std::pair<std::string, std::string> cases[] = {
      {"10.1.2.3/8", "10.0.0.0 to 10.255.255.255"},
      {"10.1.2.3/0", "0.0.0.0 to 255.255.255.255"},
      {"10.1.2.3", "10.1.2.3 to 10.1.2.3"},
      {"1:2:3:4:5::/64", "1:2:3:4:: to 1:2:3:4:ffff:ffff:ffff:ffff"},
      {"::/0", ":: to ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"},
      {"10.0.0.0/", "Expected [ip/prefix] but was [10.0.0.0/]"},
      {"10.0.0.0/x", "For input string: \"x\""},
      {"::/-1", "Illegal prefix length [-1] in [::/-1]"},
      {"::ffff:1.2.3.4/8", "CIDR notation is not allowed with IPv6-mapped IPv4 address"},
  };
  Arena arena;
  for (const auto& row : cases) {
    const Result<IpRange> range = IpRange::parse(arena, row.first);
    const std::string result = range ? printed(range->first) + " to " + printed(range->last)
                                     : std::string(range.error().get()->message(arena).as_string());
    CHECK(result.substr(0, row.second.size()) == row.second);
  }
}

}  // namespace
}  // namespace sluice::net
