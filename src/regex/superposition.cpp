#include "regex/superposition.hpp"

#include <algorithm>
#include <utility>

namespace sluice::regex {

Superposition::Superposition(const Program& program, const Shortcut::Stretch& stretch)
    : program_(program), stretch_(stretch), is_reached_(stretch.last - stretch.first) {
  for (Address address = stretch.first; address < stretch.last; ++address) {
    const Instruction& it = program.code[address];
    const bool looks_behind = it.op == Op::previous_is || it.op == Op::boundary;
    if (looks_behind && std::ranges::count(remembered_, it.set.bytes) == 0)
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
  for (const Place place : places) place.progress == 0 ? go_to(place.address) : pending_.push_back(place);
  while (!pending_.empty()) {
    const Place place = pending_.back();
    pending_.pop_back();
    visit(place);
  }
  return finish();
}

void Superposition::begin(unsigned char byte) {
  const ByteSet ascii = ByteSet().set() >> 0x80;
  const ByteSet wide = (~ascii).reset(end_of_text);
  byte_ = byte;
  outcome_ = {.gives_up = wide[byte] || remembered_.size() > 32,
              .alike = byte == end_of_text ? only(byte) : (wide[byte] ? wide : ascii)};
  after_.clear();
}

Superposition::Outcome Superposition::finish() {
  if (outcome_.gives_up || after_.empty()) return outcome_;
  std::ranges::sort(after_, {}, [](Place place) { return std::pair(place.address, place.progress); });
  after_.erase(std::unique(after_.begin(), after_.end()), after_.end());
  outcome_.places = after_;
  for (std::size_t bit = 0; bit < remembered_.size(); ++bit) {
    if (test(Characters{remembered_[bit]})) outcome_.memory |= 1U << bit;
  }
  return outcome_;
}

bool Superposition::test(const ByteSet& bytes) {
  outcome_.alike &= bytes[byte_] ? bytes : ~bytes;
  return bytes[byte_];
}

bool Superposition::test(const Characters& set) { return byte_ != end_of_text && test(set.bytes->members()); }

bool Superposition::remembers(const Characters& set) const {
  const auto bit = std::ranges::find(remembered_, set.bytes) - remembered_.begin();
  return bit < 32 && (memory_ >> bit & 1U) != 0;
}

void Superposition::go_to(Address address) {
  if (address == stretch_.exit) {
    outcome_.ends = test(stretch_.follows->members());
  } else if (address != Program::failure && !is_reached_[address - stretch_.first]) {
    is_reached_[address - stretch_.first] = true;
    pending_.push_back({address, 0});
  }
}

void Superposition::visit(Place place) {
  const Instruction& it = program_.code[place.address];
  const auto proceed_if = [&](bool passes) { go_to(passes != it.negated ? it.next : Program::failure); };
  switch (it.op) {
    case Op::literal:
      if (byte_ == end_of_text || !test(only(it.literal()[place.progress]))) return;
      return after_.push_back(++place.progress < it.length ? place : Place{it.next, 0});
    case Op::set:
      if (test(it.set)) after_.push_back({it.next, 0});
      return;
    case Op::ascii_run:
    case Op::run:
    case Op::greedy:
    case Op::lazy: return visit_loop(it, place);
    case Op::split:
      if (test(it.second->members())) go_to(it.other);
      return proceed_if(test(it.guard->members()));
    case Op::dispatch: {
      const auto& table = program_.dispatch_tables[it.slot];
      for (std::size_t byte = 0; byte < 0x80; ++byte) {
        if (table[byte] != table[byte_]) outcome_.alike.reset(byte);
      }
      outcome_.alike.set(byte_);
      return go_to(table[byte_]);
    }
    case Op::next_is: return proceed_if(test(it.set));
    case Op::previous_is: return proceed_if(remembers(it.set));
    case Op::boundary: return proceed_if(remembers(it.set) != test(it.set));
    case Op::text_end: return proceed_if(byte_ == end_of_text);
    case Op::line_end: return proceed_if(test(only('\n').set(end_of_text)));
    default: outcome_.gives_up = true;
  }
}

void Superposition::visit_loop(const Instruction& loop, Place place) {
  const bool takes = place.progress < loop.count.max && test(loop.set);
  const bool is_possessive = loop.op == Op::ascii_run || loop.op == Op::run;
  if (place.progress >= loop.count.min && !(takes && is_possessive)) go_to(loop.next);
  if (!takes) return;
  // With no upper bound, turns past the minimum need no counting.
  if (loop.count.max != unbounded || place.progress < loop.count.min) ++place.progress;
  after_.push_back(place);
}

}  // namespace sluice::regex
