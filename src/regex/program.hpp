#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <deque>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "regex/byte_class.hpp"
#include "regex/match.hpp"
#include "regex/shortcut.hpp"
#include "regex/starts.hpp"
#include "regex/threading.hpp"
#include "regex/tree.hpp"
#include "regex/unicode_class.hpp"

namespace sluice::regex {

enum class Op : std::uint8_t {
  fail,
  match,
  /// Does nothing but set its mark.
  pass,
  /// Up to eight bytes, compared under a mask.
  literal,
  set,
  /// As many ASCII members as there are, within `count`, never given back.
  ascii_run,
  /// The same for any set.
  run,
  /// Loops over a set, from zero to `count.max` turns, that stop only where the next byte suits what follows.
  greedy,
  lazy,
  /// Tries `next`, then `other`, each only if the next byte suits it. At the head of a loop, `slot` is its
  /// number.
  split,
  /// Jumps by the next byte.
  dispatch,
  /// Jumps over a stretch of the program to `next` if its table can tell where that ends; otherwise goes to
  /// `other`. With a `slot`, it also takes the first of several ends, and notes it there if that fails.
  shortcut,
  /// Fails at the position in `slot`.
  unless_failed,
  /// Sets `slot` to the position until backtracking undoes it.
  save,
  /// Goes to `other` if the position is still the one in `slot`: a loop ends after an empty turn.
  leave_if_empty,
  /// Notes the backtracking stack's height in `slot`, and the position in the slot after it.
  enter,
  /// Drops the choices made since `enter`.
  commit,
  /// The same, and returns to where `enter` was.
  commit_and_return,
  /// Undoes all since `enter`, and fails: a negative look has matched.
  refute,
  /// Tries each number of characters in `count` backwards, but not past the position in `slot`, if it has
  /// one.
  step_back,
  /// Checks that a look-behind has come to where `enter` was.
  arrive,
  backreference,
  has_matched,
  next_is,
  previous_is,
  boundary,
  text_start,
  text_end,
  search_start,
  line_start,
  line_end,
};
inline constexpr std::size_t op_count = std::to_underlying(Op::line_end) + 1;

using Address = std::uint32_t;

struct Instruction {
  /// Slot 1 stands for none, since the match's end is set last.
  static constexpr std::uint32_t no_mark = 1;

  /// Set once the program is complete.
  Handler run = nullptr;
  Op op = Op::fail;
  /// Inverts a test.
  bool negated = false;
  Folding folding = Folding::none;
  /// Of the literal. That of a split or a loop is what `next` must start with, where that is known.
  std::uint8_t length = 0;
  /// A slot that takes the position before anything else happens: a capture that never needs undoing.
  std::uint32_t mark = 0;
  std::uint64_t bytes = 0;
  std::uint64_t mask = 0;
  /// What `next` and `other` stand for, once the program is complete.
  const Instruction* then = nullptr;
  const Instruction* otherwise = nullptr;
  Address next = 0;
  Address other = 0;
  std::uint32_t slot = 0;
  Bounds count = {};
  Characters set = {};
  /// The bytes that suit `next`.
  const ByteClass* guard = nullptr;
  /// For a split, the bytes that suit `other`. For a loop, those that its search for a stop passes over.
  const ByteClass* second = nullptr;
  const Shortcut* shortcut = nullptr;
  /// For a split in a long row of optional parts: by the next byte, how many instructions back the first one
  /// that may suit it is.
  const std::array<std::uint16_t, 256>* leaps = nullptr;

  void set_literal(std::string_view text) {
    length = static_cast<std::uint8_t>(text.copy(reinterpret_cast<char*>(&bytes), sizeof bytes));
    std::memset(&mask, 0xFF, length);
  }
  /// A split that heads no loop and sets no mark, so that passing over it changes nothing.
  [[nodiscard]] bool is_plain_split() const { return op == Op::split && slot == 0 && mark == no_mark; }
  [[nodiscard]] std::string_view literal() const { return {reinterpret_cast<const char*>(&bytes), length}; }
};

class Visits;
struct Program;

/// The machine that suits this processor. See `run`.
using MachineFunction = Verdict (*)(const Program*, std::string_view, const Window*, Budget*, Visits*);
MachineFunction best_machine();
/// That machine's function for an instruction.
Handler handler_for(Op op);

/// What the machine runs. Slots come in pairs: the whole match, each group, then scratch. Address 0 fails.
struct Program {
  static constexpr Address failure = 0;

  MachineFunction machine = best_machine();
  std::vector<Instruction> code;
  Address entry = failure;
  std::uint32_t group_count = 0;
  std::uint32_t slot_count = 0;
  /// Of the loops that Visits may remember.
  std::uint32_t loop_count = 0;
  Starts starts;

  std::vector<std::array<Address, 256>> dispatch_tables;
  std::deque<std::array<std::uint16_t, 256>> leap_tables;
  std::deque<Shortcut> shortcuts;
  std::deque<ByteClass> byte_classes;
  std::deque<LazyUnicodeClass> wide_classes;
};

/// Takes a simplified tree. The result points into itself, so it stays where it is.
std::unique_ptr<Program> compile(const Node& root, std::uint32_t group_count);

}  // namespace sluice::regex
