#include "regex/machine.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "document/ascii.hpp"
#include "regex/subject.hpp"

namespace sluice::regex {

/// The part of a search's state that is not in registers.
struct Search {
  const Program& program;
  const Window& window;
  Scratch& scratch;
  Visits* visits;
  std::size_t last_start;
  std::uint32_t* slots = reinterpret_cast<std::uint32_t*>(scratch.slot_pairs.data());
  Frame* top = scratch.frames.data();
  std::size_t patience = 6;
  std::optional<Verdict> verdict{};
  std::ptrdiff_t steps_left = 0;
};

namespace {

constexpr std::size_t bytes_per_step = 16;

[[gnu::noinline]] bool is_same(std::string_view here, std::string_view wanted, Folding folding) {
  return here == wanted || (folding == Folding::ascii && ascii::equal_ignoring_case(here, wanted)) ||
         (folding == Folding::unicode && equal_in_any_case(here, wanted));
}

SLUICE_HANDLER void finish(Search& search, const Instruction* /*it*/, std::size_t /*at*/,
                           std::ptrdiff_t steps, const char* /*text*/, std::size_t /*size*/) {
  search.steps_left = steps;
}

/// It lives for one instruction, in registers, so nothing that is out of line may be given its address.
template <class Simd>
class Machine {
 public:
  [[gnu::always_inline]] static Verdict run(const Program* program, std::string_view text,
                                            const Window* window, Budget* budget, Visits* visits) {
    if (text.size() >= Span::unset - 1) return Verdict::out_of_budget;
    const std::size_t last = std::min(window->last_start, text.size());
    const std::size_t start = program->starts.first_viable<Simd>(text, window->first_start, last);
    if (start > last) return Verdict::no_match;
    Search search{*program, *window, Scratch::of_thread(program->slot_count / 2), visits, last};
    Machine machine(search, start,
                    static_cast<std::ptrdiff_t>(std::min<std::size_t>(budget->steps, PTRDIFF_MAX)), text);
    machine.charge(program->slot_count / 2);
    const Jump first = machine.go_to(machine.start_at(start));
    first.to(search, first.it, first.at, first.steps, text.data(), text.size());
    budget->steps = static_cast<std::size_t>(std::max<std::ptrdiff_t>(search.steps_left, 0));
    search.scratch.finish();
    return search.verdict.value_or(Verdict::out_of_budget);
  }

  static Handler handler(Op op) {
    static constexpr auto handlers = []<std::size_t... ops>(std::index_sequence<ops...>) {
      return std::array<Handler, op_count>{Threading<Simd>::template handler<step<Op{ops}>>...};
    }(std::make_index_sequence<op_count>());
    return handlers[std::to_underlying(op)];
  }

 private:
  /// Null stands for a failure, after which the position means nothing.
  using Next = const Instruction*;

  [[gnu::always_inline]] Machine(Search& search, std::size_t at, std::ptrdiff_t steps, std::string_view text)
      : search_(search), subject_{text}, at_(at), steps_(steps) {}

  template <Op op>
  [[gnu::always_inline]] static Jump step(Search& search, Next it, std::size_t at, std::ptrdiff_t steps,
                                          std::string_view text) {
    Machine machine(search, at, steps, text);
    machine.set_slot(it->mark, at);
    const Next next = machine.execute(op, *it);
    if (next != nullptr) [[likely]]
      return machine.go_to(next);
    return {op == Op::match && search.verdict ? finish : Threading<Simd>::template handler<backtrack>, it,
            machine.at_, machine.steps_};
  }

  [[gnu::always_inline]] static Jump backtrack(Search& search, Next /*failed*/, std::size_t at,
                                               std::ptrdiff_t steps, std::string_view text) {
    Machine machine(search, at, steps, text);
    Next next = nullptr;
    if (!machine.lacks_literals()) {
      while (next == nullptr && search.top != search.scratch.frames.data())
        next = machine.resume(*--search.top);
      if (next == nullptr && machine.steps_ >= 0) next = machine.start_again();
    }
    return next != nullptr ? machine.go_to(next) : Jump{finish, next, at, machine.steps_};
  }

  [[gnu::always_inline]] Jump go_to(Next it) {
    if (--steps_ < 0) [[unlikely]]
      return {finish, it, at_, steps_};
    return {it->run, it, at_, steps_};
  }

  Next start_at(std::size_t start) {
    set_slot(0, start);
    at_ = start;
    return &program().code[program().entry];
  }

