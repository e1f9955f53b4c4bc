#include "regex/machine.hpp"

#include <algorithm>
#include <optional>

#include "document/ascii.hpp"
#include "regex/subject.hpp"

namespace sluice::regex {
namespace {

constexpr std::size_t bytes_per_step = 16;

[[gnu::noinline]] bool is_same(std::string_view here, std::string_view wanted, Folding folding) {
  return here == wanted || (folding == Folding::ascii && ascii::equal_ignoring_case(here, wanted)) ||
         (folding == Folding::unicode && equal_in_any_case(here, wanted));
}

/// Its state stays in registers, so nothing that is out of line may be given its address.
template <class Simd>
class Machine {
 public:
  [[gnu::always_inline]] static Verdict run(const Program* program, std::string_view text,
                                            const Window* window, Budget* budget, Visits* visits) {
    if (text.size() >= Span::unset - 1) return Verdict::out_of_budget;
    const std::size_t last = std::min(window->last_start, text.size());
    const std::size_t start = program->starts.first_viable<Simd>(text, window->first_start, last);
    if (start > last) return Verdict::no_match;
    Machine machine(*program, text, *window, budget->steps, visits);
    const Verdict verdict = machine.search(start, last);
    budget->steps = static_cast<std::size_t>(std::max<std::ptrdiff_t>(machine.steps_, 0));
    machine.scratch_.finish();
    return verdict;
  }

 private:
  /// Null stands for a failure, after which the position means nothing.
  using Next = const Instruction*;

  [[gnu::always_inline]] Machine(const Program& program, std::string_view text, const Window& window,
                                 std::size_t steps, Visits* visits)
      : program_(program),
        subject_{text},
        window_(window),
        scratch_(Scratch::of_thread(program.slot_count / 2)),
        visits_(visits),
        slots_(reinterpret_cast<std::uint32_t*>(scratch_.slot_pairs.data())),
        top_(scratch_.frames.data()),
        steps_(static_cast<std::ptrdiff_t>(std::min<std::size_t>(steps, PTRDIFF_MAX))) {
    charge(program.slot_count / 2);
  }

  [[gnu::always_inline]] Verdict search(std::size_t start, std::size_t last) {
    const Starts& starts = program_.starts;
    while (start <= last) {
      set_slot(0, start);
      at_ = start;
      attempt();
      if (verdict_) return *verdict_;
      if (steps_ < 0) return Verdict::out_of_budget;
      if (start == last || starts.anchor == Starts::Anchor::first_only) break;
      if (starts.leading_loop.bytes != nullptr)
        start = subject_.run_end<Simd>(starts.leading_loop, start, size());
      start = starts.first_viable<Simd>(subject_.text, start + 1, last);
    }
    return Verdict::no_match;
  }

  [[nodiscard]] std::size_t size() const { return subject_.text.size(); }
  void charge(std::size_t bytes) { steps_ -= static_cast<std::ptrdiff_t>(bytes / bytes_per_step); }
  void set_slot(std::size_t slot, std::size_t value) { slots_[slot] = static_cast<std::uint32_t>(value); }

  [[gnu::always_inline]] void attempt() {
    for (Next it = program_.code.data() + program_.entry; --steps_ >= 0;) {
      set_slot(it->mark, at_);
      // Half of all instructions are literals, and a branch is quicker than the switch.
      it = it->op == Op::literal ? advance_if(subject_.has_literal(*it, at_), at_ + it->length, *it)
                                 : execute(*it);
      if (it != nullptr) [[likely]]
        continue;
      if (verdict_ || lacks_literals()) return;
      while (it == nullptr) {
        if (top_ == scratch_.frames.data()) return;
        it = resume(*--top_);
      }
    }
  }

  /// Asked after each failure. Most texts match after a few, and are spared the search.
  [[gnu::always_inline]] bool lacks_literals() {
    if (--patience_ != 0) return false;
    if (Simd::template run<&Starts::finds_literals<Simd>>(&program_.starts, subject_.text,
                                                          std::size_t{slots_[0]}))
      return false;
    charge(size() - slots_[0]);
    verdict_ = Verdict::no_match;
    return true;
  }

  static Next proceed_if(bool passes, const Instruction& it) { return passes ? surely(it.then) : nullptr; }
  static Next surely(Next next) {
    if (next == nullptr) __builtin_unreachable();
    return next;
  }

  Next advance_if(bool passes, std::size_t end, const Instruction& it) {
    at_ = end;
    return proceed_if(passes, it);
  }

