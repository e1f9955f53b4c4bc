#include "regex/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/ascii.hpp"
#include "document/syntax_error.hpp"
#include "document/utf8.hpp"
#include "regex/scanner.hpp"
#include "regex/shorthands.hpp"
#include "regex/unicode_class.hpp"

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

constexpr Fault unclosed_group{"Unclosed group", "end pattern with unmatched parenthesis"};
constexpr Fault unopened_group{"Unmatched closing ')'", "unmatched close parenthesis"};
constexpr Fault nothing_to_repeat{"Dangling meta character '{}'",
                                  "target of repeat operator is not specified"};
constexpr Fault bad_repetition{"Illegal repetition", ""};
constexpr Fault bad_count{"Illegal repetition range", "too big number for repeat range"};
constexpr Fault backward_count{"Illegal repetition range", "upper is smaller than lower in repeat range"};
constexpr Fault unknown_flag{"Unknown inline modifier", "undefined group option"};
constexpr Fault unclosed_name{"named capturing group is missing trailing '>'", "invalid group name"};
constexpr Fault bad_name{"capturing group name does not start with a Latin letter",
                         "invalid group name <{}>"};
constexpr Fault repeated_name{"Named capturing group <{}> is already defined", ""};
constexpr Fault unknown_name{"named capturing group <{}> does not exist", "undefined name <{}> reference"};
constexpr Fault bad_look_behind{"", "invalid pattern in look-behind"};
constexpr Fault number_among_names{"", "numbered backref/call is not allowed. (use name)"};
constexpr Fault unknown_number{"", "invalid backref number/name"};
constexpr Fault unsupported{"{} is not supported", "{} is not supported"};
constexpr Fault too_large{"the pattern is too large", "the pattern is too large"};

constexpr std::uint32_t max_size = 1'000'000;
/// PCRE2 compiles any shorter description of wide characters.
constexpr std::size_t surely_valid_wide_pattern = 256;

using ascii::is_digit;
using ascii::is_letter;

// Each level of nesting passes through alternation, sequence and group. What they call is kept out of line,
// and nodes are built in place, so that a level takes little of the stack.
class Parser {
 public:
  Parser(std::string_view pattern, const Syntax& syntax, bool numbers_every_group)
      : in_(pattern, syntax), numbers_every_group_(numbers_every_group) {}

  Tree parse() {
    alternation(tree_.root, 0);
    if (!in_.at_end()) in_.fail(unopened_group, in_.at);
    if (tree_.root.size > max_size) in_.fail(too_large, 0);
    if (!in_.is_java() && highest_reference_ > 0) {
      if (!tree_.named_groups.empty()) in_.fail(number_among_names, reference_offset_);
      if (numbers_every_group_ && highest_reference_ > tree_.group_count)
        in_.fail(unknown_number, reference_offset_);
    }
    return std::move(tree_);
  }

  [[nodiscard]] bool refers_to_numbers() const { return highest_reference_ > 0; }

 private:
  void alternation(Node& result, std::size_t depth) {
    in_.check_nesting(depth);
    std::vector<Node> parts = sequence(depth);
    if (in_.peek() != '|') return join(result, Kind::sequence, parts);
    std::vector<Node> branches;
    for (;; parts = sequence(depth)) {
      join(branches.emplace_back(), Kind::sequence, parts);
      if (!in_.take("|")) return join(result, Kind::alternation, branches);
    }
  }

  [[gnu::noinline]] static void join(Node& result, Kind kind, std::vector<Node>& parts) {
    result = list_node(kind, std::move(parts));
  }

  std::vector<Node> sequence(std::size_t depth) {
    std::vector<Node> parts;
    bool follows_character = false;
    for (in_.skip_ignored(); !in_.at_end() && in_.peek() != '|' && in_.peek() != ')'; in_.skip_ignored()) {
      const auto offset = static_cast<std::uint32_t>(in_.at);
      const bool is_group = in_.take("(");
      Node& part = parts.emplace_back();
      is_group ? group(part, depth + 1) : atom(part, depth);
      part.offset = offset;
      quantifiers(part);
      part.end_offset = static_cast<std::uint32_t>(in_.at);

      const bool is_character = !is_group && part.kind == Kind::literal;
      if (is_character && follows_character) extend_literal(parts);
      follows_character = is_character;
    }
    return parts;
  }