  /// After every way from the last start has failed.
  [[gnu::always_inline]] Next start_again() {
    const Starts& starts = program().starts;
    std::size_t start = search_.slots[0];
    if (start != search_.last_start && starts.anchor != Starts::Anchor::first_only) {
      if (starts.leading_loop.bytes != nullptr)
        start = subject_.run_end<Simd>(starts.leading_loop, start, size());
      start = starts.first_viable<Simd>(subject_.text, start + 1, search_.last_start);
      if (start <= search_.last_start) return start_at(start);
    }
    search_.verdict = Verdict::no_match;
    return nullptr;
  }

  [[nodiscard]] const Program& program() const { return search_.program; }
  [[nodiscard]] std::size_t size() const { return subject_.text.size(); }
  void charge(std::size_t bytes) { steps_ -= static_cast<std::ptrdiff_t>(bytes / bytes_per_step); }
  void set_slot(std::size_t slot, std::size_t value) {
    search_.slots[slot] = static_cast<std::uint32_t>(value);
  }

  /// Asked after each failure. Most texts match after a few, and are spared the search.
  [[gnu::always_inline]] bool lacks_literals() {
    if (--search_.patience != 0) return false;
    if (Simd::template run<&Starts::finds_literals<Simd>>(&program().starts, subject_.text,
                                                          std::size_t{search_.slots[0]}))
      return false;
    charge(size() - search_.slots[0]);
    search_.verdict = Verdict::no_match;
    return true;
  }

  static Next proceed_if(bool passes, const Instruction& it) { return passes ? surely(it.then) : nullptr; }
  static Next surely(Next next) {
    if (next == nullptr) std::unreachable();
    return next;
  }

  Next advance_if(bool passes, std::size_t end, const Instruction& it) {
    at_ = end;
    return proceed_if(passes, it);
  }

  [[gnu::always_inline]] Next execute(Op op, const Instruction& it) {
    switch (op) {
      case Op::match:
        if (!search_.window.must_reach_end || at_ == size()) search_.verdict = Verdict::match;
        set_slot(1, at_);
        return nullptr;
      case Op::fail: return nullptr;
      case Op::literal: return advance_if(subject_.has_literal(it, at_), at_ + it.length, it);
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
      case Op::dispatch:
        return surely(&program().code[program().dispatch_tables[it.slot][subject_.peek(at_)]]);
      case Op::shortcut: return take_shortcut(it);
      case Op::unless_failed: return proceed_if(search_.slots[it.slot] != at_, it);
      case Op::save:
        push(program().code[Program::failure], search_.slots[it.slot], it.slot);
        set_slot(it.slot, at_);
        return surely(it.then);
      case Op::leave_if_empty: return surely(search_.slots[it.slot] == at_ ? it.otherwise : it.then);
      case Op::enter:
        set_slot(it.slot, search_.top - search_.scratch.frames.data());
        set_slot(it.slot + 1, at_);
        return surely(it.then);
      case Op::commit_and_return: at_ = search_.slots[it.slot + 1]; [[fallthrough]];
      case Op::commit: drop_choices(it); return surely(it.then);
      case Op::refute: drop_choices(it); return nullptr;
      case Op::step_back: return step_back(it, at_, 0);
      case Op::arrive: return proceed_if(search_.slots[it.slot + 1] == at_, it);
      case Op::backreference: return backreference(it);
      case Op::has_matched: return proceed_if(search_.slots[it.slot + 1] != Span::unset, it);
      case Op::next_is: return proceed_if((subject_.member_at(it.set, at_) != 0) != it.negated, it);
      case Op::previous_is: return proceed_if(subject_.member_before(it.set, at_) != it.negated, it);
      case Op::boundary: {
        const bool is_boundary =
            subject_.member_before(it.set, at_) != (subject_.member_at(it.set, at_) != 0);
        return proceed_if(is_boundary != it.negated, it);
      }
      case Op::text_start: return proceed_if(at_ == 0, it);
      case Op::text_end: return proceed_if(at_ == size(), it);
      case Op::search_start: return proceed_if(at_ == search_.window.previous_end, it);
      case Op::line_start:
        return proceed_if(at_ == 0 || (subject_.text[at_ - 1] == '\n' && at_ < size()), it);
      case Op::line_end: return proceed_if(at_ == size() || subject_.text[at_] == '\n', it);
    }
    std::unreachable();
  }

