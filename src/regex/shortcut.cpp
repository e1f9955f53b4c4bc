#include "regex/shortcut.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "regex/alphabet.hpp"
#include "regex/superposition.hpp"

namespace sluice::regex {

/// Takes all its memory at the start, and touches it only as states appear. Once that is full, new states
/// give up.
class Shortcut::Builder {
 public:
  Builder(const Program& program, const Stretch& stretch, std::size_t row_size)
      : superposition_(program, stretch),
        row_size_(row_size),
        most_states_(std::clamp<std::size_t>(4 * (stretch.last - stretch.first), 256, 2048)),
        table_(std::make_unique_for_overwrite<Entry[]>(most_states_ * row_size)),
        index_(2 * most_states_) {
    states_.reserve(most_states_);
    places_.reserve(8 * most_states_);
    add_state({}, 0);
  }

  [[nodiscard]] Entry row(std::size_t state) const {
    return reinterpret_cast<Entry>(&table_[state * row_size_]);
  }

  Entry entry_for(Entry from, unsigned char byte) {
    const State& state = states_[(from - row(0)) / sizeof(Entry) / row_size_];
    const Superposition::Outcome outcome = from == row(0)
                                               ? superposition_.start_after(byte)
                                               : superposition_.step(state.places, state.memory, byte);
    if (outcome.gives_up) return gives_up;
    const Entry entry = outcome.places.empty() ? dead : row_of(outcome.places, outcome.memory);
    return entry == gives_up || !outcome.ends
               ? entry
               : entry | ends_here | (outcome.end_is_outranked ? outranked : 0);
  }

 private:
  struct State {
    std::span<const Place> places;
    std::uint32_t memory;
  };

  Entry row_of(std::span<const Place> places, std::uint32_t memory) {
    std::size_t hash = memory;
    for (const Place place : places) hash = (hash * 31 + place.address) * 8191 + place.progress;
    for (;; ++hash) {
      std::uint16_t& number = index_[hash % index_.size()];
      if (number == 0) {
        if (states_.size() == most_states_ || places_.size() + places.size() > places_.capacity())
          return gives_up;
        number = add_state(places, memory);
      }
      const State& state = states_[number];
      if (state.memory == memory && std::ranges::equal(state.places, places)) return row(number);
    }
  }

  std::uint16_t add_state(std::span<const Place> places, std::uint32_t memory) {
    std::fill_n(table_.get() + states_.size() * row_size_, row_size_, unknown);
    const auto copy = places_.insert(places_.end(), places.begin(), places.end());
    states_.push_back({{copy, places_.end()}, memory});
    return static_cast<std::uint16_t>(states_.size() - 1);
  }

  Superposition superposition_;
  std::size_t row_size_;
  std::size_t most_states_;
  std::unique_ptr<Entry[]> table_;
  /// Open addressing, from a state's contents to its number.
  std::vector<std::uint16_t> index_;
  std::vector<State> states_;
  std::vector<Place> places_;
};

Shortcut::Shortcut(const Program& program, const Stretch& stretch) : program_(program), stretch_(stretch) {}
Shortcut::~Shortcut() = default;

std::size_t Shortcut::warm_up() const {
  // A stretch that seldom runs would not repay its table.
  constexpr std::uint32_t uses_without_table = 32;
  if (uses_.fetch_add(1, std::memory_order_relaxed) < uses_without_table) return undecided;
  const std::lock_guard lock(mutex_);
  if (builder_) return undecided;
  const Alphabet alphabet(program_, stretch_);
  letters_ = alphabet.letters;
  builder_ = std::make_unique<Builder>(program_, stretch_, alphabet.size);
  starts_.store(builder_->row(0), std::memory_order_release);
  return undecided;
}

Shortcut::Entry Shortcut::fill(Entry row, unsigned char byte) const {
  const std::lock_guard lock(mutex_);
  const Entry entry = builder_->entry_for(row, byte);
  cell(row, byte).store(entry, std::memory_order_release);
  return entry;
}

}  // namespace sluice::regex
