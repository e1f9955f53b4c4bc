#pragma once

#include <algorithm>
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
/// or a date. It follows all ways through the stretch at once, at one look-up for each byte. Nearly always
/// they lead to a single end, or to none, and then the order of trying them does not matter; otherwise the
/// instructions decide.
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

  /// Where the stretch ends when it starts at `at`, or no_end, or undecided. Adds the bytes read to `work`.
  [[nodiscard]] std::size_t find_end(std::string_view text, std::size_t at, std::size_t& work) const {
    Entry* const table = table_.load(std::memory_order_acquire);
    if (table == nullptr) [[unlikely]] {
      return warm_up();
    }
    const std::size_t start = at;
    const std::size_t limit = std::min(text.size(), at + longest_scan);
    std::size_t end = no_end;
    for (Entry entry = look_up(table, 0, at > 0 ? text[at - 1] : edge);; ++at) {
      if (entry == gives_up) return undecided;
      const Entry row = entry & ~ends_here;
      Entry previous = row;
      // The usual steps, which neither end nor need filling.
      for (; at < limit && is_plain(entry = load(table + static_cast<unsigned char>(text[at]), previous));
           ++at) {
        previous = entry;
      }
      work = at - start;
      if (at == limit && limit < text.size()) return undecided;
      if (at == limit || entry == unknown) entry = look_up(table, previous, at < limit ? text[at] : edge);
      if ((entry & ends_here) != 0) {
        if (end != no_end) return undecided;
        end = at;
      }
      if ((entry & ~ends_here) == dead) return end;
    }
  }

 private:
  class Builder;

  /// The offset of the next state's row, or one of the values below.
  using Entry = std::uint32_t;
  static constexpr Entry unknown = 0;
  static constexpr Entry dead = 1;
  static constexpr Entry gives_up = 2;
  /// A flag: the stretch can end before this byte.
  static constexpr Entry ends_here = 1U << 31U;
  /// The column for either edge of the text.
  static constexpr char edge = '\xFF';
  /// On longer runs the instructions are quicker, and remember their failures.
  static constexpr std::size_t longest_scan = 128;

  static bool is_plain(Entry entry) {
    return static_cast<std::int32_t>(entry) > static_cast<std::int32_t>(gives_up);
  }
  static Entry load(Entry* column, Entry row) {
    return std::atomic_ref(column[row]).load(std::memory_order_acquire);
  }

  /// Row 0 gives the first state, by the byte before the start.
  Entry look_up(Entry* table, Entry row, unsigned char byte) const {
    const Entry entry = load(table + byte, row);
    return entry != unknown ? entry : fill(row, byte);
  }

  [[gnu::cold]] std::size_t warm_up() const;
  [[gnu::cold]] Entry fill(Entry row, unsigned char byte) const;

  mutable std::atomic<Entry*> table_ = nullptr;
  mutable std::atomic<std::uint32_t> uses_ = 0;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Builder> builder_;
  const Program& program_;
  Stretch stretch_;
};

}  // namespace sluice::regex