  static void extend_literal(std::vector<Node>& parts) {
    Node& literal = parts[parts.size() - 2];
    literal.text += parts.back().text;
    literal.end_offset = parts.back().end_offset;
    literal.width = {literal.width.min + 1, literal.width.max + 1};
    literal.size = 1 + static_cast<std::uint32_t>(literal.text.size() / 8);
    parts.pop_back();
  }

  [[gnu::noinline]] void atom(Node& result, std::size_t depth) {
    const char next = in_.peek();
    if (next == '*' || next == '+' || next == '?') in_.fail(nothing_to_repeat, in_.at, {&next, 1});
    // Java lets a count follow nothing, and repeats the empty string.
    if (next == '{' && in_.is_java()) return;
    if (const std::size_t start = in_.at; next == '{' && count()) in_.fail(nothing_to_repeat, start);

    if (next == '[') {
      result = checked_set(in_.take_class(depth + 1));
    } else if (next == '.' || next == '^' || next == '$') {
      ++in_.at;
      result = metacharacter_node(next, in_.syntax().dialect, in_.flags);
    } else {
      result = in_.take("\\") ? escape() : character(in_.take_character());
    }
  }

  [[nodiscard]] Node checked_set(CharSet set) const {
    const std::string& wide = set.wide_pattern();
    if (wide.size() > surely_valid_wide_pattern && !UnicodeClass(wide).is_valid())
      in_.fail(too_large, in_.at);
    return set_node(std::move(set));
  }

  [[nodiscard]] Node character(char32_t code) const {
    const bool may_have_case = code >= 0x80 || is_letter(static_cast<char>(code));
    if (in_.has(flag::case_insensitive) && may_have_case)
      return set_node(in_.cased(CharSet::range(code, code)));
    // No text holds half of a surrogate pair.
    if (code >= 0xD800 && code <= 0xDFFF) return set_node({});
    std::array<char, utf8::longest_sequence> bytes{};
    return literal_node({bytes.data(), utf8::encode(code, bytes.data())});
  }

  Node escape() {
    const char letter = in_.peek();
    if (auto node = escape_node(letter, in_.syntax().dialect, in_.flags)) {
      ++in_.at;
      return *std::move(node);
    }
    if (letter == 'X') in_.fail(unsupported, in_.at - 1, "\\X");
    if (!in_.is_java() && (in_.rest().starts_with("g<") || in_.rest().starts_with("g'"))) {
      in_.fail(unsupported, in_.at - 1, "a subexpression call");
    }
    if (in_.take("k<")) return named_reference('>');
    if (!in_.is_java() && in_.take("k'")) return named_reference('\'');
    if (const auto number = letter != '0' && is_digit(letter) ? group_number() : std::nullopt) {
      return numbered_reference(*number);
    }
    auto escaped = in_.take_escape();
    if (auto* set = std::get_if<CharSet>(&escaped)) return set_node(std::move(*set));
    return character(std::get<char32_t>(escaped));
  }

  /// Digits past the groups opened so far are text in Java, and make an octal escape in Ruby.
  std::optional<std::uint32_t> group_number() {
    const std::size_t start = in_.at;
    for (std::size_t digits = 9; digits > 0; --digits, in_.at = start) {
      const std::uint32_t number = in_.take_number(10, digits).value_or(0);
      if (number <= std::max(opened_groups_, 9U)) return number;
      if (!in_.is_java()) break;
    }
    in_.at = start;
    return std::nullopt;
  }

  [[nodiscard]] Node reference(std::uint32_t number) const {
    Node node{.kind = Kind::backreference, .folding = in_.folding(), .group = number};
    node.measure();
    return node;
  }

  Node numbered_reference(std::uint32_t number) {
    highest_reference_ = std::max(highest_reference_, number);
    reference_offset_ = in_.at - 1;
    return reference(number);
  }

