#pragma once

#include <cstddef>
#include <initializer_list>
#include <random>
#include <string>

namespace sluice::regex {

/// Small patterns that are valid in both dialects, and texts over the same few characters.
class RandomPatterns {
 public:
  explicit RandomPatterns(unsigned seed) : random_(seed) {}

  std::string pattern() {
    groups_ = 0;
    closed_group_ = 0;
    std::string flags = pick({"", "", "", "", "(?iu)", "(?m)"});
    return flags + alternation(3);
  }

  std::string text() {
    std::string text;
    const bool is_ascii = below(2) == 0;
    for (std::size_t length = below(below(4) == 0 ? 40 : 9); length > 0; --length) {
      text += !is_ascii && below(4) == 0
                  ? pick({"é", "É", "€"})
                  : pick({"a", "a", "a", "b", "b", "c", "ab", "A", "1", "12", " ", ".", "\n"});
    }
    // Now and then, a run long enough to be remembered.
    if (below(200) == 0) text.insert(0, 300, *pick({"a", "b", "1"}));
    return text;
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }
  const char* pick(std::initializer_list<const char*> options) {
    return options.begin()[below(options.size())];
  }

  std::string alternation(int depth) {
    std::string pattern = sequence(depth);
    while (below(3) == 0) pattern += "|" + sequence(depth);
    return pattern;
  }

  std::string sequence(int depth) {
    std::string pattern;
    for (std::size_t count = below(12) == 0 ? 0 : 1 + below(3); count > 0; --count) pattern += part(depth);
    return pattern;
  }

  std::string part(int depth) {
    if (below(8) == 0) {
      return pick({"^", "$", "\\b", "\\B", "\\A", "\\z", "\\Z", "(?<=a)", "(?<![0-9.])", "(?<=ab)", "(?<!é.)",
                   "(?!b)", "(?=\\w)", "(?![^a])"});
    }
    std::string atom = depth > 0 && below(3) == 0 ? group(depth - 1) : leaf();
    if (below(2) == 0) return atom;
    return atom + pick({"*", "+", "?", "*?", "+?", "??", "*+", "++", "?+", "{2}", "{1,3}", "{0,2}?", "{2,}"});
  }

  std::string leaf() {
    if (closed_group_ > 0 && below(30) == 0) return "\\k<g" + std::to_string(closed_group_) + ">";
    return pick({"a",   "a",    "b",    "b",      "c",     "ab",     "1",          " ",
                 "é",   "\\.",  "\\n",  ".",      ".",     "\\w",    "\\d",        "\\S",
                 "\\W", "[ab]", "[^a]", "[a-cé]", "[^é ]", "\\p{L}", "[\\w&&[^b]]"});
  }

  std::string group(int depth) {
    if (below(5) < 3) {
      const std::string opening = pick({"(?:", "(?:", "(?:", "(?:", "(?>", "(?=", "(?!"});
      return "(?:" + opening + alternation(depth) + "))";
    }
    const int number = ++groups_;
    std::string pattern = "(?<g" + std::to_string(number) + ">" + alternation(depth) + ")";
    closed_group_ = number;
    return pattern;
  }

  std::mt19937 random_;
  int groups_ = 0;
  int closed_group_ = 0;
};

}  // namespace sluice::regex