  [[gnu::always_inline]] Next resume(Frame frame) {
    if (frame.restores()) {
      search_.slots[frame.low] = frame.at;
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

  [[nodiscard]] const char* code_bytes() const {
    return reinterpret_cast<const char*>(program().code.data());
  }

  [[gnu::always_inline]] void push(const Instruction& it, std::size_t at, std::size_t low = 0,
                                   std::size_t high = 0) {
    if (search_.top == std::to_address(search_.scratch.frames.end())) [[unlikely]] {
      Frame* const room = search_.scratch.grow_frames();
      if (room == nullptr) steps_ = -1;
      search_.top = room != nullptr ? room : search_.top - 1;
    }
    *search_.top++ = {static_cast<std::uint32_t>(reinterpret_cast<const char*>(&it) - code_bytes()),
                      static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(low),
                      static_cast<std::uint32_t>(high)};
  }

  /// Whether what follows a split or a loop can start here.
  [[nodiscard, gnu::always_inline]] bool suits_next(const Instruction& it, std::size_t at) const {
    return it.guard->contains(subject_.peek(at)) && (it.length < 2 || subject_.has_literal(it, at));
  }

  /// Passes over a whole row of optional parts that do not suit.
  [[gnu::always_inline]] Next split(const Instruction* it) {
    if (it->slot != 0 && search_.visits != nullptr && !search_.visits->is_first(it->slot, at_))
      return nullptr;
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
    Frame* const entered = search_.scratch.frames.data() + search_.slots[it.slot];
    steps_ -= search_.top - entered;
    Frame* kept = entered;
    for (const Frame& frame : std::span(entered, search_.top)) {
      if (frame.restores()) *kept++ = frame;
    }
    search_.top = kept;
  }

  [[gnu::always_inline]] std::size_t loop_end(const Instruction& it, std::size_t limit) {
    const bool is_counted = it.count.max != unbounded;
    std::size_t end = is_counted
                          ? subject_.counted_run_end<Simd>(it.set, at_, it.count.max)
                          : subject_.run_end<Simd>(it.set, at_, std::min(limit, at_ + LongRuns::shortest));
    std::size_t scanned = end - at_;
    if (!is_counted && scanned == LongRuns::shortest) [[unlikely]] {
      end = std::min(
          limit, Simd::template run<&LongRuns::end<Simd>>(&search_.scratch.long_runs, subject_, it.set, at_));
      scanned += search_.scratch.long_runs.take_work();
    }
    charge(scanned * (is_counted || it.set.wide != nullptr ? bytes_per_step / 4 : 1));
    return end;
  }

  // A loop with a slot remembers the last stretch of text in which it found nowhere to stop, and never
  // searches that again. This keeps a row of `.*?` linear.

  [[nodiscard]] Span known_failures(const Instruction& loop) const {
    if (loop.slot == 0 || search_.slots[loop.slot + 1] < at_) return {};
    return {search_.slots[loop.slot], search_.slots[loop.slot + 1]};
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
      if (at == (it.slot != 0 ? search_.slots[it.slot] : 0)) return nullptr;
      at = previous_character(subject_.text, at);
    }
    if (taken < it.count.max) push(it, at, taken);
    at_ = at;
    return surely(it.then);
  }

  [[gnu::always_inline]] Next backreference(const Instruction& it) {
    const Span group{search_.slots[it.slot], search_.slots[it.slot + 1]};
    if (!group.matched() || group.begin > group.end) return nullptr;
    const std::string_view wanted = group.in(subject_.text);
    const std::string_view here(subject_.text.data() + at_, std::min(wanted.size(), size() - at_));
    charge(here.size() * (it.folding == Folding::none ? 1 : 4 * bytes_per_step));
    return advance_if(is_same(here, wanted, it.folding), at_ + here.size(), it);
  }

  Search& search_;
  Subject subject_;
  std::size_t at_;
  std::ptrdiff_t steps_;
};

}  // namespace

MachineFunction best_machine() {
  return simd::with_best(
      []<class Simd>(Simd) -> MachineFunction { return &Simd::template run<Machine<Simd>::run>; });
}

Handler handler_for(Op op) {
  return simd::with_best([op]<class Simd>(Simd) { return Machine<Simd>::handler(op); });
}

Match run_remembering(const Program& program, std::string_view text, const Window& window, Budget& budget) {
  Visits visits(program, text.size());
  budget.steps -= std::min(budget.steps, visits.bytes() / bytes_per_step);
  return match_of(program, run(program, text, window, budget, &visits));
}

}  // namespace sluice::regex
