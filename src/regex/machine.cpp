#include "regex/machine.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "document/ascii.hpp"
#include "regex/memories.hpp"
#include "regex/subject.hpp"

namespace sluice::regex {
namespace {

constexpr std::size_t bytes_per_step = 16;

/// A choice to come back to, or a slot to restore.
struct Frame {
  static constexpr Address restores = Program::failure;

  Address address;
  /// Where the choice was made, or the slot's old value.
  std::uint32_t at;
  /// For a loop, the first and last places at which it may stop. The first is also the slot to restore.
  std::uint32_t low;
  std::uint32_t high;
};

struct Scratch {
  static constexpr std::size_t usual_frames = 1U << 10U;
  static constexpr std::size_t most_kept_frames = 1U << 16U;
  static constexpr std::size_t most_frames = 1U << 23U;

  std::vector<Span> slot_pairs;
  LongRuns long_runs;
  std::vector<Frame> frames = std::vector<Frame>(usual_frames);
};

class Machine {
 public:
  Machine(const Program& program, std::string_view text, const Window& window, std::size_t steps,
          Scratch& scratch, Visits* visits)
      : program_(program),
        code_(program.code.data()),
        subject_{text},
        window_(window),
        scratch_(scratch),
        visits_(visits),
        slots_(reinterpret_cast<std::uint32_t*>(scratch.slot_pairs.data())),
        top_(scratch.frames.data()),
        ceiling_(top_ + scratch.frames.size()),
        steps_(static_cast<std::ptrdiff_t>(std::min<std::size_t>(steps, PTRDIFF_MAX))) {}

  Verdict search(std::size_t start) {
    const Starts& starts = program_.starts;
    const std::size_t last = std::min(window_.last_start, size());
    for (bool is_first = true; start <= last; is_first = false) {
      if (attempt(start)) return Verdict::match;
      if (steps_ < 0) return Verdict::out_of_budget;
      if (start == last || starts.anchor == Starts::Anchor::first_only) break;
      if (starts.leading_loop.bytes != nullptr) start = subject_.run_end(starts.leading_loop, start, size());
      start = starts.first_viable(subject_.text, start + 1, last);
      // Most texts match at the first place tried, and are spared this check.
      if (is_first && start <= last && !starts.finds_literals(subject_.text, start)) break;
    }
    return Verdict::no_match;
  }

  [[nodiscard]] std::size_t steps_left() const {
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(steps_, 0));
  }

 private:
  [[nodiscard]] std::size_t size() const { return subject_.text.size(); }
  void charge(std::size_t bytes) { steps_ -= static_cast<std::ptrdiff_t>(bytes / bytes_per_step); }
  void set_slot(std::size_t slot, std::size_t value) { slots_[slot] = static_cast<std::uint32_t>(value); }

  bool attempt(std::size_t start) {
    at_ = start;
    const Instruction* instruction = code_ + program_.entry;
    while (--steps_ >= 0) {
      set_slot(instruction->mark, at_);
      if (instruction->op == Op::match && (!window_.must_reach_end || at_ == size())) {
        set_slot(0, start);
        set_slot(1, at_);
        return true;
      }
      Address next = execute(*instruction);
      while (next == Program::failure) {
        if (top_ == scratch_.frames.data()) return false;
        next = resume(*--top_);
      }
      instruction = code_ + next;
    }
    return false;
  }

  static Address proceed_if(bool passes, const Instruction& instruction) {
    return passes ? instruction.next : Program::failure;
  }

  Address advance_if(bool passes, std::size_t end, const Instruction& instruction) {
    at_ = end;
    return proceed_if(passes, instruction);
  }

