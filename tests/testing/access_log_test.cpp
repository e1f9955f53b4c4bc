#include <doctest/doctest.h>

#include "sluice/definition_files.hpp"
#include "sluice/testing.hpp"
#include "support/files.hpp"

namespace sluice::testing {
namespace {

TEST_CASE("testing: the access-log example, from its file") {
  DefinitionFiles files;
  files.add(test::source_path("examples/access-log/pipeline.json"));
  const Harness harness(files.definitions(), "pipeline");
  const auto request = [&](const std::string& path, const std::string& status) {
    return harness.run_message("::1 - - [14/Mar/2025:09:26:53 +0100] \"GET " + path + " HTTP/1.1\" " +
                               status + " 5");
  };

  CHECK(request("/cart", "200").equals(R"({"@timestamp": "2025-03-14T08:26:53.000Z", "client": {"ip": "::1"},
      "http": {"method": "GET", "status": 200, "bytes": 5}, "url": {"path": "/cart"}})"));
  CHECK(request("/cart", "400").has("event.outcome", "failure"));
  CHECK(request("/health", "200").dropped());
  CHECK(request("/cart", "-").failed("do not match"));
}

}  // namespace
}  // namespace sluice::testing
