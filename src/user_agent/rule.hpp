#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <string_view>

#include "document/arena.hpp"
#include "regex/regex.hpp"
#include "user_agent/agent.hpp"

namespace sluice::user_agent {

/// A pattern whose groups are a product's name and the four parts of its version, unless it replaces them.
/// Once set up, any number of threads may use it.
class Rule {
 public:
  /// The texts that a rule is given must outlive it.
  Rule(Subject subject, std::string_view pattern) : subject_(subject), pattern_(pattern) {}

  /// Takes one of uap-core's keys, and ignores those that Elasticsearch does.
  void set(std::string_view key, std::string_view value);

  [[nodiscard]] Subject subject() const { return subject_; }
  [[nodiscard]] std::string_view pattern() const { return pattern_; }

  /// Read on first use, since most rules are never needed. Throws SyntaxError.
  const regex::Regex& regex() const;

  /// Nothing if the match holds no name.
  [[nodiscard]] std::optional<Product> product(Arena& arena, std::string_view text,
                                               const regex::Match& match) const;

 private:
  Subject subject_;
  unsigned flags_ = 0;
  std::string_view pattern_;
  std::array<std::optional<std::string_view>, 5> replacements_;
  mutable std::once_flag read_;
  mutable std::optional<regex::Regex> regex_;
};

}  // namespace sluice::user_agent
