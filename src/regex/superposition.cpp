#include "regex/superposition.hpp"

#include <algorithm>
#include <utility>

namespace sluice::regex {

Superposition::Superposition(const Program& program, const Shortcut::Stretch& stretch)
    : program_(program), stretch_(stretch), is_reached_(stretch.last - stretch.first) {
  for (Address address = stretch.first; address < stretch.last; ++address) {
    const Instruction& it = program.code[address];
    const bool looks_behind = it.op == Op::previous_is || it.op == Op::boundary;
    if (looks_behind && !std::ranges::contains(remembered_, it.set.bytes))
      remembered_.push_back(it.set.bytes);
  }
  pending_.reserve(is_reached_.size() + 16);
  after_.reserve(is_reached_.size() + 16);
}

Superposition::Outcome Superposition::start_after(unsigned char byte) {
  begin(byte);
  after_.push_back({stretch_.entry, 0});
  return finish();
}

Superposition::Outcome Superposition::step(std::span<const Place> places, std::uint32_t memory,
                                           unsigned char byte) {
  begin(byte);
  memory_ = memory;
  std::fill(is_reached_.begin(), is_reached_.end(), false);
  is_outranked_ = false;
  for (const Place place : places) {
    if (place != earlier_end) {
      follow(place);
    } else if (!std::exchange(is_outranked_, true)) {
      after_.push_back(earlier_end);
    }
  }
  return finish();
}

void Superposition::begin(unsigned char byte) {
  byte_ = byte;
  outcome_ = {.gives_up = (byte >= 0x80 && byte != end_of_text) || remembered_.size() > 32};
  after_.clear();
}

Superposition::Outcome Superposition::finish() {
  if (!after_.empty() && after_.back() == earlier_end) after_.pop_back();
  if (outcome_.gives_up || after_.empty()) return outcome_;
  outcome_.places = after_;
  for (std::size_t bit = 0; bit < remembered_.size(); ++bit) {
    if (test(Characters{remembered_[bit]})) outcome_.memory |= 1U << bit;
  }
  return outcome_;
}

bool Superposition::remembers(const Characters& set) const {
  const auto bit = std::ranges::find(remembered_, set.bytes) - remembered_.begin();
  return bit < 32 && (memory_ >> bit & 1U) != 0;
}

void Superposition::follow(Place place) {
  constexpr std::size_t most_places = 256;
  for (pending_.assign({{place, false}}); !pending_.empty() && !outcome_.gives_up;) {
    const auto [next, is_after_byte] = pending_.back();
    pending_.pop_back();
    if (is_after_byte) {
      if (next != earlier_end && !std::ranges::contains(after_, next)) after_.push_back(next);
      outcome_.gives_up = after_.size() > most_places;
    } else if (next.address == stretch_.exit) {
      reach_exit();
    } else if (next.progress != 0) {
      visit(next);
    } else if (next.address != Program::failure && !is_reached_[next.address - stretch_.first]) {
      is_reached_[next.address - stretch_.first] = true;
      visit(next);
    }
  }
}

void Superposition::reach_exit() {
  if (outcome_.ends || !test(stretch_.follows)) return;
  outcome_.ends = true;
  outcome_.end_is_outranked = std::exchange(is_outranked_, true);
  if (!outcome_.end_is_outranked) after_.push_back(earlier_end);
}

void Superposition::visit(Place place) {
  const Instruction& it = program_.code[place.address];
  const auto proceed_if = [&](bool passes) { go_to(passes != it.negated ? it.next : Program::failure); };
  switch (it.op) {
    case Op::literal:
      if (byte_ == end_of_text || static_cast<char>(byte_) != it.literal()[place.progress]) return;
      return take_byte(++place.progress < it.length ? place : Place{it.next, 0});
    case Op::set:
      if (test(it.set)) take_byte({it.next, 0});
      return;
    case Op::ascii_run:
    case Op::run:
    case Op::greedy:
    case Op::lazy: return visit_loop(it, place);
    case Op::split:
      if (test(it.second)) go_to(it.other);
      return proceed_if(test(it.guard));
    case Op::dispatch: return go_to(program_.dispatch_tables[it.slot][byte_]);
    case Op::next_is: return proceed_if(test(it.set));
    case Op::previous_is: return proceed_if(remembers(it.set));
    case Op::boundary: return proceed_if(remembers(it.set) != test(it.set));
    case Op::text_end: return proceed_if(byte_ == end_of_text);
    case Op::line_end: return proceed_if(byte_ == '\n' || byte_ == end_of_text);
    default: outcome_.gives_up = true;
  }
}

void Superposition::visit_loop(const Instruction& loop, Place place) {
  const bool takes = place.progress < loop.count.max && test(loop.set);
  const bool is_possessive = loop.op == Op::ascii_run || loop.op == Op::run;
  const bool may_stop = place.progress >= loop.count.min && !(takes && is_possessive);
  // With no upper bound, turns past the minimum need no counting.
  if (loop.count.max != unbounded || place.progress < loop.count.min) ++place.progress;
  if (takes && loop.op == Op::lazy) take_byte(place);
  if (may_stop) go_to(loop.next);
  if (takes && loop.op != Op::lazy) take_byte(place);
}

}  // namespace sluice::regex
