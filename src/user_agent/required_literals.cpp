#include "user_agent/required_literals.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "document/ascii.hpp"

namespace sluice::user_agent {
namespace {

constexpr std::size_t max_combinations = 12;
constexpr std::size_t max_class_size = 4;
constexpr int max_depth = 20;

/// What is known of the text that part of a pattern matches.
struct Facts {
  /// Everything that it can match, or nothing if that is too much to list.
  AnyOf exactly = {};
  std::vector<AnyOf> contains = {};
};

std::size_t shortest(const AnyOf& strings) {
  return strings.empty() ? 0 : std::ranges::min_element(strings, {}, &std::string::size)->size();
}

/// Restates `exactly` as one more thing contained.
void loosen(Facts& facts) {
  if (shortest(facts.exactly) >= 2) facts.contains.push_back(std::move(facts.exactly));
  facts.exactly.clear();
}

template <typename T>
void move_to(std::vector<T>& target, std::vector<T>& source) {
  target.insert(target.end(), std::make_move_iterator(source.begin()), std::make_move_iterator(source.end()));
}

AnyOf combinations(const AnyOf& heads, const AnyOf& tails) {
  AnyOf all;
  all.reserve(heads.size() * tails.size());
  for (const std::string& head : heads) {
    for (const std::string& tail : tails) all.push_back(head + tail);
  }
  return all;
}

Facts either(std::vector<Facts>& branches) {
  if (branches.size() == 1) return std::move(branches.front());
  Facts facts;
  const bool exact = std::ranges::none_of(branches, [](const Facts& each) { return each.exactly.empty(); });
  for (Facts& branch : branches) {
    if (!exact) {
      loosen(branch);
      if (branch.contains.empty()) return {};
    }
    move_to(facts.exactly, exact ? branch.exactly : *std::ranges::max_element(branch.contains, {}, shortest));
  }
  if (!exact) loosen(facts);
  return facts;
}

class Analysis {
 public:
  explicit Analysis(std::string_view pattern) : rest_(pattern) {}

  std::vector<AnyOf> conditions() {
    Facts facts = alternatives(0);
    if (!understood_ || !rest_.empty()) return {};
    loosen(facts);
    std::ranges::sort(facts.contains, std::greater{}, shortest);
    return std::move(facts.contains);
  }

 private:
  bool skip(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    if (found) rest_.remove_prefix(prefix.size());
    return found;
  }

  char take() {
    if (rest_.empty()) return give_up(), '\0';
    const char first = rest_.front();
    rest_.remove_prefix(1);
    return first;
  }

  Facts give_up() {
    understood_ = false;
    rest_ = {};
    return {};
  }

  Facts alternatives(int depth) {
    if (depth > max_depth) return give_up();
    std::vector<Facts> branches;
    do {
      branches.push_back(sequence(depth));
    } while (skip("|"));
    return either(branches);
  }

  Facts sequence(int depth) {
    Facts facts{.exactly = {""}};
    bool exact = true;
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      if (const std::string_view text = plain_text(); !text.empty()) {
        for (std::string& each : facts.exactly) each += text;
        continue;
      }
      Facts next = repeated(atom(depth));
      const std::size_t count = facts.exactly.size() * next.exactly.size();
      if (count > 0 && count <= std::max({max_combinations, facts.exactly.size(), next.exactly.size()})) {
        facts.exactly = combinations(facts.exactly, next.exactly);
        continue;
      }
      exact = false;
      loosen(facts);
      move_to(facts.contains, next.contains);
      facts.exactly = next.exactly.empty() ? AnyOf{""} : std::move(next.exactly);
    }
    if (!exact) loosen(facts);
    return facts;
  }

  /// Takes the ordinary characters in front, up to one that a quantifier follows.
  std::string_view plain_text() {
    const auto is_plain = [](char c) {
      return ascii::is_alphanumeric(c) || c == ' ' || c == '/' || c == ';';
    };
    auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_plain) - rest_.begin());
    if (length > 0 && length < rest_.size() && is_quantifier(rest_[length])) --length;
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return text;
  }

  static bool is_quantifier(char c) { return c == '?' || c == '*' || c == '+' || c == '{'; }

  /// Beyond ASCII, a quantifier applies to several bytes at once, so nothing is claimed of them.
  static Facts character(char c) {
    return ascii::is_ascii(c) ? Facts{.exactly = {std::string(1, c)}} : Facts{};
  }

  Facts repeated(Facts facts) {
    if (rest_.empty() || !is_quantifier(rest_.front())) return facts;
    const char quantifier = take();
    const bool may_be_absent = quantifier == '{' ? rest_.starts_with('0') : quantifier != '+';
    while (quantifier == '{' && understood_ && take() != '}') {
    }
    if (!skip("?")) skip("+");

    if (quantifier == '?' && !facts.exactly.empty()) {
      facts.exactly.emplace_back();
      return facts;
    }
    if (may_be_absent) return {};
    loosen(facts);
    return facts;
  }

  Facts atom(int depth) {
    switch (const char first = take()) {
      case '(': return group(depth);
      case '[': return character_class();
      case '\\': return escape();
      case '.': return {};
      case '^':
      case '$': return {.exactly = {""}};
      default: return is_quantifier(first) ? give_up() : character(first);
    }
  }

  Facts group(int depth) {
    const bool looks_around = skip("?=") || skip("?!") || skip("?<=") || skip("?<!");
    if (!looks_around) skip("?:");
    Facts facts = alternatives(depth + 1);
    if (!skip(")")) return give_up();
    return looks_around ? Facts{.exactly = {""}} : std::move(facts);
  }

  Facts escape() {
    const char escaped = take();
    if (!ascii::is_alphanumeric(escaped)) return character(escaped);
    if (escaped == 'b' || escaped == 'B') return {.exactly = {""}};
    return std::string_view("dDsSwW").contains(escaped) ? Facts{} : give_up();
  }

  Facts character_class() {
    bool listed = !skip("^");
    AnyOf members;
    do {
      const char first = take();
      if (first == '[' || first == '&') return give_up();
      Facts member = first == '\\' ? escape() : character(first);
      listed = listed && first != '-' && !member.exactly.empty();
      if (listed && !member.exactly.front().empty()) {
        const std::string lowered(1, ascii::to_lower(member.exactly.front().front()));
        if (std::ranges::find(members, lowered) == members.end()) members.push_back(lowered);
      }
    } while (understood_ && !skip("]"));
    return listed && members.size() <= max_class_size ? Facts{.exactly = std::move(members)} : Facts{};
  }

  std::string_view rest_;
  bool understood_ = true;
};

}  // namespace

std::vector<AnyOf> required_literals(std::string_view pattern) { return Analysis(pattern).conditions(); }

}  // namespace sluice::user_agent
