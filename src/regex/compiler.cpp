// Compiles a tree from its end to its start, so that each part knows which bytes may follow it.

#include <algorithm>
#include <span>
#include <utility>

#include "regex/program_builder.hpp"

namespace sluice::regex {
namespace {

using Kind = Node::Kind;

/// What the surroundings of a node allow.
struct Context {
  /// A match may avoid the node or pass it twice, so backtracking must undo its captures.
  bool undoes_captures = false;
  /// A match may pass the node twice, or refer to what it captured.
  bool repeats = false;
  /// Whether what follows succeeds or fails by the position alone, so that a loop may remember failures.
  bool remembers = true;
  /// Inside an atomic group or a look, where coming to the same place twice is not in vain.
  bool is_enclosed = false;
  bool has_shortcut = false;
  /// In an absence, the slot that holds its start, past which its look-behind must not reach.
  std::uint32_t floor = 0;
};

/// Whether a Shortcut may stand in for the node. A loop over most characters is better scanned in blocks.
bool suits_shortcut(const Node& node) {
  if (node.is_repeated_set()) return node.child().set->wide() == CharSet::Wide::none;
  return node.kind != Kind::line_start && node.kind != Kind::text_start && !node.contains(Kind::capture) &&
         !node.contains(Kind::absence);
}

/// How many of the last parts one Shortcut may stand in for. Literals at its ends are quicker by themselves.
std::size_t shortcut_length(std::span<const Node> parts) {
  constexpr std::size_t most_parts = 64;
  if (parts.back().kind == Kind::literal) return 0;
  std::size_t length = 0;
  bool has_choices = false;
  for (std::size_t count = 1; count <= std::min(parts.size(), most_parts); ++count) {
    const Node& part = parts[parts.size() - count];
    if (!suits_shortcut(part)) break;
    if (part.kind != Kind::literal) length = count;
    has_choices = has_choices || part.kind == Kind::alternation ||
                  (part.kind == Kind::repeat && !part.is_repeated_set());
  }
  return has_choices ? length : 0;
}

constexpr Address fewest_in_shortcut = 14;

class Compiler {
 public:
  explicit Compiler(std::uint32_t group_count) : builder_(group_count) {}

  std::unique_ptr<Program> finish(const Node& root) {
    const bool has_references = root.reads_groups();
    const Address match = builder_.add({.op = Op::match}, any_start());
    builder_.program().entry =
        emit(root, match,
             {.undoes_captures = has_references, .repeats = has_references, .remembers = !has_references});
    plan_starts(root, builder_);
    return builder_.finish();
  }

 private:
  Address emit(const Node& node, Address next, Context context) {
    return sequence(node.kind == Kind::sequence ? std::span(node.children) : std::span(&node, 1), next,
                    context);
  }

  Address sequence(std::span<const Node> parts, Address next, Context context) {
    while (!parts.empty()) {
      const std::size_t covered = context.has_shortcut ? 0 : shortcut_length(parts);
      const std::size_t start = parts.size() - std::max<std::size_t>(covered, 1);
      Context inner = context;
      inner.has_shortcut = context.has_shortcut || covered > 0;
      if (covered > 0 && context.remembers) next = step(Op::pass, 0, next);
      const Address first = builder_.next_address();
      const Address exit = next;
      for (; parts.size() > start; parts = parts.first(parts.size() - 1))
        next = part(parts.back(), next, inner);
      const bool is_worthwhile = builder_.next_address() >= first + fewest_in_shortcut && next != exit;
      if (covered > 0 && is_worthwhile) next = builder_.shortcut(first, next, exit, context.remembers);
    }
    return next;
  }

  Address part(const Node& node, Address next, Context context) {
    switch (node.kind) {
      case Kind::sequence: return emit(node, next, context);
      case Kind::absence: {
        context.floor = builder_.new_slot_pair();
        context.remembers = false;
        return step(Op::save, context.floor, emit(node.child(), next, context));
      }
      case Kind::alternation: return alternation(node, next, context);
      case Kind::repeat:
        return node.is_repeated_set() ? repeated_set(node, next, context)
                                      : repeated_group(node, next, context);
      case Kind::capture: return capture(node, next, context);
      case Kind::atomic:
      case Kind::look_ahead:
      case Kind::look_behind:
        return node.kind != Kind::atomic && node.child().is_one_character() ? peek(node, next)
                                                                            : enclosed(node, next, context);
      default: return leaf(node, next);
    }
  }

