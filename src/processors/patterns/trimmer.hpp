#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "processors/support/ingest_document.hpp"
#include "regex/char_set.hpp"
#include "regex/regex.hpp"

namespace sluice {

/// Removes characters from both ends of a string, as the regex `^[leading]+|[trailing]+$` does.
class Trimmer {
 public:
  /// Each set is the inside of a character class. Unless it `repeats`, it takes one character from each end.
  /// Throws SyntaxError.
  Trimmer(std::string_view leading, std::string_view trailing, bool repeats);

  Result<std::string_view> trim(const IngestDocument& doc, std::string_view text,
                                regex::Budget& budget) const;

 private:
  regex::Regex edges_;
  /// Absent unless both are plain sets of ASCII characters.
  std::optional<regex::CharSet::Ascii> leading_;
  std::optional<regex::CharSet::Ascii> trailing_;
  bool repeats_;
};

}  // namespace sluice