  /// Returns where to go next. After a failure, the position means nothing.
  [[gnu::always_inline]] Address execute(const Instruction& it) {
    switch (it.op) {
      case Op::fail:
      case Op::match: return Program::failure;
      case Op::pass: return it.next;
      case Op::literal: return advance_if(subject_.has_literal(it, at_), at_ + it.length, it);
      case Op::set: {
        const std::size_t length = subject_.member_at(it.set, at_);
        if (length == 0) return Program::failure;
        at_ += length;
        return it.next;
      }
      case Op::ascii_run: {
        const std::size_t most = std::min<std::size_t>(it.count.max, LongRuns::shortest);
        std::size_t end = it.set.bytes->skip(subject_.text, at_, std::min(size(), at_ + most));
        if (end - at_ == LongRuns::shortest) [[unlikely]] {
          end = loop_end(it, size());
        }
        return advance_if(end - at_ >= it.count.min, end, it);
      }
      case Op::run: {
        const std::size_t end = loop_end(it, size());
        return advance_if(subject_.holds_characters(at_, end, it.count.min), end, it);
      }
      case Op::greedy: return enter_greedy(it);
      case Op::lazy: return enter_lazy(it);
      case Op::split: {
        if (visits_ != nullptr && !visits_->is_first(it.slot, at_)) return Program::failure;
        const unsigned char byte = subject_.peek(at_);
        if (!it.guard->contains(byte)) return it.second->contains(byte) ? it.other : Program::failure;
        if (it.second->contains(byte)) push(address_of(it), at_);
        return it.next;
      }
      case Op::dispatch: return program_.dispatch_tables[it.slot][subject_.peek(at_)];
      case Op::shortcut: return take_shortcut(it);
      case Op::save:
        push(Frame::restores, slots_[it.slot], it.slot);
        set_slot(it.slot, at_);
        return it.next;
      case Op::leave_if_empty: return slots_[it.slot] == at_ ? it.other : it.next;
      case Op::enter:
        set_slot(it.slot, top_ - scratch_.frames.data());
        set_slot(it.slot + 1, at_);
        return it.next;
      case Op::commit_and_return: at_ = slots_[it.slot + 1]; [[fallthrough]];
      case Op::commit: drop_choices(it); return it.next;
      case Op::refute: drop_choices(it); return Program::failure;
      case Op::step_back: return step_back(it, at_, 0);
      case Op::arrive: return proceed_if(slots_[it.slot + 1] == at_, it);
      case Op::backreference: return backreference(it);
      case Op::has_matched: return proceed_if(slots_[it.slot + 1] != Span::unset, it);
      case Op::next_is: return proceed_if((subject_.member_at(it.set, at_) != 0) != it.negated, it);
      case Op::previous_is: return proceed_if(subject_.member_before(it.set, at_) != it.negated, it);
      case Op::boundary: {
        const bool is_boundary =
            subject_.member_before(it.set, at_) != (subject_.member_at(it.set, at_) != 0);
        return proceed_if(is_boundary != it.negated, it);
      }
      case Op::text_start: return proceed_if(at_ == 0, it);
      case Op::text_end: return proceed_if(at_ == size(), it);
      case Op::search_start: return proceed_if(at_ == window_.previous_end, it);
      case Op::line_start:
        return proceed_if(at_ == 0 || (subject_.text[at_ - 1] == '\n' && at_ < size()), it);
      case Op::line_end: return proceed_if(at_ == size() || subject_.text[at_] == '\n', it);
    }
    __builtin_unreachable();
  }

  [[gnu::always_inline]] Address resume(Frame frame) {
    const Instruction& it = code_[frame.address];
    at_ = frame.at;
    if (it.op == Op::split) return it.other;
    if (it.op == Op::greedy) return give_back(it, frame.at, frame.low, frame.high);
    if (it.op == Op::lazy) return take_more(it, frame.low, frame.high, true);
    if (it.op == Op::step_back) return step_back(it, frame.at, frame.low, true);
    slots_[frame.low] = frame.at;
    return Program::failure;
  }

  [[nodiscard]] Address address_of(const Instruction& it) const { return static_cast<Address>(&it - code_); }

