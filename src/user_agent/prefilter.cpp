#include "user_agent/prefilter.hpp"

#include <algorithm>
#include <bit>

#include "user_agent/required_literals.hpp"

namespace sluice::user_agent {
namespace {

constexpr std::uint32_t conditions_per_pattern = 4;
constexpr std::uint32_t patterns_per_word = 64 / conditions_per_pattern;
constexpr std::uint64_t first_conditions = 0x1111111111111111;

/// Merges the ASCII cases, and some punctuation too, which only lets more through.
char fold(char c) { return static_cast<char>(c | 0x20); }

/// Moves a window of four bytes one step towards the start of a text. Its lowest byte is the first.
std::uint32_t preceded_by(std::uint32_t window, char c) {
  return (window << 8U) | static_cast<std::uint8_t>(fold(c));
}

/// The key of literals that are too short to fill the window.
std::uint32_t first_two(std::uint32_t window) { return window & 0xffffU; }

}  // namespace

void Prefilter::add(std::string_view pattern) {
  const std::uint32_t word = pattern_count_ / patterns_per_word;
  const std::uint32_t first_bit = pattern_count_ % patterns_per_word * conditions_per_pattern;
  ++pattern_count_;
  given_.resize(word + 1);

  std::vector<AnyOf> conditions = required_literals(pattern);
  for (std::uint32_t index = 0; index < conditions_per_pattern; ++index) {
    const std::uint64_t bit = std::uint64_t{1} << (first_bit + index);
    if (index >= conditions.size()) {
      given_[word] |= bit;
      continue;
    }
    for (std::string& text : conditions[index]) {
      std::vector<Satisfied>& satisfies = intern(std::move(text)).satisfies;
      if (satisfies.empty() || satisfies.back().word != word) satisfies.push_back({word, 0});
      satisfies.back().bits |= bit;
    }
  }
}

Prefilter::Literal& Prefilter::intern(std::string text) {
  std::ranges::transform(text, text.begin(), fold);
  std::uint32_t window = 0;
  for (std::size_t i = text.size() < 4 ? 2 : 4; i-- > 0;) window = preceded_by(window, text[i]);
  known_hashes_.set(hash(window));

  std::uint32_t& bucket = buckets_[hash(window) % bucket_count];
  for (std::uint32_t at = bucket; at != 0; at = literals_[at].next_in_bucket) {
    if (literals_[at].folded == text) return literals_[at];
  }
  literals_.push_back({std::move(text), bucket});
  bucket = static_cast<std::uint32_t>(literals_.size() - 1);
  return literals_.back();
}

void Prefilter::mark_literals_at(std::string_view text, std::uint32_t key,
                                 std::span<std::uint64_t> met) const {
  for (std::uint32_t at = buckets_[key % bucket_count]; at != 0; at = literals_[at].next_in_bucket) {
    const Literal& literal = literals_[at];
    if (!std::ranges::equal(text.substr(0, literal.folded.size()), literal.folded, {}, fold)) continue;
    for (const Satisfied& satisfied : literal.satisfies) met[satisfied.word] |= satisfied.bits;
  }
}

std::span<const std::uint32_t> Prefilter::candidates(std::string_view text) const {
  thread_local std::vector<std::uint64_t> met;
  thread_local std::vector<std::uint32_t> found;
  met = given_;
  found.clear();

  std::uint32_t window = 0;
  for (std::size_t at = text.size(); at-- > 0;) {
    window = preceded_by(window, text[at]);
    if (const auto key = hash(window); known_hashes_[key]) mark_literals_at(text.substr(at), key, met);
    if (const auto key = hash(first_two(window)); known_hashes_[key])
      mark_literals_at(text.substr(at), key, met);
  }

  std::uint32_t first_pattern = 0;
  for (std::uint64_t bits : met) {
    bits &= bits >> 2U;
    for (bits &= (bits >> 1U) & first_conditions; bits != 0; bits &= bits - 1) {
      found.push_back(first_pattern +
                      static_cast<std::uint32_t>(std::countr_zero(bits)) / conditions_per_pattern);
    }
    first_pattern += patterns_per_word;
  }
  return found;
}

}  // namespace sluice::user_agent
