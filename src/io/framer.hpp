#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace sluice::io {

/// The input from the start of the next record on.
struct Unread {
  std::string_view text;
  std::size_t line = 1;
  /// The bytes that are known to belong to that record, and the newlines among them.
  std::size_t scanned = 0;
  std::size_t newlines = 0;
  /// The record is too large, and its start has been handed on.
  bool oversized = false;
  bool paused = false;
  bool ended = false;

  /// Moves past what has been scanned.
  void advance() {
    text.remove_prefix(scanned);
    line += newlines;
    scanned = newlines = 0;
  }

  /// Scans to the end of the line. False if that has yet to come.
  bool scan_line() {
    const std::size_t newline = text.find('\n', scanned);
    if (newline == std::string_view::npos) {
      scanned = text.size();
      return false;
    }
    scanned = newline + 1;
    ++newlines;
    return true;
  }
};

constexpr bool is_blank(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

constexpr std::string_view without_trailing_blanks(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view without_line_end(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.ends_with('\r')) text.remove_suffix(1);
  return text;
}

/// Finds where records end. It resumes where it stopped, so no byte is scanned over and over.
class Framer {
 public:
  virtual ~Framer() = default;

  /// True once the scanned bytes are a whole record. At the end of the input it scans all that is left.
  virtual bool scan(Unread& unread) = 0;
  /// The line of an array's opening bracket, until it is closed; otherwise zero.
  [[nodiscard]] virtual std::size_t open_array_line() const { return 0; }
};

std::unique_ptr<Framer> make_line_framer();
/// Throws std::invalid_argument.
std::unique_ptr<Framer> make_multiline_framer(std::string_view first_line_pattern);
std::unique_ptr<Framer> make_json_framer();

}  // namespace sluice::io
