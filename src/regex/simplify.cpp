#include "regex/simplify.hpp"

#include <utility>

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

/// Folds `next` into the part before it, if the two can be one.
bool merge(Kind list, Node& previous, const Node& next) {
  if (list == Kind::sequence && previous.kind == Kind::literal && next.kind == Kind::literal) {
    previous.text += next.text;
    previous.width = {previous.width.min + next.width.min, previous.width.max + next.width.max};
    return true;
  }
  if (list != Kind::alternation || !previous.is_one_character() || !next.is_one_character()) return false;
  CharSet either = previous.as_set();
  const CharSet other = next.as_set();
  if (either.wide() == CharSet::Wide::some && other.wide() == CharSet::Wide::some) return false;
  previous = set_node(either |= other);
  return true;
}

[[gnu::noinline]] void simplify_list(Node& list) {
  std::vector<Node> parts;
  parts.reserve(list.children.size());
  const auto append = [&](Node& part) {
    if (parts.empty() || !merge(list.kind, parts.back(), part)) parts.push_back(std::move(part));
  };
  for (Node& part : list.children) {
    if (part.kind != list.kind) {
      append(part);
      continue;
    }
    for (Node& inner : part.children) append(inner);
  }
  list = list_node(list.kind, std::move(parts));
}

void replace_by_child(Node& node) {
  Node child = std::move(node.children.front());
  node = std::move(child);
}

bool is_greedy_loop_of_set(const Node& node) {
  return node.is_repeated_set() && node.greed == Greed::greedy && node.count.min <= 1 &&
         node.count.max == unbounded;
}

[[gnu::noinline]] void simplify_repeat(Node& repeat) {
  Node& body = repeat.children.front();
  if (body.is_one_character()) {
    if (body.kind == Kind::literal) body = set_node(body.as_set());
  } else if (repeat.greed == Greed::possessive) {
    repeat.greed = Greed::greedy;
    wrap(repeat, {.kind = Kind::atomic});
  } else if (repeat.count.min == 1 && repeat.count.max == 1) {
    replace_by_child(repeat);
  } else if (repeat.greed == Greed::greedy && repeat.count.max > 0 && is_greedy_loop_of_set(body)) {
    // (?:x*)+ and its kin try the same lengths in the same order as one loop.
    body.count.min *= repeat.count.min;
    body.measure();
    replace_by_child(repeat);
  }
}

}  // namespace

void simplify(Node& node) {
  for (Node& part : node.children) simplify(part);
  if (node.kind == Kind::sequence || node.kind == Kind::alternation) {
    simplify_list(node);
  } else if (node.kind == Kind::repeat) {
    simplify_repeat(node);
  } else if (node.kind == Kind::atomic && node.child().is_repeated_set() &&
             node.child().greed != Greed::lazy) {
    replace_by_child(node);
    node.greed = Greed::possessive;
  }
}

}  // namespace sluice::regex
