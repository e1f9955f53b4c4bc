#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::user_agent {

/// Finds, in one pass over a text, the few patterns of a long list that could match it: those whose required
/// literals it contains. Literals are hashed by their first bytes, which is as fast to search as an automaton
/// and far quicker to build. Once built, any number of threads may search.
class Prefilter {
 public:
  /// Patterns are numbered from 0, in the order of adding.
  void add(std::string_view pattern);

  /// The numbers of the patterns that may match, ascending. They last until the thread's next call.
  [[nodiscard]] std::span<const std::uint32_t> candidates(std::string_view text) const;

 private:
  static constexpr unsigned hash_bits = 18;
  static constexpr std::size_t bucket_count = 8192;

  /// Conditions that a literal satisfies, as bits of one word of `given_`.
  struct Satisfied {
    std::uint32_t word;
    std::uint64_t bits;
  };

  struct Literal {
    std::string folded;
    std::uint32_t next_in_bucket;
    std::vector<Satisfied> satisfies = {};
  };

  static std::uint32_t hash(std::uint32_t first_bytes) {
    return (first_bytes * 0x9e3779b1U) >> (32 - hash_bits);
  }
  Literal& intern(std::string text);
  void mark_literals_at(std::string_view text, std::uint32_t key, std::span<std::uint64_t> met) const;

  std::uint32_t pattern_count_ = 0;
  /// Four bits a pattern, one for each condition. The bits of conditions that it lacks are set.
  std::vector<std::uint64_t> given_;
  std::bitset<std::size_t{1} << hash_bits> known_hashes_;
  /// Places in `literals_`, whose first entry stands for the end of a bucket.
  std::vector<std::uint32_t> buckets_ = std::vector<std::uint32_t>(bucket_count);
  std::vector<Literal> literals_ = std::vector<Literal>(1);
};

}  // namespace sluice::user_agent
