#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grok/bank.hpp"
#include "regex/regex.hpp"

namespace sluice::grok {

enum class CaptureType : std::uint8_t { string, int32, int64, float32, float64, boolean };

struct Capture {
  std::uint32_t group;
  CaptureType type;
};

/// A field, and the groups that fill it. Where several of them match, it becomes a list.
struct Field {
  std::string name;
  std::vector<Capture> captures;
};

/// One grok pattern. Immutable: any number of threads may use it.
class Pattern {
 public:
  /// Throws SyntaxError, with an offset in `text`.
  Pattern(std::string_view text, const Bank& bank);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const regex::Regex& regex() const { return regex_; }
  /// In the order of their first captures.
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

 private:
  std::string text_;
  regex::Regex regex_;
  std::vector<Field> fields_;
};

struct ListMatch {
  regex::Match match;
  /// Which pattern matched.
  std::size_t index = 0;
};

/// Searches as if the patterns were one alternation: the leftmost match wins, and of those the first in the
/// list.
ListMatch find_first(std::span<const Pattern> patterns, std::string_view text, regex::Budget& budget);

}  // namespace sluice::grok