  void push(Address address, std::size_t at, std::size_t low = 0, std::size_t high = 0) {
    if (top_ == ceiling_) [[unlikely]] {
      const std::size_t height = scratch_.frames.size();
      if (height >= Scratch::most_frames) {
        steps_ = -1;
        return;
      }
      scratch_.frames.resize(2 * height);
      top_ = scratch_.frames.data() + height;
      ceiling_ = top_ + height;
    }
    *top_++ = {address, static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(low),
               static_cast<std::uint32_t>(high)};
  }

  Address take_shortcut(const Instruction& it) {
    std::size_t bytes_read = 0;
    const std::size_t end = it.shortcut->find_end(subject_.text, at_, bytes_read);
    charge(bytes_read * (bytes_per_step / 2));
    if (end == Shortcut::undecided) return it.other;
    return advance_if(end != Shortcut::no_end, end, it);
  }

  void drop_choices(const Instruction& it) {
    Frame* const entered = scratch_.frames.data() + slots_[it.slot];
    steps_ -= top_ - entered;
    top_ = std::remove_if(entered, top_, [](const Frame& frame) { return frame.address != Frame::restores; });
  }

  std::size_t loop_end(const Instruction& it, std::size_t limit) {
    const bool is_counted = it.count.max != unbounded;
    std::size_t end = is_counted ? subject_.counted_run_end(it.set, at_, it.count.max)
                                 : subject_.run_end(it.set, at_, std::min(limit, at_ + LongRuns::shortest));
    std::size_t scanned = end - at_;
    if (!is_counted && scanned == LongRuns::shortest) [[unlikely]] {
      end = std::min(limit, scratch_.long_runs.end(subject_, it.set, at_, scanned));
    }
    charge(scanned * (is_counted || it.set.wide != nullptr ? bytes_per_step / 4 : 1));
    return end;
  }

  // A loop with a slot remembers the last stretch of text in which it found nowhere to stop, and never
  // searches that again. This keeps a row of `.*?` linear.

  [[nodiscard]] Span known_failures(const Instruction& loop) const {
    if (loop.slot == 0 || slots_[loop.slot + 1] < at_) return {};
    return {slots_[loop.slot], slots_[loop.slot + 1]};
  }

  Address exhausted(const Instruction& loop, std::size_t low, std::size_t high) {
    if (loop.slot != 0) {
      set_slot(loop.slot, low);
      set_slot(loop.slot + 1, high);
    }
    return Program::failure;
  }

  [[gnu::always_inline]] Address enter_greedy(const Instruction& loop) {
    const Span known = known_failures(loop);
    if (at_ >= known.begin) return Program::failure;
    const std::size_t end = loop_end(loop, std::min<std::size_t>(size(), known.begin));
    if (end == known.begin) return give_back(loop, end, at_, known.end);
    if (!loop.guard->contains(subject_.peek(end))) return give_back(loop, end, at_, end);
    push(address_of(loop), end, at_, end);
    at_ = end;
    return loop.next;
  }

  /// Goes to the last suitable place before `tried`.
  Address give_back(const Instruction& loop, std::size_t tried, std::size_t low, std::size_t high) {
    const std::size_t after = loop.second->skip_back(subject_.text, tried, low);
    charge(tried - after);
    if (after == low) return exhausted(loop, low, high);
    at_ = after - 1;
    push(address_of(loop), at_, low, high);
    return loop.next;
  }

  [[gnu::always_inline]] Address enter_lazy(const Instruction& loop) {
    return take_more(loop, at_, loop.count.max == unbounded ? size() : loop_end(loop, size()), false);
  }

