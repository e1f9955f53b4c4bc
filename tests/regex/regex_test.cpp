#include "regex/regex.hpp"

#include <doctest/doctest.h>

#include <string>
#include <thread>
#include <vector>

#include "document/syntax_error.hpp"
#include "pcre2_oracle.hpp"
#include "regex/replace.hpp"
#include "regex/split.hpp"

namespace sluice::regex {
namespace {

constexpr Syntax ruby{.dialect = Dialect::ruby};

Budget full_budget() { return {Limits{}.regex_work}; }

std::string found(const Regex& regex, std::string_view text, const Window& window = {}) {
  Budget budget = full_budget();
  const Match match = regex.search(text, window, budget);
  return match.out_of_budget() ? "out of budget" : describe(match.groups);
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

/// "message at offset"
std::string refusal(std::string_view pattern, const Syntax& syntax) {
  try {
    return "accepted " + std::string(Regex(pattern, syntax).pattern());
  } catch (const SyntaxError& error) {
    return error.what() + (" at " + std::to_string(error.offset().value_or(0)));
  }
}

TEST_CASE("the two dialects read one pattern each in its own way") {
  const struct {
    std::string_view pattern, text, in_java, in_ruby;
  } cases[] = {
      {"^b", "a\nb", "none", "2-3"},
      {"a$", "a\nb", "none", "0-1"},
      {"a$", "a\r\n", "0-1", "none"},
      {"(?m)a.b", "a\nb", "none", "0-3"},
      {"a.b", "a\rb", "none", "0-3"},
      {R"(\h+)", "x fe", "1-2", "2-4"},
      {R"(\bx)", "éx", "2-3", "none"},
      {"(?i)É", "é", "none", "0-2"},
      {"[[:digit:]]", "7d", "1-2", "0-1"},
      {R"(\p{Alpha}+)", "éa", "2-3", "0-3"},
      {"a{2}+a", "aaaaa", "0-3", "0-5"},
      {"a{2}?b", "b", "none", "0-1"},
      {"a(?i)b|c", "C", "0-1", "none"},
      {R"(\u0041)", "A u0041", "0-1", "2-7"},
      {R"(\Qa.\E)", "a. Qa+E", "0-2", "3-7"},
      {"(a)(?<n>b)", "ab", "0-2 0-1 1-2", "0-2 1-2"},
      {R"((a|b)\1)", "abb", "1-3 1-2", "1-3 1-2"},
      {"[a-z&&[^aeiou]]+", "audit", "2-3", "2-3"},
      {"(?x) a b # comment", "ab", "0-2", "0-2"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.pattern);
    CHECK(found(Regex(c.pattern), c.text) == c.in_java);
    CHECK(found(Regex(c.pattern, ruby), c.text) == c.in_ruby);
  }
}

TEST_CASE("regex constructs that one dialect has") {
  const struct {
    Syntax syntax;
    std::string_view pattern, text, groups;
  } cases[] = {
      {ruby, R"(/\*(?~\*/)\*/)", "/* a */ b */", "0-7"},
      {ruby, "(?~ab)", "xxab", "0-3"},
      {ruby, "(?~a*)", "bab", "0-0"},
      {ruby, R"((?<q>['"])(?~\k<q>)\k<q>)", R"("a'b"c")", "0-5 0-1"},
      {ruby, "a(?~ab+)", "abbab", "0-4"},
      {ruby, "(?<q>')?x(?(<q>)'|!)", "'x! 'x'", "1-3 -"},
      {ruby, "(?'a.b'x)a{,2}", "xaaa", "0-3 0-1"},
      {ruby, "a{x", "a{x", "0-3"},
      {ruby, R"(\xc3\xa9)", "é", "0-2"},
      {{}, "(?<=a.{0,3})c", "ac axxxxc", "1-2"},
      {{}, R"(\uD83D\uDE00)", "a😀", "1-5"},
      {{}, R"(\p{IsGreek}\p{Lu})", "aβΓ", "1-5"},
      {{.flags = flag::literal | flag::case_insensitive}, "a.(", "xA.(", "1-4"},
      {{.flags = flag::case_insensitive | flag::unicode_case}, R"((é)\1)", "éÉ", "0-4 0-2"},
      {{.flags = flag::unicode_classes}, R"(\w+)", "größe", "0-7"},
      {{.flags = flag::multiline}, "^b$", "a\r\nb\r\n", "3-4"},
      {{.flags = flag::dotall}, "a.b", "a\nb", "0-3"},
      {{.flags = flag::unix_lines}, "a.b", "a\rb", "0-3"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.pattern);
    CHECK(found(Regex(c.pattern, c.syntax), c.text) == c.groups);
  }
}

TEST_CASE("a window bounds where a regex match starts and ends") {
  const Regex regex("a|ab");
  CHECK(found(regex, "ab ab", {.first_start = 1}) == "3-4");
  CHECK(found(regex, "xab", {.last_start = 0}) == "none");
  CHECK(found(regex, "ab", {.last_start = 0, .must_reach_end = true}) == "0-2");
  CHECK(found(regex, "ab", {.first_start = 3}) == "none");
  CHECK(found(Regex("ab"), "axb", {.last_start = 0}) == "none");
  CHECK(found(Regex("(?<=a)b"), "ab", {.first_start = 1}) == "1-2");
}

TEST_CASE("a bad regex is refused in its dialect's words, with its place") {
  const struct {
    std::string_view pattern, in_java, in_ruby;
  } cases[] = {
      {"a(b", "Unclosed group at 3", "end pattern with unmatched parenthesis at 1"},
      {"ab)", "Unmatched closing ')' at 2", "unmatched close parenthesis at 2"},
      {"a|*", "Dangling meta character '*' at 2", "target of repeat operator is not specified at 2"},
      {"a[b", "Unclosed character class at 1", "premature end of char-class at 1"},
      {"[z-a]", "Illegal character range at 3", "empty range in char class at 3"},
      {"a{2,1}", "Illegal repetition range at 5", "upper is smaller than lower in repeat range at 5"},
      {R"(\p{Lx})", "Unknown character property name {Lx} at 2", "invalid character property name <Lx> at 2"},
      {R"(\k<n>)", "named capturing group <n> does not exist at 3", "undefined name <n> reference at 3"},
      {"a\\", "Unescaped trailing backslash at 1", "end pattern at escape at 1"},
      {"(?:(?:ab){9999}){9999}", "the pattern is too large at 0", "the pattern is too large at 0"},
  };
  for (const auto& c : cases) {
    CHECK(refusal(c.pattern, {}) == c.in_java);
    CHECK(refusal(c.pattern, ruby) == c.in_ruby);
  }
}

TEST_CASE("a regex may nest as deep as the limit, and no deeper") {
  const auto nested = [](std::size_t depth) { return repeated("(x|y", depth) + repeated(")*", depth); };
  const std::size_t limit = Limits{}.definition_nesting;
  CHECK(found(Regex(nested(limit)), "yx").starts_with("0-2"));
  CHECK(refusal(nested(limit + 1), {}).starts_with("the pattern is nested more than [200] levels deep"));
  CHECK(refusal(repeated("[", 100'000), {}).starts_with("the pattern is nested"));
  CHECK(refusal("a" + repeated("{1}", 100'000), ruby).starts_with("the pattern is nested"));
}

TEST_CASE("ten times the text takes about ten times the regex steps") {
  const struct {
    std::string_view pattern, unit;
  } cases[] = {
      {R"(.*? .*? .*? .*? .*? \d)", "ab "},
      {R"(.*,.*,.*,\d)", "a,"},
      {R"(\w+\d)", "a"},
      {"(?:a+)+[bc]", "a"},
      {R"((?:a|aa)*\d)", "a"},
      {R"([a-z]\w+(?=@))", "a"},
      {R"(\w+(?:\.\w+)*(?=:))", "a."},
      {"(a|aa)*(?=b)", "a"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.pattern);
    const Regex regex(c.pattern);
    const auto steps = [&](std::size_t units) {
      Budget budget = full_budget();
      CHECK(regex.find(repeated(c.unit, units), 0, budget).verdict == Verdict::no_match);
      return full_budget().steps - budget.steps;
    };
    CHECK(steps(20'000) <= 12 * steps(2'000));
  }
}

TEST_CASE("one budget covers every start and every match of a regex") {
  // RE2 cannot rule this out, since it drops the look-ahead.
  const Regex explosive("(?=(?:a|aa)*b)");
  Budget budget{1'000'000};
  CHECK(explosive.find(repeated("a", 100), 0, budget).out_of_budget());
  CHECK(budget.steps == 0);

  const Regex costly("(?=(a|aa)*b)|;");
  const std::string piece = repeated("a", 10) + ";";
  std::vector<std::string_view> pieces;
  CHECK(split(costly, piece, 0, budget = {100'000}, pieces));
  CHECK_FALSE(split(costly, repeated(piece, 1000), 0, budget = {100'000}, pieces));
}

TEST_CASE("regex split follows Java") {
  const struct {
    std::string_view pattern, text;
    int limit;
    std::string_view pieces;
  } cases[] = {
      {",", ",a,,b,,", 0, "<><a><><b>"},
      {",", "a,,", -1, "<a><><>"},
      {",", "a,b,c", 2, "<a><b,c>"},
      {",", "", 0, "<>"},
      {",", ",,", 0, ""},
      {"", "aé", 0, "<a><é>"},
      {R"((?<=\G..))", "abcde", 0, "<ab><cd><e>"},
  };
  for (const auto& c : cases) {
    Budget budget = full_budget();
    std::vector<std::string_view> pieces;
    REQUIRE(split(Regex(c.pattern), c.text, c.limit, budget, pieces));
    std::string shown;
    for (const std::string_view piece : pieces) shown.append("<").append(piece).append(">");
    CHECK(shown == c.pieces);
  }
}

TEST_CASE("regex replacement templates follow Java") {
  const Regex regex(R"((?<word>[a-z]+)(\d)?)");
  const struct {
    Replacement replacement;
    std::string_view result;
  } cases[] = {
      {{"$2${word}"}, "1ab cd"},
      {{R"(\$$0\\)"}, R"($ab1\ $cd\)"},
      {{"$13"}, "ab3 cd3"},
      {{.text = "x", .max_matches = 1}, "x cd"},
      {{"$3"}, "No group 3"},
      {{"${w}"}, "No group with name {w}"},
      {{"$x"}, "Illegal group reference"},
      {{"\\"}, "character to be escaped is missing"},
      {{.text = "$0$0$0", .max_output = 10}, "too long"},
  };
  for (const auto& c : cases) {
    Budget budget = full_budget();
    std::string out;
    if (const auto error = replace(regex, "ab1 cd", c.replacement, budget, out)) {
      out = error->kind == ReplaceError::Kind::too_long ? "too long" : error->message;
    }
    CHECK(out == c.result);
  }
}

TEST_CASE("threads share a regex while it compiles and fills its tables") {
  const Regex regex(R"(((?:[01]?\d\d?|2[0-4]\d|25[0-5])(?:\.\d{1,3}){3}) (\p{L}+))");
  std::vector<int> matches(4);
  std::vector<std::jthread> threads;
  threads.reserve(matches.size());
  for (int& count : matches) {
    threads.emplace_back([&] {
      for (int octet = 0; octet < 300; ++octet) {
        Budget budget = full_budget();
        if (regex.matches(std::to_string(octet) + ".1.22.3 größe", budget)) ++count;
      }
    });
  }
  threads.clear();
  CHECK(matches == std::vector(4, 256));
}

}  // namespace
}  // namespace sluice::regex