  // The functions that recurse leave the building of instructions to others, to keep their frames small.

  [[gnu::noinline]] Address leaf(const Node& node, Address next) {
    const ByteSet follows = builder_.suits(next);
    switch (node.kind) {
      case Kind::literal: return literal(node.text, next);
      case Kind::set:
        return builder_.add({.op = Op::set, .next = next, .set = builder_.characters(*node.set)},
                            first_bytes(node));
      case Kind::backreference:
        if (node.group > builder_.program().group_count) return Program::failure;
        return builder_.add(
            {.op = Op::backreference, .folding = node.folding, .next = next, .slot = 2 * node.group},
            any_start());
      case Kind::has_matched:
        return node.group > builder_.program().group_count ? Program::failure
                                                           : step(Op::has_matched, 2 * node.group, next);
      case Kind::boundary:
        return builder_.add({.op = Op::boundary,
                             .negated = node.negated,
                             .next = next,
                             .set = builder_.characters(*node.set)},
                            follows);
      case Kind::text_end:
        return builder_.add({.op = Op::text_end, .next = next}, follows & only(end_of_text));
      case Kind::line_end:
        return builder_.add({.op = Op::line_end, .next = next}, follows & only(end_of_text).set('\n'));
      case Kind::text_start: return step(Op::text_start, 0, next);
      case Kind::search_start: return step(Op::search_start, 0, next);
      default: return step(Op::line_start, 0, next);
    }
  }

  /// An instruction that takes no text.
  [[gnu::noinline]] Address step(Op op, std::uint32_t slot, Address next) {
    return builder_.add({.op = op, .next = next, .slot = slot}, builder_.suits(next));
  }

  /// One that is reached whatever the next byte is, since reaching it settles which choices remain.
  [[gnu::noinline]] Address barrier(Op op, std::uint32_t slot, Address next, Bounds count = {}) {
    return builder_.add({.op = op, .next = next, .slot = slot, .count = count}, any_start());
  }

  [[gnu::noinline]] Address either(Address first, Address second) { return builder_.choice({first, second}); }

  Address literal(std::string_view text, Address next) {
    constexpr std::size_t word = sizeof(Instruction::bytes);
    while (!text.empty()) {
      const std::size_t length = (text.size() - 1) % word + 1;
      const std::string_view last = text.substr(text.size() - length);
      Instruction instruction{.op = Op::literal, .next = next};
      instruction.set_literal(last);
      next = builder_.add(instruction, only(last[0]));
      text.remove_suffix(length);
    }
    return next;
  }

  /// A group's start means nothing without its end, so it needs undoing only where the group may have matched
  /// before.
  Address capture(const Node& node, Address next, Context context) {
    const Address end = save(2 * node.group + 1, next, context.undoes_captures);
    return save(2 * node.group, emit(node.child(), end, context), context.repeats);
  }

  Address save(std::uint32_t slot, Address next, bool is_undone) {
    return is_undone ? step(Op::save, slot, next) : builder_.marking(slot, next);
  }

  Address alternation(const Node& node, Address next, Context context) {
    context.undoes_captures = true;
    std::vector<Address> branches;
    branches.reserve(node.children.size());
    for (const Node& branch : node.children) branches.push_back(emit(branch, next, context));
    return builder_.choice(branches);
  }

  Address run(const CharSet& set, Bounds count, Address next) {
    const Op op = set.wide() == CharSet::Wide::none ? Op::ascii_run : Op::run;
    return builder_.add({.op = count.min == 1 && count.max == 1 ? Op::set : op,
                         .next = next,
                         .count = count,
                         .set = builder_.characters(set)},
                        count.min > 0 ? first_bytes(set) : first_bytes(set) | builder_.suits(next));
  }

  [[gnu::noinline]] Address repeated_set(const Node& node, Address next, Context context) {
    const CharSet& set = *node.child().set;
    const auto [min, max] = node.count;
    const ByteSet follows = builder_.suits(next);
    // Where no member can also start what follows, only the whole run can succeed.
    if (node.greed == Greed::possessive || min == max || (first_bytes(set) & follows).none()) {
      return run(set, node.count, next);
    }

    const bool is_lazy = node.greed == Greed::lazy;
    const ByteSet wide_bytes = ByteSet().set() << 0x80;
    const ByteSet surely_members =
        set.wide() == CharSet::Wide::all ? first_bytes(set) | wide_bytes : first_bytes(set) & ~wide_bytes;
    Instruction instruction{.op = is_lazy ? Op::lazy : Op::greedy,
                            .next = next,
                            .slot = context.remembers && max == unbounded ? builder_.new_slot_pair() : 0,
                            .count = {0, max == unbounded ? max : max - min},
                            .set = builder_.characters(set),
                            .guard = builder_.byte_class(follows),
                            .second = builder_.byte_class(is_lazy ? surely_members & ~follows : ~follows)};
    instruction.set_literal(builder_.lead(next));
    const Address loop = builder_.add(instruction, first_bytes(set) | follows);
    return min == 0 ? loop : run(set, {min, min}, loop);
  }

