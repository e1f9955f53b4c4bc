#include "sluice/difference.hpp"

#include <doctest/doctest.h>

#include "sluice/document.hpp"
#include "sluice/limits.hpp"

using namespace sluice;

TEST_CASE("differences name each field that was added, removed or changed") {
  struct Case {
    const char *before, *after, *expected;
    DifferenceOptions options{};
  };
  const Case cases[] = {
      {R"({"a":1,"b":2})", R"({"b":2,"a":1})", ""},
      {R"({"a":1,"b":2})", R"({"a":"1","c":null})", R"(~ a: 1 → "1"; - b: 2; + c: null; )"},
      {"{}", R"({"a":{"b":[1],"c":{}}})", "+ a.b: [1]; + a.c: {}; "},
      {R"({"a":[1,2,3]})", R"({"a":[1,5]})", "~ a.1: 2 → 5; - a.2: 3; "},
      {R"({"a":1})", R"({"a":{"b":1}})", R"(~ a: 1 → {"b":1}; )"},
      {R"({"a.b":1})", R"({"a":{"b":1}})", R"(- ["a.b"]: 1; + a.b: 1; )"},
      {R"({"a":1})", R"({"a":1.0})", "~ a: 1 → 1.0; "},
      {R"({"a":1,"b":1e20})", R"({"a":1.0,"b":100000000000000000000})", "", {.numbers_by_value = true}},
      {R"({"a":9007199254740993})",
       R"({"a":9007199254740992.0})",
       "~ a: 9007199254740993 → 9.007199254740992E15; ",
       {.numbers_by_value = true}},
      {R"({"a":{"b":1},"l":[]})",
       R"({"a":{"c":2},"d":3,"l":[{"x":1}]})",
       "- a.b: 1; + l.0.x: 1; ",
       {.subset = true}},
      {R"({"a":{"b":1}})", R"({"c":{"at":1,"d":2}})", "+ c.d: 2; ", {.ignored = {"a", "*.at"}}},
  };
  for (const Case& c : cases) {
    CAPTURE(std::string(c.after));
    std::string found;
    for (const Difference& one :
         differences(Document::from_json(c.before).root(), Document::from_json(c.after).root(), c.options))
      found += one.describe() + "; ";
    CHECK(found == c.expected);
  }
}

TEST_CASE("differences reach the bottom of the deepest document") {
  std::string opening;
  for (std::size_t level = 0; level < Limits().document_nesting; ++level) opening += R"({"a":)";
  const auto holding = [&](char digit) {
    return Document::from_json(opening + digit + std::string(Limits().document_nesting, '}'));
  };
  CHECK(differences(holding('1').root(), holding('2').root()).at(0).after == "2");
}
