#include "regex/shorthands.hpp"

#include <utility>

#include "regex/named_sets.hpp"
#include "regex/parser.hpp"

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

/// A shorthand that plainer syntax can spell.
Node spelled(std::string_view java_pattern) { return parse(java_pattern, {}).root; }

Node pair(Kind kind, Node first, Node second) {
  std::vector<Node> both;
  both.push_back(std::move(first));
  both.push_back(std::move(second));
  return list_node(kind, std::move(both));
}

Node end_of_last_line(bool only_newline) {
  return spelled(only_newline ? R"((?=\n?\z))" : R"((?=(?:\r\n?|(?<!\r)\n|[\x85\u2028\u2029])?\z))");
}

Node word_boundary(bool negated, bool beyond_ascii) {
  return {.kind = Kind::boundary,
          .negated = negated,
          .set = std::make_shared<const CharSet>(posix_set("word", beyond_ascii).value_or(CharSet()))};
}

bool only_newline_ends_lines(Dialect dialect, unsigned flags) {
  return dialect == Dialect::ruby || (flags & flag::unix_lines) != 0;
}

}  // namespace

Node metacharacter_node(char sign, Dialect dialect, unsigned flags) {
  const bool only_newline = only_newline_ends_lines(dialect, flags);
  if (sign == '.') {
    if ((flags & flag::dotall) != 0) return set_node(~CharSet());
    return set_node(
        ~(only_newline ? CharSet::of("\n\n") : CharSet::of("\n\n\r\r", R"(\x85\x{2028}\x{2029})")));
  }
  if (dialect == Dialect::ruby) return {.kind = sign == '^' ? Kind::line_start : Kind::line_end};
  if ((flags & flag::multiline) == 0)
    return sign == '^' ? Node{.kind = Kind::text_start} : end_of_last_line(only_newline);
  if (sign == '$') {
    return only_newline ? Node{.kind = Kind::line_end} : spelled(R"((?=\z|[\r\x85\u2028\u2029]|(?<!\r)\n))");
  }
  return spelled(only_newline ? R"((?<![^\n])(?!\z))" : R"((?<![^\n\r\x85\u2028\u2029])(?!\z|(?<=\r)\n))");
}

std::optional<Node> escape_node(char letter, Dialect dialect, unsigned flags) {
  const bool java = dialect == Dialect::java;
  switch (letter) {
    case 'b':
    case 'B': return word_boundary(letter == 'B', !java || (flags & flag::unicode_classes) != 0);
    case 'A': return Node{.kind = Kind::text_start};
    case 'z': return Node{.kind = Kind::text_end};
    case 'Z': return end_of_last_line(only_newline_ends_lines(dialect, flags));
    // Grok always searches from the start of the text, and reports groups but not the whole match.
    case 'G': return Node{.kind = java ? Kind::search_start : Kind::text_start};
    case 'K': return java ? std::nullopt : std::optional(Node());
    case 'R': return spelled(java ? R"(\r\n|\v)" : R"((?>\r\n|\v))");
    default: return std::nullopt;
  }
}

void make_absence(Node& body) {
  wrap(body, {.kind = Kind::look_behind, .negated = true});
  body = pair(Kind::sequence, set_node(~CharSet()), std::move(body));
  wrap(body, {.kind = Kind::repeat, .count = {0, unbounded}});
  wrap(body, {.kind = Kind::absence});
}

void make_conditional(Node& result, std::uint32_t group, std::vector<Node>& then,
                      std::vector<Node>& otherwise) {
  then.insert(then.begin(), {.kind = Kind::has_matched, .group = group});
  wrap(*otherwise.insert(otherwise.begin(), then.front()), {.kind = Kind::look_ahead, .negated = true});
  result = pair(Kind::alternation, list_node(Kind::sequence, std::move(then)),
                list_node(Kind::sequence, std::move(otherwise)));
}

std::optional<unsigned> inline_flag(char letter, Dialect dialect) {
  const bool java = dialect == Dialect::java;
  switch (letter) {
    case 'i': return flag::case_insensitive;
    case 'x': return flag::comments;
    case 'm': return java ? flag::multiline : flag::dotall;
    case 'u': return java ? flag::unicode_case : flag::unicode_classes;
    case 'd': return java ? flag::unix_lines : 0;
    case 'a': return java ? std::nullopt : std::optional(0U);
    case 's': return java ? std::optional(flag::dotall) : std::nullopt;
    case 'U': return java ? std::optional(flag::unicode_classes) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace sluice::regex
