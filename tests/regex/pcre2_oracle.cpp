#include "pcre2_oracle.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

std::string escaped(std::size_t byte) {
  return std::string("\\x") + "01234567"[byte / 16] + "0123456789abcdef"[byte % 16];
}

std::string form_of(const CharSet& set) {
  std::string members;
  for (std::size_t byte = 0; byte < set.ascii().size(); ++byte) {
    if (set.ascii()[byte]) members += escaped(byte);
  }
  if (set.wide() == CharSet::Wide::all) members += R"(\x80-\x{10ffff})";
  std::string form = members.empty() ? "(?!)" : "[" + members + "]";
  if (set.wide() != CharSet::Wide::some) return form;
  return "(?:" + form + R"(|(?![\x00-\x7f])(?:)" + set.wide_pattern() + "))";
}

std::string form_of(const Node& node) {
  std::string inner;
  for (const Node& part : node.children) {
    inner += (node.kind == Kind::alternation && &part != &node.child() ? "|" : "") + form_of(part);
  }
  switch (node.kind) {
    case Kind::sequence: return inner;
    case Kind::alternation: return "(?:" + inner + ")";
    case Kind::literal:
      for (const char byte : node.text) inner += (byte & 0x80) != 0 ? std::string(1, byte) : escaped(byte);
      return inner;
    case Kind::set: return form_of(*node.set);
    case Kind::repeat: {
      const std::string max = node.count.max == unbounded ? "" : std::to_string(node.count.max);
      const std::string repeat = "(?:" + inner + "){" + std::to_string(node.count.min) + "," + max + "}";
      return node.greed == Greed::possessive ? "(?>" + repeat + ")"
                                             : repeat + (node.greed == Greed::lazy ? "?" : "");
    }
    case Kind::capture: return "(" + inner + ")";
    case Kind::atomic: return "(?>" + inner + ")";
    case Kind::look_ahead: return (node.negated ? "(?!" : "(?=") + inner + ")";
    case Kind::look_behind: return (node.negated ? "(?<!" : "(?<=") + inner + ")";
    case Kind::backreference:
      return (node.folding != Folding::none ? "(?i:\\g{" : "(?:\\g{") + std::to_string(node.group) + "})";
    case Kind::has_matched: return "(?(" + std::to_string(node.group) + ")|(?!))";
    case Kind::absence: return "(?~ PCRE2 has no such thing, and refuses the pattern";
    case Kind::text_start: return "\\A";
    case Kind::text_end: return "\\z";
    case Kind::search_start: return "\\G";
    case Kind::line_start: return R"((?:\A|(?<=\n)(?!\z)))";
    case Kind::line_end: return R"((?=\n|\z))";
    case Kind::boundary: break;
  }
  const std::string word = form_of(*node.set);
  return (node.negated ? "(?!" : "(?=") +
         ("(?<=" + word + ")(?!" + word + ")|(?<!" + word + ")(?=" + word + "))");
}

}  // namespace

Pcre2Oracle::Pcre2Oracle(const Tree& tree) : group_count_(tree.group_count) {
  const std::string form = form_of(tree.root);
  int error = 0;
  PCRE2_SIZE offset = 0;
  code_ = {
      pcre2_compile(reinterpret_cast<PCRE2_SPTR>(form.data()), form.size(),
                    PCRE2_UTF | PCRE2_NO_START_OPTIMIZE | PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR,
                    &error, &offset, nullptr),
      pcre2_code_free};
}

std::optional<std::vector<Span>> Pcre2Oracle::find(std::string_view text, std::size_t from) const {
  const std::shared_ptr<pcre2_match_data> data(pcre2_match_data_create(group_count_ + 1, nullptr),
                                               pcre2_match_data_free);
  const std::shared_ptr<pcre2_match_context> context(pcre2_match_context_create(nullptr),
                                                     pcre2_match_context_free);
  pcre2_set_match_limit(context.get(), 50'000);
  const int result = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), from, 0,
                                 data.get(), context.get());
  if (result < 0 && result != PCRE2_ERROR_NOMATCH) return std::nullopt;
  std::vector<Span> groups(result > 0 ? group_count_ + 1 : 0);
  const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(data.get());
  for (int group = 0; group < result; ++group, offsets += 2) {
    groups[group] = {static_cast<std::uint32_t>(offsets[0]), static_cast<std::uint32_t>(offsets[1])};
  }
  return groups;
}

std::string describe(std::span<const Span> groups) {
  std::string text;
  for (const Span group : groups) {
    text += group.matched() ? " " + std::to_string(group.begin) + "-" + std::to_string(group.end) : " -";
  }
  return text.empty() ? "none" : text.substr(1);
}

}  // namespace sluice::regex