  [[gnu::always_inline]] Next execute(const Instruction& it) {
    switch (it.op) {
      case Op::match:
        if (!window_.must_reach_end || at_ == size()) verdict_ = Verdict::match;
        set_slot(1, at_);
        return nullptr;
      case Op::fail:
      case Op::literal: return nullptr;
      case Op::pass: return surely(it.then);
      case Op::set: {
        const std::size_t length = subject_.member_at(it.set, at_);
        return advance_if(length != 0, at_ + length, it);
      }
      case Op::ascii_run: {
        const std::size_t most = std::min<std::size_t>(it.count.max, LongRuns::shortest);
        std::size_t end = skip<Simd>(*it.set.bytes, subject_.text, at_, std::min(size(), at_ + most));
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
      case Op::lazy:
        return take_more(it, at_, it.count.max == unbounded ? size() : loop_end(it, size()), false);
      case Op::split: return split(&it);
      case Op::dispatch: return surely(&program_.code[program_.dispatch_tables[it.slot][subject_.peek(at_)]]);
      case Op::shortcut: return take_shortcut(it);
      case Op::unless_failed: return proceed_if(slots_[it.slot] != at_, it);
      case Op::save:
        push(program_.code[Program::failure], slots_[it.slot], it.slot);
        set_slot(it.slot, at_);
        return surely(it.then);
      case Op::leave_if_empty: return surely(slots_[it.slot] == at_ ? it.otherwise : it.then);
      case Op::enter:
        set_slot(it.slot, top_ - scratch_.frames.data());
        set_slot(it.slot + 1, at_);
        return surely(it.then);
      case Op::commit_and_return: at_ = slots_[it.slot + 1]; [[fallthrough]];
      case Op::commit: drop_choices(it); return surely(it.then);
      case Op::refute: drop_choices(it); return nullptr;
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

  [[gnu::always_inline]] Next resume(Frame frame) {
    if (frame.restores()) {
      slots_[frame.low] = frame.at;
      return nullptr;
    }
    const auto& it = *reinterpret_cast<const Instruction*>(code_bytes() + frame.instruction);
    at_ = frame.at;
    if (it.op == Op::greedy) return give_back(it, frame.at, frame.low, frame.high);
    if (it.op == Op::lazy) return take_more(it, frame.low, frame.high, true);
    if (it.op == Op::step_back) return step_back(it, frame.at, frame.low, true);
    if (it.op == Op::shortcut) set_slot(it.slot, frame.low);
    return surely(it.otherwise);
  }

  [[nodiscard]] const char* code_bytes() const { return reinterpret_cast<const char*>(program_.code.data()); }

  [[gnu::always_inline]] void push(const Instruction& it, std::size_t at, std::size_t low = 0,
                                   std::size_t high = 0) {
    if (top_ == std::to_address(scratch_.frames.end())) [[unlikely]] {
      Frame* const room = scratch_.grow_frames();
      if (room == nullptr) steps_ = -1;
      top_ = room != nullptr ? room : top_ - 1;
    }
    *top_++ = {static_cast<std::uint32_t>(reinterpret_cast<const char*>(&it) - code_bytes()),
               static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(low),
               static_cast<std::uint32_t>(high)};
  }

  /// Whether what follows a split or a loop can start here.
  [[nodiscard, gnu::always_inline]] bool suits_next(const Instruction& it, std::size_t at) const {
    return it.guard->contains(subject_.peek(at)) && (it.length < 2 || subject_.has_literal(it, at));
  }

  /// Passes over a whole row of optional parts that do not suit.
  [[gnu::always_inline]] Next split(const Instruction* it) {
    if (it->slot != 0 && visits_ != nullptr && !visits_->is_first(it->slot, at_)) return nullptr;
    while (!suits_next(*it, at_)) {
      it = it->leaps != nullptr ? it - (*it->leaps)[subject_.peek(at_)] : it->otherwise;
      if (!it->is_plain_split()) return surely(it);
      --steps_;
    }
    if (it->second->contains(subject_.peek(at_))) push(*it, at_);
    return surely(it->then);
  }

  [[gnu::always_inline]] Next take_shortcut(const Instruction& it) {
    const Shortcut::Ends ends = it.shortcut->find_ends(subject_.text, at_);
    charge(ends.bytes_read * (bytes_per_step / 2));
    if (ends.first == Shortcut::no_end) return nullptr;
    if (ends.first == Shortcut::undecided || (ends.has_others && it.slot == 0)) return surely(it.otherwise);
    if (ends.has_others) push(it, at_, ends.first);
    at_ = ends.first;
    return surely(it.then);
  }

  void drop_choices(const Instruction& it) {
    Frame* const entered = scratch_.frames.data() + slots_[it.slot];
    steps_ -= top_ - entered;
    Frame* kept = entered;
    for (const Frame& frame : std::span(entered, top_)) {
      if (frame.restores()) *kept++ = frame;
    }
    top_ = kept;
  }

  [[gnu::always_inline]] std::size_t loop_end(const Instruction& it, std::size_t limit) {
    const bool is_counted = it.count.max != unbounded;
    std::size_t end = is_counted
                          ? subject_.counted_run_end<Simd>(it.set, at_, it.count.max)
                          : subject_.run_end<Simd>(it.set, at_, std::min(limit, at_ + LongRuns::shortest));
    std::size_t scanned = end - at_;
    if (!is_counted && scanned == LongRuns::shortest) [[unlikely]] {
      end = std::min(limit,
                     Simd::template run<&LongRuns::end<Simd>>(&scratch_.long_runs, subject_, it.set, at_));
      scanned += scratch_.long_runs.take_work();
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

  Next exhausted(const Instruction& loop, std::size_t low, std::size_t high) {
    if (loop.slot != 0) {
      set_slot(loop.slot, low);
      set_slot(loop.slot + 1, high);
    }
    return nullptr;
  }

  [[gnu::always_inline]] Next stop_loop(const Instruction& loop, std::size_t low, std::size_t high) {
    push(loop, at_, low, high);
    return surely(loop.then);
  }

  [[gnu::always_inline]] Next enter_greedy(const Instruction& loop) {
    const Span known = known_failures(loop);
    if (at_ >= known.begin) return nullptr;
    const std::size_t end = loop_end(loop, std::min<std::size_t>(size(), known.begin));
    if (end == known.begin || !suits_next(loop, end))
      return give_back(loop, end, at_, end == known.begin ? known.end : end);
    return stop_loop(loop, std::exchange(at_, end), end);
  }

  /// Goes to the last suitable place before `tried`.
  [[gnu::always_inline]] Next give_back(const Instruction& loop, std::size_t tried, std::size_t low,
                                        std::size_t high) {
    for (at_ = tried;; --steps_) {
      const std::size_t after = skip_back<Simd>(*loop.second, subject_.text, at_, low);
      charge(at_ - after);
      if (after == low) return exhausted(loop, low, high);
      at_ = after - 1;
      if (subject_.has_literal(loop, at_)) return stop_loop(loop, low, high);
    }
  }

  /// Goes to the first suitable place from the position, or after it if that was tried.
  [[gnu::always_inline]] Next take_more(const Instruction& loop, std::size_t low, std::size_t high,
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
        at_ = subject_.first_stop<Simd>(loop, at_, std::min<std::size_t>(high, known.begin));
      charge(at_ - from);
      if (at_ >= known.begin) return exhausted(loop, std::min<std::size_t>(low, known.begin), known.end);
      if (suits_next(loop, at_)) return stop_loop(loop, low, high);
    }
  }

  /// Moves back to the next place from which a look-behind may start; `taken` characters lie behind it so
  /// far.
  [[gnu::always_inline]] Next step_back(const Instruction& it, std::size_t at, std::size_t taken,
                                        bool tried = false) {
    for (const std::size_t wanted = tried ? taken + 1 : it.count.min; taken < wanted; ++taken, --steps_) {
      if (at == (it.slot != 0 ? slots_[it.slot] : 0)) return nullptr;
      at = previous_character(subject_.text, at);
    }
    if (taken < it.count.max) push(it, at, taken);
    at_ = at;
    return surely(it.then);
  }

  [[gnu::always_inline]] Next backreference(const Instruction& it) {
    const Span group{slots_[it.slot], slots_[it.slot + 1]};
    if (!group.matched() || group.begin > group.end) return nullptr;
    const std::string_view wanted = group.in(subject_.text);
    const std::string_view here(subject_.text.data() + at_, std::min(wanted.size(), size() - at_));
    charge(here.size() * (it.folding == Folding::none ? 1 : 4 * bytes_per_step));
    return advance_if(is_same(here, wanted, it.folding), at_ + here.size(), it);
  }

  const Program& program_;
  Subject subject_;
  const Window& window_;
  Scratch& scratch_;
  Visits* visits_;
  std::uint32_t* slots_;
  Frame* top_;
  std::ptrdiff_t steps_;
  std::size_t at_ = 0;
  std::size_t patience_ = 6;
  /// Of the whole search, once that is settled.
  std::optional<Verdict> verdict_;
};

}  // namespace

MachineFunction best_machine() {
  return simd::with_best(
      []<class Simd>(Simd) -> MachineFunction { return &Simd::template run<Machine<Simd>::run>; });
}

Match run_remembering(const Program& program, std::string_view text, const Window& window, Budget& budget) {
  Visits visits(program, text.size());
  budget.steps -= std::min(budget.steps, visits.bytes() / bytes_per_step);
  return match_of(program, run(program, text, window, budget, &visits));
}

}  // namespace sluice::regex