  Address repeated_group(const Node& node, Address next, Context context) {
    context.undoes_captures = true;
    context.repeats = context.repeats || node.count.max > 1;
    std::uint32_t required = node.count.min;
    Address rest = next;
    if (node.count.max == unbounded) {
      const bool enters_body = required > 0;
      required -= enters_body ? 1 : 0;
      rest = loop(node, next, context, enters_body);
    } else {
      for (std::uint32_t turn = required; turn < node.count.max; ++turn) {
        const Address body = emit(node.child(), rest, context);
        rest = node.greed == Greed::lazy ? either(next, body) : either(body, next);
      }
    }
    for (; required > 0; --required) rest = emit(node.child(), rest, context);
    return rest;
  }

  Address loop(const Node& node, Address next, Context context, bool enters_body) {
    const Address head = loop_head(node.child(), next);
    Address body = 0;
    if (node.child().width.min > 0) {
      body = emit(node.child(), head, context);
    } else {
      context.remembers = false;
      const std::uint32_t slot = builder_.new_slot_pair();
      body = step(Op::save, slot, emit(node.child(), leave_if_empty(slot, head, next), context));
    }
    node.greed == Greed::lazy ? close_loop(head, next, body, context) : close_loop(head, body, next, context);
    return enters_body ? body : head;
  }

  [[gnu::noinline]] Address loop_head(const Node& body, Address next) {
    return builder_.add({}, first_bytes(body) | builder_.suits(next));
  }

  [[gnu::noinline]] Address leave_if_empty(std::uint32_t slot, Address head, Address exit) {
    return builder_.add({.op = Op::leave_if_empty, .next = head, .other = exit, .slot = slot},
                        builder_.suits(head));
  }

  [[gnu::noinline]] void close_loop(Address head, Address first, Address second, Context context) {
    Instruction split = builder_.split(first, second);
    if (context.remembers && !context.is_enclosed) split.slot = ++builder_.program().loop_count;
    builder_.replace(head, split);
  }

  /// A look at one character.
  [[gnu::noinline]] Address peek(const Node& node, Address next) {
    const CharSet set = node.child().as_set();
    const bool ahead = node.kind == Kind::look_ahead;
    ByteSet suits = builder_.suits(next);
    if (ahead) suits &= node.negated ? first_bytes(~set).set(end_of_text) : first_bytes(set);
    return builder_.add({.op = ahead ? Op::next_is : Op::previous_is,
                         .negated = node.negated,
                         .next = next,
                         .set = builder_.characters(set)},
                        suits);
  }

  Address enclosed(const Node& node, Address next, Context context) {
    const std::uint32_t slot = builder_.new_slot_pair();
    const Op closer = node.kind == Kind::atomic ? Op::commit : Op::commit_and_return;
    context.undoes_captures = context.undoes_captures || node.negated;
    context.is_enclosed = true;
    Address body = barrier(node.negated ? Op::refute : closer, slot, next);
    if (node.kind == Kind::look_behind) {
      context.remembers = false;
      const std::uint32_t floor = std::exchange(context.floor, 0);
      body = emit(node.child(), barrier(Op::arrive, slot, body), context);
      body = barrier(Op::step_back, floor, body, node.child().width);
    } else {
      body = emit(node.child(), body, context);
    }
    if (node.negated) body = either(body, next);
    return enter(slot, body, node.kind == Kind::atomic ? body : next);
  }

  /// A look leaves the position where it was, so the next byte must also suit what comes `after` it.
  [[gnu::noinline]] Address enter(std::uint32_t slot, Address body, Address after) {
    return builder_.add({.op = Op::enter, .next = body, .slot = slot},
                        builder_.suits(body) & builder_.suits(after));
  }

  ProgramBuilder builder_;
};

}  // namespace

std::unique_ptr<Program> compile(const Node& root, std::uint32_t group_count) {
  return Compiler(group_count).finish(root);
}

}  // namespace sluice::regex