  Node named_reference(char closer) {
    const std::size_t start = in_.at;
    const std::string_view name = in_.take_until(closer, unclosed_name);
    std::vector<Node> latest_first;
    for (const NamedGroup& named : tree_.named_groups) {
      if (named.name == name) latest_first.push_back(reference(named.number));
    }
    std::ranges::reverse(latest_first);
    references_ += latest_first.size();
    if (references_ > max_size) in_.fail(too_large, start);
    if (latest_first.empty()) in_.fail(unknown_name, start, name);
    return list_node(Kind::alternation, std::move(latest_first));
  }

  /// What an opening parenthesis and the marks after it ask for.
  struct Opening {
    Kind kind = Kind::sequence;
    bool negated = false;
    std::uint32_t group = 0;
    bool only_sets_flags = false;
  };

  void group(Node& result, std::size_t depth) {
    const std::size_t start = in_.at - 1;
    const unsigned outer_flags = in_.flags;
    const Opening opened = opening();
    if (opened.only_sets_flags && in_.is_java()) return;
    // In Ruby, flags by themselves open a group that takes in the rest of the enclosing one.
    opened.kind == Kind::has_matched ? conditional(result, opened.group, depth) : alternation(result, depth);
    if (!opened.only_sets_flags && !in_.take(")")) in_.fail(unclosed_group, in_.is_java() ? in_.at : start);
    in_.flags = outer_flags;
    close(result, opened, start);
  }

  [[gnu::noinline]] void conditional(Node& result, std::uint32_t group, std::size_t depth) {
    in_.check_nesting(depth);
    std::vector<Node> then = sequence(depth);
    std::vector<Node> otherwise = in_.take("|") ? sequence(depth) : std::vector<Node>();
    make_conditional(result, group, then, otherwise);
  }

  [[gnu::noinline]] void close(Node& body, const Opening& opened, std::size_t start) const {
    if (opened.kind == Kind::look_behind && !in_.is_java() && body.width.max == unbounded) {
      in_.fail(bad_look_behind, start);
    }
    if (opened.kind == Kind::sequence || opened.kind == Kind::has_matched) return;
    if (opened.kind == Kind::absence) return make_absence(body);
    wrap(body, {.kind = opened.kind, .negated = opened.negated, .group = opened.group});
  }

  [[gnu::noinline]] Opening opening() {
    if (!in_.take("?")) {
      ++opened_groups_;
      return numbers_every_group_ ? Opening{.kind = Kind::capture, .group = ++tree_.group_count} : Opening{};
    }
    if (in_.take(":")) return {};
    if (in_.take("=")) return {Kind::look_ahead};
    if (in_.take("!")) return {Kind::look_ahead, true};
    if (in_.take(">")) return {Kind::atomic};
    if (in_.take("<=")) return {Kind::look_behind};
    if (in_.take("<!")) return {Kind::look_behind, true};
    if (in_.take("<")) return named_opening('>');
    if (in_.is_java()) return flags();
    if (in_.take("'")) return named_opening('\'');
    if (in_.take("(")) return condition();
    if (in_.take("~")) return {Kind::absence};
    return flags();
  }

  Opening condition() {
    const std::size_t start = in_.at;
    const char closer = in_.peek() == '<' ? '>' : '\'';
    const auto number = in_.take_number(10, SIZE_MAX);
    if (!number && !in_.take("<") && !in_.take("'")) in_.fail(unknown_number, start);
    const Node named = number ? numbered_reference(*number) : named_reference(closer);
    if (!in_.take(")") || number == 0) in_.fail(unknown_number, start);
    return {.kind = Kind::has_matched,
            .group = (named.children.empty() ? named : named.children.back()).group};
  }

  Opening named_opening(char closer) {
    const std::size_t start = in_.at;
    const std::string_view name = in_.take_until(closer, unclosed_name);
    if (name.empty() || (in_.is_java() ? !is_letter(name[0]) : is_digit(name[0]) || name[0] == '-')) {
      in_.fail(bad_name, start, name);
    }
    if (in_.is_java()) {
      const auto stray =
          std::ranges::find_if(name, [](char byte) { return !is_letter(byte) && !is_digit(byte); });
      if (stray != name.end()) in_.fail(unclosed_name, start + (stray - name.begin()));
      if (std::ranges::contains(tree_.named_groups, name, &NamedGroup::name)) {
        in_.fail(repeated_name, in_.at - 1, name);
      }
    }
    ++opened_groups_;
    tree_.named_groups.push_back({std::string(name), ++tree_.group_count});
    return {.kind = Kind::capture, .group = tree_.group_count};
  }

