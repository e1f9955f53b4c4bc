#include "regex/tree.hpp"

#include <algorithm>
#include <utility>

#include "document/utf8.hpp"

namespace sluice::regex {
namespace {

std::uint32_t saturated(std::uint64_t number) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, unbounded));
}

std::uint32_t sum(std::uint64_t left, std::uint64_t right) { return saturated(left + right); }
std::uint32_t product(std::uint64_t left, std::uint64_t right) { return saturated(left * right); }

Bounds width_of(const Node& node) {
  Bounds width;
  switch (node.kind) {
    case Node::Kind::sequence:
    case Node::Kind::capture:
    case Node::Kind::atomic:
    case Node::Kind::absence:
      for (const Node& part : node.children)
        width = {sum(width.min, part.width.min), sum(width.max, part.width.max)};
      return width;
    case Node::Kind::alternation:
      width.min = unbounded;
      for (const Node& branch : node.children) {
        width = {std::min(width.min, branch.width.min), std::max(width.max, branch.width.max)};
      }
      return width;
    case Node::Kind::literal:
      width.min = saturated(node.text.size() - std::ranges::count_if(node.text, utf8::is_continuation));
      return {width.min, width.min};
    case Node::Kind::set: return {1, 1};
    case Node::Kind::repeat:
      return {product(node.count.min, node.child().width.min),
              product(node.count.max, node.child().width.max)};
    case Node::Kind::backreference: return {0, unbounded};
    default: return width;
  }
}

}  // namespace

CharSet Node::as_set() const {
  if (kind == Kind::set) return *set;
  return CharSet::range(static_cast<char32_t>(text[0]), static_cast<char32_t>(text[0]));
}

void Node::measure() {
  width = width_of(*this);
  height = 0;
  size = 1 + saturated(text.size() / 8);
  for (const Node& part : children) {
    height = std::max(height, part.height + 1);
    size = sum(size, part.size);
    kinds_below |= part.kinds_below | bit(part.kind);
  }
  if (kind == Kind::repeat && !child().is_one_character()) {
    size = product(size, std::max(count.max == unbounded ? sum(count.min, 1) : count.max, 1U));
  }
}

Node literal_node(std::string text) {
  Node node{.kind = Node::Kind::literal, .text = std::move(text)};
  node.measure();
  return node;
}

Node set_node(CharSet set) {
  return {.kind = Node::Kind::set, .width = {1, 1}, .set = std::make_shared<const CharSet>(std::move(set))};
}

Node list_node(Node::Kind kind, std::vector<Node> children) {
  if (children.size() == 1) return std::move(children.front());
  Node node{.kind = kind};
  if (!children.empty()) {
    node.offset = children.front().offset;
    node.end_offset = children.back().end_offset;
  }
  node.children = std::move(children);
  node.measure();
  return node;
}

void wrap(Node& node, Node&& parent) {
  parent.offset = node.offset;
  parent.children.push_back(std::move(node));
  parent.measure();
  node = std::move(parent);
}

void append_steps(const Node& node, std::vector<const Node*>& steps) {
  if (node.kind != Node::Kind::sequence && node.kind != Node::Kind::capture) return steps.push_back(&node);
  for (const Node& part : node.children) append_steps(part, steps);
}

}  // namespace sluice::regex
