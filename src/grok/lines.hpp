#pragma once

#include <algorithm>
#include <string_view>

namespace sluice::grok {

/// Removes the first line from `text`, and returns it without its line end.
inline std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

inline std::string_view without_indent(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// Removes the first word from `line`, with the white space after it.
inline std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line = without_indent(line.substr(word.size()));
  return word;
}

}  // namespace sluice::grok