  Opening flags() {
    for (bool enable = true;; ++in_.at) {
      if (in_.take(":")) return {};
      if (in_.take(")")) return {.only_sets_flags = true};
      if (in_.peek() == '-') {
        enable = false;
        continue;
      }
      const auto named = inline_flag(in_.peek(), in_.syntax().dialect);
      if (!named) in_.fail(unknown_flag, in_.at);
      in_.flags = enable ? in_.flags | *named : in_.flags & ~*named;
    }
  }

  [[gnu::noinline]] void quantifiers(Node& part) {
    for (bool more = true; more; more = !in_.is_java()) {
      in_.skip_ignored();
      const char sign = in_.peek();
      if (sign != '*' && sign != '+' && sign != '?' && sign != '{') break;
      const std::size_t start = in_.at;
      const std::optional<Bounds> times = count();
      if (!times) break;

      // After braces, Ruby reads + as another repeat, and ? too if they hold a single number.
      const bool after_ruby_braces = sign == '{' && !in_.is_java();
      Greed greed = Greed::greedy;
      if (in_.is_java()) in_.skip_ignored();
      if ((!after_ruby_braces || comma_offset_ > start) && in_.take("?")) {
        greed = Greed::lazy;
      } else if (!after_ruby_braces && in_.take("+")) {
        greed = Greed::possessive;
      }
      wrap(part, {.kind = Kind::repeat, .greed = greed, .count = *times});
      in_.check_nesting(part.height / 4);
    }
  }

  /// Nothing for a brace that Ruby takes as text.
  std::optional<Bounds> count() {
    if (in_.take("*")) return Bounds{0, unbounded};
    if (in_.take("+")) return Bounds{1, unbounded};
    if (in_.take("?")) return Bounds{0, 1};

    const std::size_t start = in_.at++;
    const auto min = in_.take_number(10, SIZE_MAX);
    auto max = min;
    if (in_.take(",")) {
      comma_offset_ = in_.at;
      max = in_.take_number(10, SIZE_MAX);
    }
    if (!(min || (max && !in_.is_java())) || !in_.take("}")) {
      if (in_.is_java()) in_.fail(bad_repetition, in_.at);
      in_.at = start;
      return std::nullopt;
    }
    const Bounds times{min.value_or(0), max.value_or(unbounded)};
    const std::uint32_t most = in_.is_java() ? INT32_MAX : 100'000;
    if (times.min > most || max.value_or(0) > most) in_.fail(bad_count, in_.at - 1);
    if (times.min > times.max) in_.fail(backward_count, in_.at - 1);
    return times;
  }

  Scanner in_;
  Tree tree_;
  bool numbers_every_group_;
  std::uint32_t opened_groups_ = 0;
  std::uint32_t highest_reference_ = 0;
  std::size_t reference_offset_ = 0;
  std::size_t references_ = 0;
  std::size_t comma_offset_ = 0;
};

std::string quoted(std::string_view text) {
  std::string pattern;
  for (const char byte : text) {
    if (byte > 0 && !is_letter(byte) && !is_digit(byte)) pattern += '\\';
    pattern += byte;
  }
  return pattern;
}

}  // namespace

Tree parse(std::string_view pattern, const Syntax& syntax) {
  if ((syntax.flags & flag::canonical_equivalence) != 0) {
    throw SyntaxError("canonical equivalence is not supported");
  }
  if ((syntax.flags & flag::literal) != 0) return Parser(quoted(pattern), syntax, true).parse();

  Parser parser(pattern, syntax, syntax.dialect == Dialect::java);
  Tree tree = parser.parse();
  if (syntax.dialect == Dialect::ruby && parser.refers_to_numbers())
    return Parser(pattern, syntax, true).parse();
  return tree;
}

}  // namespace sluice::regex
