#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string_view>

namespace sluice::regex {

class ByteClass;
struct Program;

/// A table that stands in for a stretch of a program with many choices and no captures, such as an IP address
/// or a date. It follows all ways through the stretch at once, at one look-up for each byte, and gives the
/// end that backtracking would come to first.
///
/// It is a DFA whose entries are filled when first needed. Threads share it, and lock only to fill one.
class Shortcut {
 public:
  static constexpr std::size_t no_end = SIZE_MAX;
  static constexpr std::size_t undecided = SIZE_MAX - 1;

  /// The stretch's instructions have the addresses from `first` up to `last`.
  struct Stretch {
    std::uint32_t first;
    std::uint32_t last;
    std::uint32_t entry;
    std::uint32_t exit;
    /// The bytes that suit what follows it.
    const ByteClass* follows;
  };

  Shortcut(const Program& program, const Stretch& stretch);
  ~Shortcut();

  struct Ends {
    /// Or no_end, or undecided.
    std::size_t first = no_end;
    bool has_others = false;
    std::size_t bytes_read = 0;
  };

  /// Where the stretch ends when it starts at `start`.
  [[nodiscard, gnu::always_inline]] Ends find_ends(std::string_view text, std::size_t start) const {
    const Entry starts = starts_.load(std::memory_order_acquire);
    if (starts == unknown) [[unlikely]] {
      return {warm_up()};
    }
    const std::size_t limit = std::min(text.size(), start + longest_scan);
    Ends ends;
    std::size_t at = start;
    Entry row = look_up(starts, at > 0 ? text[at - 1] : edge);
    for (; is_plain(row); ++at) {
      Entry entry = unknown;
      // The usual steps, which neither end nor need filling.
      for (; at < limit && is_plain(entry = cell(row, text[at]).load(std::memory_order_acquire)); ++at)
        row = entry;
      if (entry == (dead | ends_here) && ends.first == no_end) [[likely]] {
        return {at, false, at - start};
      }
      if (at == limit) {
        entry = limit < text.size() ? gives_up : look_up(row, edge);
      } else if (entry == unknown) [[unlikely]] {
        entry = fill(row, text[at]);
      }
      if ((entry & ends_here) != 0) {
        ends.has_others = ends.first != no_end;
        if ((entry & outranked) == 0) ends.first = at;
      }
      row = entry & ~(ends_here | outranked);
    }
    return {row == gives_up ? undecided : ends.first, ends.has_others, at - start};
  }

 private:
  class Builder;

  /// The address of the next state's row, so that a step waits for one load alone; or one of the values
  /// below.
  using Entry = std::uintptr_t;
  static constexpr Entry unknown = 4;
  static constexpr Entry dead = 12;
  static constexpr Entry gives_up = 20;
  /// Flags: the stretch can end before this byte, and an earlier end comes first.
  static constexpr Entry ends_here = 1;
  static constexpr Entry outranked = 2;
  /// The byte for either edge of the text.
  static constexpr char edge = '\xFF';
  /// On longer runs the instructions are quicker, and remember their failures.
  static constexpr std::size_t longest_scan = 128;

  static bool is_plain(Entry entry) { return entry % sizeof(Entry) == 0; }
  [[nodiscard]] std::atomic_ref<Entry> cell(Entry row, unsigned char byte) const {
    return std::atomic_ref(
        reinterpret_cast<Entry*>(row)[letters_[byte]]);  // NOLINT(performance-no-int-to-ptr)
  }
  Entry look_up(Entry row, unsigned char byte) const {
    const Entry entry = cell(row, byte).load(std::memory_order_acquire);
    return entry != unknown ? entry : fill(row, byte);
  }

  [[gnu::cold]] std::size_t warm_up() const;
  [[gnu::cold]] Entry fill(Entry row, unsigned char byte) const;

  /// The column for each byte.
  mutable std::array<std::uint8_t, 256> letters_;
  /// The row that gives the first state, by the byte before the start.
  mutable std::atomic<Entry> starts_ = unknown;
  mutable std::atomic<std::uint32_t> uses_ = 0;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Builder> builder_;
  const Program& program_;
  Stretch stretch_;
};

}  // namespace sluice::regex
