#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace sluice::regex {

/// The bytes of a text that a group took.
struct Span {
  static constexpr std::uint32_t unset = UINT32_MAX;

  std::uint32_t begin = unset;
  std::uint32_t end = unset;

  /// False for a group that took no part in the match, whose `begin` then means nothing.
  [[nodiscard]] bool matched() const { return end != unset; }
  /// Only for a group that matched.
  [[nodiscard]] std::string_view in(std::string_view text) const {
    return {text.data() + begin, end - begin};
  }
};

/// The steps that searches may still take. One budget serves all the searches of one operation.
struct Budget {
  std::size_t steps;
};

enum class Verdict : std::uint8_t { no_match, match, out_of_budget };

/// The result of a search.
struct [[nodiscard]] Match {
  Verdict verdict = Verdict::no_match;
  /// The whole match, then each group. They belong to the thread and last until its next search.
  std::span<const Span> groups = {};

  explicit operator bool() const { return verdict == Verdict::match; }
  [[nodiscard]] bool out_of_budget() const { return verdict == Verdict::out_of_budget; }
};

/// Where a match may lie, in bytes of the text.
struct Window {
  /// The first place at which it may start. Look-behind sees the text before it.
  std::size_t first_start = 0;
  std::size_t last_start = SIZE_MAX;
  bool must_reach_end = false;
  /// What \G matches.
  std::size_t previous_end = first_start;
};

}  // namespace sluice::regex
