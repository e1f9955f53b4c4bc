// This makes nlohmann::json another type, whose values know their parents.
#define JSON_DIAGNOSTICS 1

#include <doctest/doctest.h>

#include "sluice/json.hpp"

TEST_CASE("nlohmann's diagnostics know the place of each value in a result") {
  const auto pipeline =
      sluice::Pipeline::parse(R"({"processors": [{"set": {"field": "a.b", "value": [{"c": 1}]}}]})");
  nlohmann::json document = nlohmann::json::object();
  REQUIRE(pipeline.run(document).ok());
  CHECK_THROWS_WITH(static_cast<void>(document["a"]["b"][0]["c"].at("d")),
                    "[json.exception.type_error.304] (/a/b/0/c) cannot use at() with number");
}
