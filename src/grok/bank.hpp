#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grok/definitions.hpp"
#include "sluice/limits.hpp"

namespace sluice::grok {

/// A grok pattern as a plain regex in Ruby's dialect.
struct Expansion {
  /// The stretch of the regex that one reference became.
  struct Origin {
    std::size_t begin;
    std::size_t end;
    /// Where the reference lies in the pattern or definition that holds it.
    std::size_t offset;
    std::string_view text;
  };

  std::string regex;
  /// In order of their starts, so outer ones first. Their views are of the pattern and the bank.
  std::vector<Origin> origins;

  /// The references whose expansion holds a byte of the regex, outermost first.
  [[nodiscard]] std::vector<std::string_view> references_at(std::size_t offset) const;
  /// The byte of the pattern that a byte of the regex came from.
  [[nodiscard]] std::size_t offset_in_pattern(std::size_t offset) const;
};

/// The names that a pattern may refer to: a standard set, and definitions that add to it or replace its own.
class Bank {
 public:
  /// Throws SyntaxError if definitions refer to one another in a circle.
  Bank(PatternSet set, Definitions custom, const Limits& limits);

  /// Throws SyntaxError for an unknown name, and past the limit on expansion.
  [[nodiscard]] Expansion expand(std::string_view pattern) const;
  [[nodiscard]] std::size_t max_nesting() const { return max_nesting_; }

 private:
  using Walk = std::map<std::string_view, bool>;

  [[nodiscard]] const std::string* find(std::string_view name) const;
  void forbid_circles(std::string_view name, std::vector<std::string_view>& path, Walk& is_finished) const;
  void append(std::string_view pattern, std::size_t depth, std::size_t place, Expansion& expansion) const;
  void check_depth(std::size_t depth) const;
  [[noreturn]] void refuse_unknown(std::string_view name, std::size_t place) const;

  const Definitions* standard_;
  Definitions custom_;
  std::size_t max_nesting_;
  std::size_t max_expansion_;
};

}  // namespace sluice::grok
