#include "regex/re2_form.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

/// RE2 refuses counts whose product, through nested repeats, passes this.
constexpr std::uint32_t most_copies = 1000;
/// Longer counts make its automaton large, and rule out little more.
constexpr std::uint32_t longest_count = 8;
/// RE2 can take quadratic time to compile, so a larger tree is loosened to "any bytes".
constexpr std::uint32_t largest_tree = 20'000;

void append_byte(std::size_t byte, std::string& out) {
  constexpr std::string_view digits = "0123456789abcdef";
  out += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
}

[[gnu::noinline]] void append_set(const CharSet& set, std::string& out) {
  const bool has_wide = set.wide() != CharSet::Wide::none;
  if (set.ascii().none() && !has_wide) {
    out += R"([^\x00-\xff])";
    return;
  }
  out += has_wide ? R"((?:[\xc0-\xff][\x80-\xbf]*)" : "";
  if (set.ascii().any()) {
    out += has_wide ? "|[" : "[";
    for (std::size_t first = 0, last = 0; first < set.ascii().size(); first = last + 1) {
      last = first;
      if (!set.ascii()[first]) continue;
      while (last + 1 < set.ascii().size() && set.ascii()[last + 1]) ++last;
      append_byte(first, out);
      out += '-';
      append_byte(last, out);
    }
    out += ']';
  }
  out += has_wide ? ")" : "";
}

[[gnu::noinline]] void append_count(Bounds count, std::string& out) {
  out +=
      "{" + std::to_string(count.min) + "," + (count.max == unbounded ? "" : std::to_string(count.max)) + "}";
}

void append(const Node& node, std::uint32_t copies, std::string& out) {
  switch (node.kind) {
    case Kind::literal:
      for (const char byte : node.text) append_byte(static_cast<unsigned char>(byte), out);
      return;
    case Kind::set: return append_set(*node.set, out);
    case Kind::repeat: {
      const std::uint32_t most = std::min(longest_count, most_copies / copies);
      const Bounds count{std::min(node.count.min, most), node.count.max > most ? unbounded : node.count.max};
      out += "(?:";
      append(node.child(), copies * std::max(count.max == unbounded ? count.min : count.max, 1U), out);
      out += ')';
      return append_count(count, out);
    }
    case Kind::sequence:
    case Kind::alternation:
    case Kind::capture:
    case Kind::atomic:
    case Kind::absence:
      out += "(?:";
      for (const Node& part : node.children) {
        if (node.kind == Kind::alternation && &part != &node.child()) out += '|';
        append(part, copies, out);
      }
      out += ')';
      return;
    case Kind::backreference: out += "(?s:.*)"; return;
    case Kind::text_start: out += "\\A"; return;
    case Kind::text_end: out += "\\z"; return;
    case Kind::line_start: out += "(?m:^)"; return;
    case Kind::line_end: out += "(?m:$)"; return;
    case Kind::look_ahead:
    case Kind::look_behind:
    case Kind::has_matched:
    case Kind::search_start:
    case Kind::boundary: return;
  }
}

RE2::Options options() {
  RE2::Options options;
  options.set_encoding(RE2::Options::EncodingLatin1);
  options.set_log_errors(false);
  return options;
}

}  // namespace

std::string re2_form(const Node& node) {
  std::string form;
  append(node, 1, form);
  return form;
}

Refuter::Refuter(const Node& node)
    : loose_(std::make_shared<const RE2>(node.size > largest_tree ? "\\C*" : re2_form(node), options())) {}

bool Refuter::rules_out(std::string_view text, const Window& window, Budget& budget) const {
  if (!loose_->ok() || window.first_start > text.size()) return false;
  // Where its automaton outgrows its memory, RE2 takes time in proportion to the program as well.
  const std::size_t cost = (text.size() - window.first_start) * (1 + loose_->ProgramSize() / 64);
  if (cost > budget.steps) return false;
  budget.steps -= cost;

  RE2::Anchor anchor = RE2::UNANCHORED;
  if (window.last_start == window.first_start)
    anchor = window.must_reach_end ? RE2::ANCHOR_BOTH : RE2::ANCHOR_START;
  return !loose_->Match({text.data(), text.size()}, window.first_start, text.size(), anchor, nullptr, 0);
}

}  // namespace sluice::regex
