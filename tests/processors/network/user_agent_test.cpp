#include <doctest/doctest.h>

#include "processors/network/fixture.hpp"

#if SLUICE_WITH_YAML

namespace sluice::test {
namespace {

using nlohmann::json;

TEST_CASE_FIXTURE(HostFixture, "user_agent reads the rules of a regex_file") {
  folder.write("own.yml", R"(
user_agent_parsers:
  - regex: '(Never)?Probe'
  - family_replacement: "$1 probe $2"
    regex: '(\w+)Probe/(\d+)(?:\.(\d+))?'
os_parsers:
  - {regex: 'on (plan9)', regex_flag: i, os_v1_replacement: 4}
)");
  const Pipeline parse =
      pipeline("user_agent", {{"regex_file", "own.yml"}, {"properties", {"name", "version", "os"}}});
  CHECK(result(parse, "DiskProbe/3 on Plan9") == json::parse(R"({"name": "Disk probe $2", "version": "3",
      "os": {"name": "Plan9", "version": "4", "full": "Plan9 4"}})"));
  CHECK(result(parse, "curl/8.4.0") == json{{"name", "Other"}});

  settings.limits.regex_work = 1;
  CHECK(result(pipeline("user_agent", {{"regex_file", "own.yml"}}), "DiskProbe/3") ==
        "a user agent of [11] bytes takes more than [1] regex steps");
}

TEST_CASE_FIXTURE(HostFixture, "user_agent refuses a broken regex_file") {
  const std::pair<std::string, std::string> cases[] = {
      {"os_parsers: [", "error parsing regex file [own.yml]"},
      {"os_parsers: [{os_replacement: a}]", "error parsing regex file [own.yml]"},
      {"os_parsers: [{regex: '('}]", "Unclosed group"},
      {"other: []", "not a valid regular expression file"},
  };
  for (const auto& row : cases) {
    CAPTURE(row.first);
    folder.write("own.yml", row.first);
    CHECK(refuses("user_agent", {{"regex_file", "own.yml"}}, row.second));
  }
}

}  // namespace
}  // namespace sluice::test

#endif
