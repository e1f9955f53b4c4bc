#include "regex/analysis.hpp"

#include <algorithm>
#include <utility>

#include "regex/machine.hpp"
#include "regex/parser.hpp"
#include "regex/simplify.hpp"

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

std::unique_ptr<Program> compile_sequence(std::vector<Node> parts, std::uint32_t group_count) {
  Node root = list_node(Kind::sequence, std::move(parts));
  simplify(root);
  return compile(root, group_count);
}

/// Appends a short text that `node` is likely to match. Variants differ in their choices.
void append_sample(const Node& node, std::size_t variant, std::string& out) {
  constexpr std::size_t longest_sample = 64;
  if (out.size() > longest_sample) return;
  if (node.kind == Kind::literal) {
    out += node.text;
  } else if (node.kind == Kind::set) {
    constexpr std::string_view favourites = "a1 A.,-/:_=\"\t\n";
    for (std::size_t index = 0; index < favourites.size() + 128; ++index) {
      const std::size_t byte = index < favourites.size() ? favourites[(index + variant) % favourites.size()]
                                                         : index - favourites.size();
      if (node.set->ascii()[byte]) return out.push_back(static_cast<char>(byte));
    }
  } else if (node.kind == Kind::alternation) {
    // Logs do not hold dozens of something as intricate as an IPv6 address with nothing in between.
    constexpr std::uint32_t intricate = 200;
    std::size_t branch = variant % node.children.size();
    while (branch + 1 < node.children.size() && node.children[branch].size > intricate) ++branch;
    append_sample(node.children[branch], variant / 2, out);
  } else if (node.kind == Kind::repeat) {
    const std::size_t turns = std::clamp<std::size_t>(variant % 3, node.count.min, node.count.max);
    for (std::size_t turn = 0; turn < std::min(turns, longest_sample); ++turn)
      append_sample(node.child(), variant, out);
  } else if (node.kind != Kind::look_ahead && node.kind != Kind::look_behind) {
    for (const Node& part : node.children) append_sample(part, variant, out);
  }
}

[[gnu::noinline]] bool explodes(const Node& loop, std::uint32_t group_count) {
  constexpr std::size_t variants = 12;
  constexpr std::size_t turns = 24;
  constexpr std::size_t tolerable_steps = 2'000'000;

  // A reference to a group that never matches fails every way through the loop, and keeps the engine from
  // remembering its failures.
  const auto program =
      compile_sequence({loop, {.kind = Kind::backreference, .group = group_count + 1}}, group_count + 1);
  for (std::size_t variant = 0; variant < variants; ++variant) {
    std::string sample;
    append_sample(loop.child(), variant, sample);
    std::string text;
    for (std::size_t turn = 0; turn < turns; ++turn) text += sample;
    Budget budget{tolerable_steps};
    if (run(*program, text, {.last_start = 0}, budget) == Verdict::out_of_budget) return true;
  }
  return false;
}

bool may_fail(const Node& node) {
  if (node.kind == Kind::repeat) return node.count.min > 0 && may_fail(node.child());
  if (node.kind == Kind::alternation) return std::ranges::all_of(node.children, may_fail);
  if (node.kind == Kind::sequence || node.kind == Kind::capture)
    return std::ranges::any_of(node.children, may_fail);
  return true;
}

/// A loop is tried again only when something after it fails, and never once an atomic group has closed over
/// it.
void collect_explosive(const Node& node, bool rest_may_fail, std::uint32_t group_count,
                       std::vector<Span>& found) {
  const bool is_possessive = node.kind == Kind::repeat && node.greed == Greed::possessive;
  if (is_possessive || node.kind == Kind::atomic || node.kind == Kind::look_ahead) rest_may_fail = false;
  const bool is_loop =
      node.kind == Kind::repeat && node.count.max == unbounded && !node.child().is_one_character();
  if (is_loop && rest_may_fail && explodes(node, group_count))
    return found.push_back({node.offset, node.end_offset});

  for (auto part = node.children.rbegin(); part != node.children.rend(); ++part) {
    collect_explosive(*part, rest_may_fail, group_count, found);
    rest_may_fail = rest_may_fail || (node.kind == Kind::sequence && may_fail(*part));
  }
}

}  // namespace

std::optional<Progress> furthest_progress(const Regex& regex, std::string_view text, Budget& budget) {
  const Tree tree = parse(regex.pattern(), regex.syntax());
  std::vector<const Node*> steps;
  append_steps(tree.root, steps);

  // If some number of steps matches, so does any smaller number. A group around each step shows where it lay.
  std::vector<Span> taken;
  for (std::size_t failing = steps.size() + 1; taken.size() + 1 < failing;) {
    const std::size_t count = (taken.size() + failing) / 2;
    std::vector<Node> parts;
    std::uint32_t group = tree.group_count;
    for (const Node* step : std::span(steps).first(count)) {
      wrap(parts.emplace_back(*step), {.kind = Kind::capture, .group = ++group});
    }
    const std::unique_ptr<Program> program = compile_sequence(std::move(parts), group);
    const Match match = match_of(*program, run(*program, text, {}, budget));
    if (match.out_of_budget()) return std::nullopt;
    if (match) {
      taken.assign(match.groups.begin() + tree.group_count + 1, match.groups.end());
    } else {
      failing = count;
    }
  }
  if (taken.size() == steps.size()) return std::nullopt;

  const Node& failed = *steps[taken.size()];
  Progress progress{{}, {failed.offset, failed.end_offset}};
  for (std::size_t index = 0; index < taken.size(); ++index) {
    progress.reached.push_back({steps[index]->offset, taken[index].begin});
  }
  progress.reached.push_back({failed.offset, taken.empty() ? 0 : taken.back().end});
  return progress;
}

std::vector<Span> explosive_loops(const Regex& regex) {
  const Tree tree = parse(regex.pattern(), regex.syntax());
  std::vector<Span> found;
  collect_explosive(tree.root, false, tree.group_count, found);
  std::ranges::reverse(found);
  return found;
}

}  // namespace sluice::regex