  /// Goes to the first suitable place from the position, or after it if that was tried.
  [[gnu::always_inline]] Address take_more(const Instruction& loop, std::size_t low, std::size_t high,
                                           bool tried) {
    const Span known = known_failures(loop);
    for (;; tried = true) {
      if (tried) {
        const std::size_t length = at_ < high ? subject_.member_at(loop.set, at_) : 0;
        if (length == 0) return exhausted(loop, low, at_);
        at_ += length;
        --steps_;
      }
      const std::size_t from = at_;
      if (at_ < known.begin)
        at_ = loop.second->skip(subject_.text, at_, std::min<std::size_t>(high, known.begin));
      charge(at_ - from);
      if (at_ >= known.begin) return exhausted(loop, std::min<std::size_t>(low, known.begin), known.end);
      const Instruction& next = code_[loop.next];
      if (next.op == Op::literal ? subject_.has_literal(next, at_)
                                 : loop.guard->contains(subject_.peek(at_))) {
        push(address_of(loop), at_, low, high);
        return loop.next;
      }
    }
  }

  /// Moves back to the next place from which a look-behind may start; `taken` characters lie behind it so
  /// far.
  Address step_back(const Instruction& it, std::size_t at, std::size_t taken, bool tried = false) {
    for (const std::size_t wanted = tried ? taken + 1 : it.count.min; taken < wanted; ++taken, --steps_) {
      if (at == (it.slot != 0 ? slots_[it.slot] : 0)) return Program::failure;
      at = previous_character(subject_.text, at);
    }
    if (taken < it.count.max) push(address_of(it), at, taken);
    at_ = at;
    return it.next;
  }

  Address backreference(const Instruction& it) {
    const Span group{slots_[it.slot], slots_[it.slot + 1]};
    if (!group.matched() || group.begin > group.end) return Program::failure;
    const std::string_view wanted = group.in(subject_.text);
    const std::string_view here = subject_.text.substr(at_, wanted.size());
    charge(here.size() * (it.folding == Folding::none ? 1 : 4 * bytes_per_step));
    const bool is_same = here == wanted ||
                         (it.folding == Folding::ascii && ascii::equal_ignoring_case(here, wanted)) ||
                         (it.folding == Folding::unicode && equal_in_any_case(here, wanted));
    return advance_if(is_same, at_ + here.size(), it);
  }

  const Program& program_;
  const Instruction* code_;
  Subject subject_;
  const Window& window_;
  Scratch& scratch_;
  Visits* visits_;
  std::uint32_t* slots_;
  Frame* top_;
  Frame* ceiling_;
  std::ptrdiff_t steps_;
  std::size_t at_ = 0;
};

/// With at least `pair_count` pairs of slots.
Scratch& thread_scratch(std::size_t pair_count) {
  thread_local Scratch scratch;
  if (scratch.slot_pairs.size() < pair_count) [[unlikely]] {
    scratch.slot_pairs.resize(pair_count);
  }
  return scratch;
}

}  // namespace

[[gnu::flatten]] Match run_from(const Program& program, std::string_view text, const Window& window,
                                std::size_t start, Budget& budget, Visits* visits) {
  if (text.size() >= Span::unset - 1) return {Verdict::out_of_budget};
  const std::size_t pair_count = program.slot_count / 2;
  Scratch& scratch = thread_scratch(pair_count);
  Span* const pairs = scratch.slot_pairs.data();
  if (pair_count > 1) std::memset(static_cast<void*>(pairs), 0xFF, pair_count * sizeof(Span));

  budget.steps -= std::min(budget.steps, pair_count / bytes_per_step);

  scratch.long_runs.forget();
  Machine machine(program, text, window, budget.steps, scratch, visits);
  const Verdict verdict = machine.search(start);
  budget.steps = machine.steps_left();
  if (scratch.frames.size() > Scratch::most_kept_frames) scratch.frames = Scratch().frames;
  return {verdict, {pairs, verdict == Verdict::match ? program.group_count + 1 : 0}};
}

Match run_remembering(const Program& program, std::string_view text, const Window& window, Budget& budget) {
  Visits visits(program, text.size());
  budget.steps -= std::min(budget.steps, visits.bytes() / bytes_per_step);
  return run_from(program, text, window, window.first_start, budget, &visits);
}

}  // namespace sluice::regex
