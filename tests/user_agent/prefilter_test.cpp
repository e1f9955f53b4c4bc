#include "user_agent/prefilter.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "regex/regex.hpp"

namespace sluice::user_agent {
namespace {

TEST_CASE("the prefilter rules out texts that lack a pattern's literals") {
  struct Case {
    std::string pattern, passes, stopped;
  };
  const Case cases[] = {
      {R"((Firefox)/(\d+))", "FIREFOX/", "Firefox 1"},
      {"[Ss][Pp]ider|crawl(?:er|)", "a crawl", "spade"},
      {"Mobile.*Safari", "Safari Mobile", "Safari"},
      {"colou?r", "color", "colo"},
      {R"(\bLG(?!E)\b)", "lg", "l g"},
      {"(?:ab)+cd", "cd ab", "cd"},
  };
  for (const Case& c : cases) {
    CAPTURE(c.pattern);
    Prefilter filter;
    filter.add(c.pattern);
    CHECK(filter.candidates(c.passes).size() == 1);
    CHECK(filter.candidates(c.stopped).empty());
  }
}

TEST_CASE("the prefilter keeps every pattern that matches") {
  std::mt19937 random(1);
  const auto join = [&random](const std::vector<std::string>& pieces, unsigned count) {
    std::string text;
    while (count-- > 0) text += pieces[random() % pieces.size()];
    return text;
  };
  const std::vector<std::string> syntax{
      "a",      "ab",   "Ba",    "b/a",      "ab?",     "ab*",       "ba+",    "a{0,2}",  "ab{2}",
      "é?",     "[aB]", "[^a]",  "[a-c]",    "[]a]",    ".",         "\\.",    "\\w",     "\\b",
      "\\x61b", "|",    "(ab|)", "(ab|b.a)", "(?:ba)?", "(?:ab|/)+", "(?!ab)", "(?<=ba)", "(?i)"};
  Prefilter filter;
  std::vector<regex::Regex> patterns;
  for (int count = 0; count < 400; ++count)
    filter.add(patterns.emplace_back(join(syntax, 2 + random() % 4)).pattern());

  std::size_t matched = 0;
  std::size_t ruled_out = 0;
  for (int count = 0; count < 300; ++count) {
    const std::string text = join({"a", "b", "ab", "B", "/", ".", "é", "]"}, random() % 9);
    const auto candidates = filter.candidates(text);
    ruled_out += patterns.size() - candidates.size();
    for (std::uint32_t number = 0; number < patterns.size(); ++number) {
      regex::Budget budget{100'000};
      if (!patterns[number].find(text, 0, budget)) continue;
      ++matched;
      if (!std::ranges::binary_search(candidates, number))
        FAIL(std::string(patterns[number].pattern()), " on ", text);
    }
  }
  CHECK(matched > 5000);
  CHECK(ruled_out > 5000);
}

}  // namespace
}  // namespace sluice::user_agent
