#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "regex/match.hpp"
#include "regex/memories.hpp"

namespace sluice::regex {

/// A choice to come back to, or a slot to restore.
struct Frame {
  /// In bytes from the program's start, where the instruction that fails stands for a slot to restore.
  std::uint32_t instruction;
  /// Where the choice was made, or the slot's old value.
  std::uint32_t at;
  /// For a loop, the first and last places at which it may stop. The first is also the slot to restore.
  std::uint32_t low;
  std::uint32_t high;

  [[nodiscard]] bool restores() const { return instruction == 0; }
};

/// The memory of a thread's searches.
struct Scratch {
  static constexpr std::size_t usual_frames = 1U << 10U;
  static constexpr std::size_t most_kept_frames = 1U << 16U;
  static constexpr std::size_t most_frames = 1U << 23U;

  /// Ready for a search, with so many pairs of slots unset.
  [[gnu::always_inline]] static Scratch& of_thread(std::size_t pair_count) {
    Scratch& scratch =
        current_ != nullptr && pair_count <= current_->usable_pairs_ ? *current_ : prepare(pair_count);
    Span* pairs = scratch.slot_pairs.data();
    for (const Span* const end = pairs + pair_count; pairs < end; pairs += pairs_a_block) {
      std::memset(static_cast<void*>(pairs), 0xFF, pairs_a_block * sizeof(Span));
      asm("");  // keeps a turn or two from becoming a call
    }
    scratch.long_runs.forget();
    return scratch;
  }

  /// Doubles the frames, which are all in use, and returns the first free one; or null at most_frames.
  Frame* grow_frames();
  /// Lets go of the frames if the search has needed a great many.
  void finish() {
    if (frames.size() > most_kept_frames) shrink_frames();
  }
  /// The first pairs of slots, as this thread's latest match left them.
  static std::span<const Span> latest_pairs(std::size_t count) {
    return {current_->slot_pairs.data(), count};
  }

  std::vector<Span> slot_pairs;
  LongRuns long_runs;
  std::vector<Frame> frames = std::vector<Frame>(usual_frames);

 private:
  static constexpr std::size_t pairs_a_block = 8;

  [[gnu::cold]] static Scratch& prepare(std::size_t pair_count);
  [[gnu::cold]] void shrink_frames();

  // Unlike the object itself, a pointer is reached without a check on whether it has been constructed.
  static inline thread_local Scratch* current_ = nullptr;
  std::size_t usable_pairs_ = 0;
};

}  // namespace sluice::regex
