#include <doctest/doctest.h>

#include <string>

#include "document/syntax_error.hpp"
#include "grok/diagnosis.hpp"

namespace sluice::grok {
namespace {

const Bank& legacy_bank() {
  static const Bank bank(PatternSet::legacy, {}, {});
  return bank;
}

/// "message at offset"
std::string refusal(std::string_view pattern, const Definitions& definitions = {},
                    const Limits& limits = {}) {
  try {
    return "accepted " + Pattern(pattern, Bank(PatternSet::legacy, definitions, limits)).text();
  } catch (const SyntaxError& error) {
    return error.what() + (error.offset() ? " at " + std::to_string(*error.offset()) : "");
  }
}

TEST_CASE("every standard grok pattern compiles and runs") {
  CHECK(standard_patterns(PatternSet::legacy).size() == 318);
  CHECK(standard_patterns(PatternSet::v1).size() == 361);
  for (const PatternSet set : {PatternSet::legacy, PatternSet::v1}) {
    const Bank bank(set, {}, {});
    for (const auto& definition : standard_patterns(set)) {
      CAPTURE(definition.first);
      const Pattern pattern("%{" + definition.first + "}", bank);
      // A reference that is left over would be taken as text.
      CHECK(pattern.regex().pattern().find("%{") == std::string_view::npos);
      regex::Budget budget{10'000};
      CHECK_FALSE(pattern.regex().find("10.0.0.1 - x", 0, budget).out_of_budget());
      // The legacy SYSLOGBASE2 repeats its host with nothing in between, in Elasticsearch too.
      CHECK(find_hazards(pattern, bank).empty() ==
            (set == PatternSet::v1 || definition.first != "SYSLOGLINE"));
    }
  }
}

TEST_CASE("a bad grok pattern is refused with its column") {
  CHECK(refusal("a %{NUMBR:n}") ==
        "Unable to find pattern [NUMBR] in Grok's pattern dictionary; did you mean [NUMBER]? at 2");
  CHECK(refusal("%{IP:a} %{WORD} [x") == "premature end of char-class at 16");
  CHECK(refusal("%{IP} %{OUTER}", {{"OUTER", "a%{INNER}"}, {"INNER", "[z-a]"}}) ==
        "empty range in char class, in %{INNER} at 6");
  CHECK(refusal("x", {{"A", "%{B}"}, {"B", "%{C:c}"}, {"C", "%{B}"}}) ==
        "circular reference detected: B->C->B");
  CHECK(refusal("x", {{"USERNAME", "%{USER}"}}) == "circular reference detected: USERNAME->USER->USERNAME");
}

TEST_CASE("a grok pattern may expand up to the limit") {
  CHECK(refusal("%{A}", {{"A", "abcdef"}}, {.grok_expansion = 10}) == "accepted %{A}");
  CHECK(refusal("%{A}", {{"A", "abcdefg"}}, {.grok_expansion = 10}) ==
        "the pattern expands to more than [10] bytes at 0");

  Definitions doubling{{"P0", "x"}};
  for (int level = 1; level <= 60; ++level) {
    const std::string lower = "%{P" + std::to_string(level - 1) + "}";
    doubling["P" + std::to_string(level)] = lower + lower;
  }
  CHECK(refusal("a%{P60}", doubling) == "the pattern expands to more than [1048576] bytes at 1");
}

TEST_CASE("grok reads pattern files in Logstash's format") {
  const Definitions expected{{"ORDER", R"(%{INT:order.id:int} (?<order.code>[A-Z][a-z]) \[x])"},
                             {"PAD", "a  b "}};
  CHECK(read_pattern_file(
            "# orders\n\n  ORDER\t%{INT:[order][id]:int} (?<[order][code]>[A-Z][a-z]) \\[x]\r\nPAD a  b ") ==
        expected);
  CHECK_THROWS_WITH(read_pattern_file("A a\nLONELY\n"), "pattern [LONELY] has no definition");
}

TEST_CASE("a grok mismatch names the part that failed and the text there") {
  const struct {
    std::string_view pattern, text, part, path, rest;
  } cases[] = {
      {"%{IP:ip} %{INT:size} ok", "10.0.0.1 big ok", "%{INT:size}", "%{INT:size}", "big ok"},
      {"%{WORD:verb} took %{INT}", "GET takes 5", " took ", " took ", " takes 5"},
      {R"(\[%{HTTPDATE:at}\])", "[01/Foo/2020:10:00:00 +0000]", "%{HTTPDATE:at}", "%{HTTPDATE:at} > %{MONTH}",
       "01/Foo/2020:10:00:00 +0000]"},
      {"^%{INT}$", "12x", "$", "$", "x"},
      {"(?:a|b)+ %{WORD}", "zz", "(?:a|b)+", "(?:a|b)+", "zz"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.pattern);
    regex::Budget budget{100'000};
    const Mismatch mismatch =
        diagnose({c.pattern, legacy_bank()}, legacy_bank(), c.text, budget).value_or(Mismatch{});
    CHECK(c.pattern.substr(mismatch.failed.offset, mismatch.failed.size) == c.part);
    CHECK(mismatch.failed.text == c.path);
    CHECK(c.text.substr(mismatch.text_offset) == c.rest);
  }
  regex::Budget budget{100'000};
  CHECK_FALSE(diagnose({"%{INT}", legacy_bank()}, legacy_bank(), "7", budget));
}

TEST_CASE("grok finds the loops that can explode") {
  const struct {
    std::string_view pattern, hazard;
  } cases[] = {
      {R"(x (\w+\s*)+;)", R"((\w+\s*)+)"},
      {"(?:%{DATA},)*end", "(?:%{DATA},)*"},
      {"(a|aa)+$", "(a|aa)+"},
      {R"((\w+\s*)+)", ""},
      {R"((?>(\w+\s*)+);)", ""},
      {R"((\w+\s)+;)", ""},
      {R"((%{WORD}\s*)+;)", ""},
      {"%{DATA} %{DATA} %{DATA};", ""},
  };
  for (const auto& c : cases) {
    CAPTURE(c.pattern);
    std::string hazards;
    for (const Part& loop : find_hazards({c.pattern, legacy_bank()}, legacy_bank())) hazards += loop.text;
    CHECK(hazards == c.hazard);
  }
}

TEST_CASE("a list of grok patterns matches as their alternation does") {
  const std::vector<Pattern> patterns{{"c=%{INT}", legacy_bank()},
                                      {"b=%{INT}", legacy_bank()},
                                      {"^%{INT}", legacy_bank()},
                                      {"[bc]=", legacy_bank()}};
  const struct {
    std::string_view text;
    std::size_t index;
    std::string_view whole;
  } cases[] = {{"b=1 c=2", 1, "b=1"}, {"é b=1 c=2", 1, "b=1"}, {" c= b=1", 3, "c="}, {"x\n5 c=2", 2, "5"}};
  for (const auto& c : cases) {
    regex::Budget budget{10'000};
    const ListMatch found = find_first(patterns, c.text, budget);
    REQUIRE(found.match);
    CHECK(found.index == c.index);
    CHECK(found.match.groups[0].in(c.text) == c.whole);
  }
}

}  // namespace
}  // namespace sluice::grok
