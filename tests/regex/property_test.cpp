#include <doctest/doctest.h>

#include <string>

#include "pcre2_oracle.hpp"
#include "random_patterns.hpp"
#include "regex/characters.hpp"
#include "regex/machine.hpp"
#include "regex/parser.hpp"
#include "regex/re2_form.hpp"
#include "regex/regex.hpp"
#include "regex/simplify.hpp"

namespace sluice::regex {
namespace {

/// Calls `check` on random patterns and texts, with what PCRE2 finds. Both outcomes must be common.
template <typename Check>
void against_pcre2(unsigned seed, int pattern_count, const Check& check) {
  RandomPatterns random(seed);
  int matches = 0;
  int misses = 0;
  for (int round = 0; round < pattern_count; ++round) {
    const std::string pattern = random.pattern();
    const Regex regex(pattern, {.dialect = round % 2 == 0 ? Dialect::java : Dialect::ruby});
    const Pcre2Oracle oracle(parse(pattern, regex.syntax()));
    const auto check_text = check(regex);
    // Enough texts for a pattern to warm up its shortcuts.
    for (int turn = 0; turn < 60; ++turn) {
      const std::string text = random.text();
      const std::size_t from = turn % 4 == 0 && !text.empty() ? next_character(text, 0) : 0;
      const auto expected = oracle.find(text, from);
      if (!expected) continue;
      ++(expected->empty() ? misses : matches);
      INFO("/", pattern, "/ in dialect ", round % 2, " on [", text, "] from ", from);
      check_text(text, from, *expected);
    }
  }
  CHECK(matches > pattern_count);
  CHECK(misses > pattern_count);
}

TEST_CASE("the regex engine finds and captures what PCRE2 does") {
  against_pcre2(1, 1500, [](const Regex& regex) {
    return [&](const std::string& text, std::size_t from, const std::vector<Span>& expected) {
      Budget budget{Limits{}.regex_work};
      REQUIRE(describe(regex.find(text, from, budget).groups) == describe(expected));
    };
  });
}

TEST_CASE("remembering the turns of loops changes no regex match") {
  against_pcre2(3, 500, [](const Regex& regex) {
    Tree tree = parse(regex.pattern(), regex.syntax());
    simplify(tree.root);
    return [program = compile(tree.root, tree.group_count)](const std::string& text, std::size_t from,
                                                            const std::vector<Span>& expected) {
      Budget budget{Limits{}.regex_work};
      REQUIRE(describe(run_remembering(*program, text, {.first_start = from}, budget).groups) ==
              describe(expected));
    };
  });
}

TEST_CASE("the RE2 form never rejects what PCRE2 accepts") {
  int ruled_out = 0;
  against_pcre2(2, 500, [&](const Regex& regex) {
    return [&ruled_out, refuter = Refuter(parse(regex.pattern(), regex.syntax()).root)](
               const std::string& text, std::size_t from, const std::vector<Span>& expected) {
      Budget budget{Limits{}.regex_work};
      if (!refuter.rules_out(text, {.first_start = from}, budget)) return;
      ++ruled_out;
      REQUIRE(describe(expected) == "none");
    };
  });
  CHECK(ruled_out > 1000);
}

}  // namespace
}  // namespace sluice::regex
