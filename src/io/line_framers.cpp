#include <stdexcept>
#include <string>
#include <utility>

#include "document/syntax_error.hpp"
#include "document/utf8.hpp"
#include "io/framer.hpp"
#include "regex/regex.hpp"

namespace sluice::io {
namespace {

class LineFramer final : public Framer {
 public:
  bool scan(Unread& unread) override { return unread.scan_line(); }
};

class MultilineFramer final : public Framer {
 public:
  explicit MultilineFramer(std::string_view pattern) : first_line_(pattern) {}

  bool scan(Unread& unread) override {
    for (;;) {
      if (inside_line_ && !unread.scan_line()) return false;
      inside_line_ = false;

      const std::string_view ahead = unread.text.substr(unread.scanned, searched_bytes);
      const std::size_t newline = ahead.find('\n');
      const bool whole = newline != std::string_view::npos || ahead.size() == searched_bytes || unread.ended;
      if (ahead.empty() || !whole) return unread.paused && end_record();
      const std::string_view line = without_line_end(ahead.substr(0, newline));
      if (started_ && (blank_start_ || is_first(line))) return end_record();
      if (!started_) blank_start_ = without_trailing_blanks(line).empty();
      started_ = inside_line_ = true;
    }
  }

 private:
  /// So that a line need not be held whole to tell where it belongs.
  static constexpr std::size_t searched_bytes = 16384;

  bool end_record() { return std::exchange(started_, false); }

  /// A line that is too costly to search starts a record, so that it cannot hide in another.
  [[nodiscard]] bool is_first(std::string_view line) const {
    if (!utf8::is_valid(line)) line = line.substr(0, utf8::valid_prefix(line));
    regex::Budget budget{Limits{}.regex_work};
    return first_line_.find(line, 0, budget).verdict != regex::Verdict::no_match;
  }

  regex::Regex first_line_;
  bool started_ = false;
  bool blank_start_ = false;
  bool inside_line_ = false;
};

}  // namespace

std::unique_ptr<Framer> make_line_framer() { return std::make_unique<LineFramer>(); }

std::unique_ptr<Framer> make_multiline_framer(std::string_view first_line_pattern) {
  try {
    return std::make_unique<MultilineFramer>(first_line_pattern);
  } catch (const SyntaxError& error) {
    const std::string place = error.offset() ? " at byte " + std::to_string(*error.offset() + 1) : "";
    throw std::invalid_argument("bad multiline pattern [" + std::string(first_line_pattern) + "]" + place +
                                ": " + error.what());
  }
}

}  // namespace sluice::io
