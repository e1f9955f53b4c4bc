#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "regex/char_set.hpp"
#include "regex/syntax.hpp"

namespace sluice::regex {

inline constexpr std::uint32_t unbounded = UINT32_MAX;

struct Bounds {
  std::uint32_t min = 0;
  std::uint32_t max = 0;
};

/// The letters whose case does not count.
enum class Folding : std::uint8_t { none, ascii, unicode };

enum class Greed : std::uint8_t { greedy, lazy, possessive };

/// A pattern with no dialect left in it: flags and shorthands are spelled out.
struct Node {
  enum class Kind : std::uint8_t {
    sequence,
    alternation,
    literal,
    set,
    repeat,
    capture,
    atomic,
    look_ahead,
    look_behind,
    /// Holds a loop that takes text until its look-behind, which sees only that text, finds what must be
    /// absent.
    absence,
    backreference,
    /// The condition that a group has matched.
    has_matched,
    text_start,
    text_end,
    search_start,
    /// At the start of the text, or after a newline that does not end it.
    line_start,
    /// At the end of the text, or before a newline.
    line_end,
    /// Between a member of the set and anything else.
    boundary,
  };

  Kind kind = Kind::sequence;
  Greed greed = Greed::greedy;
  /// Of a look or a boundary.
  bool negated = false;
  /// Of a backreference.
  Folding folding = Folding::none;
  std::uint32_t group = 0;
  Bounds count = {};
  /// The bytes of the pattern that it came from.
  std::uint32_t offset = 0;
  std::uint32_t end_offset = 0;

  /// The characters that a match takes.
  Bounds width = {};
  std::uint32_t height = 0;
  std::uint32_t kinds_below = 0;
  /// About how many instructions it becomes, with counted groups written out.
  std::uint32_t size = 1;

  std::string text = {};
  std::shared_ptr<const CharSet> set = {};
  std::vector<Node> children = {};

  [[nodiscard]] const Node& child() const { return children.front(); }
  [[nodiscard]] bool is_repeated_set() const { return kind == Kind::repeat && child().kind == Kind::set; }
  /// Whether it always takes exactly one character, which as_set() then describes.
  [[nodiscard]] bool is_one_character() const {
    return kind == Kind::set || (kind == Kind::literal && text.size() == 1);
  }
  [[nodiscard]] CharSet as_set() const;
  [[nodiscard]] bool contains(Kind wanted) const {
    return (kinds_below & bit(wanted)) != 0 || kind == wanted;
  }
  [[nodiscard]] bool reads_groups() const {
    return contains(Kind::backreference) || contains(Kind::has_matched);
  }
  static std::uint32_t bit(Kind kind) { return 1U << static_cast<unsigned>(kind); }

  /// Works out width, height, size and the kinds below from the children's.
  void measure();
};

Node literal_node(std::string text);
Node set_node(CharSet set);
/// A sequence or an alternation; a lone child stands for itself.
Node list_node(Node::Kind kind, std::vector<Node> children);
/// Makes `node` the only child of `parent`, and puts the parent in its place.
void wrap(Node& node, Node&& parent);

/// Appends the parts that a match of `node` passes through in turn, looking inside sequences and captures.
void append_steps(const Node& node, std::vector<const Node*>& steps);

struct Tree {
  Node root;
  std::uint32_t group_count = 0;
  std::vector<NamedGroup> named_groups;
};

}  // namespace sluice::regex
