#include <cstdint>

#include "io/framer.hpp"

namespace sluice::io {
namespace {

/// Follows brackets and quotes, and leaves the rest of JSON's grammar to the reader. Where they do not
/// balance, indentation shows where the next object starts.
class JsonFramer final : public Framer {
 public:
  bool scan(Unread& unread) override {
    while (unread.scanned < unread.text.size()) {
      const Step step = take_step(unread);
      if (step == Step::wait) return false;
      if (step == Step::complete) {
        state_ = State::between;
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t open_array_line() const override { return array_line_; }

 private:
  enum class State : std::uint8_t { between, object_line, bad_line, value, after_object };
  enum class Step : std::uint8_t { go_on, wait, complete };

  struct Value {
    std::size_t indent = 0;
    bool starts_line = false;
    bool is_object = false;
    /// Its members are not indented, so indentation says nothing.
    bool flush_left = false;
    std::size_t depth = 0;
    bool in_string = false;
    bool escaped = false;
    char previous = 0;
  };

  Step take_step(Unread& unread) {
    switch (state_) {
      case State::between: return between(unread);
      case State::object_line: return object_line(unread);
      case State::bad_line: return unread.scan_line() ? complete_line() : Step::wait;
      case State::value: return value(unread);
      case State::after_object: return after_object(unread);
    }
    return Step::wait;
  }

  Step between(Unread& unread) {
    const char byte = unread.text[unread.scanned];
    if (is_blank(byte)) {
      take(unread);
      if (byte == '\n' || in_array()) unread.advance();
    } else if (byte == '[' && !in_array() && !seen_bare_object_) {
      return array_or_bad_line(unread);
    } else if ((byte == ',' && (in_array() || !at_line_start_)) || (byte == ']' && in_array())) {
      if (byte == ']') array_line_ = 0;
      take(unread);
      unread.advance();
    } else if (in_array()) {
      start_value();
    } else if (byte != '{') {
      state_ = State::bad_line;
    } else if (one_a_line_ && at_line_start_) {
      state_ = State::object_line;
    } else {
      seen_bare_object_ = true;
      start_value();
    }
    return Step::go_on;
  }

  /// Many a log line starts with a bracket too.
  Step array_or_bad_line(Unread& unread) {
    constexpr std::size_t lookahead = 256;
    const std::string_view ahead = unread.text.substr(unread.scanned + 1, lookahead);
    const std::size_t next = ahead.find_first_not_of(" \t\r");
    if (next == std::string_view::npos && ahead.size() < lookahead && !unread.ended) return Step::wait;
    if (next == std::string_view::npos || ahead[next] == '{' || ahead[next] == ']' || ahead[next] == '\n') {
      array_line_ = unread.line;
      take(unread);
      unread.advance();
    } else {
      state_ = State::bad_line;
    }
    return Step::go_on;
  }

  /// The usual case, which needs only the end of the line.
  Step object_line(Unread& unread) {
    if (!unread.scan_line()) return Step::wait;
    if (unread.oversized || without_trailing_blanks(unread.text.substr(0, unread.scanned)).ends_with('}'))
      return complete_line();
    unread.scanned = unread.text.find('{');
    unread.newlines = 0;
    start_value();
    return Step::go_on;
  }

  void start_value() {
    value_ = {.indent = indent_, .starts_line = at_line_start_};
    at_line_start_ = false;
    state_ = State::value;
  }

  Step value(Unread& unread) {
    while (unread.scanned < unread.text.size()) {
      const char byte = unread.text[unread.scanned];
      if (!value_.in_string && !is_blank(byte) && ends_before(byte)) return Step::complete;
      take(unread);
      if (byte == '\n') {
        if (value_.depth == 0 || (value_.in_string && unread.newlines == 1)) return Step::complete;
        value_.in_string = value_.escaped = false;
      } else if (value_.in_string) {
        value_.in_string = value_.escaped || byte != '"';
        value_.escaped = !value_.escaped && byte == '\\';
      } else if (!is_blank(byte) && closes(byte)) {
        state_ = State::after_object;
        return in_array() ? Step::complete : Step::go_on;
      }
    }
    return Step::wait;
  }

  bool ends_before(char byte) {
    if (value_.depth == 0) return byte == ',' || byte == ']';
    const bool next_item = byte == ']' || (byte == '{' && value_.previous == ',');
    if (in_array() && value_.depth == 1 && value_.is_object && next_item) return true;
    if (!at_line_start_ || indent_ > value_.indent || byte == '}' || byte == ']' || byte == ',') return false;
    if (byte == '"') value_.flush_left = true;
    const bool wants_value = value_.previous == ':' || value_.previous == '[' || value_.previous == ',';
    return byte != '"' && !(value_.flush_left && wants_value);
  }

  /// Notes a byte outside strings. True if it is the value's last.
  bool closes(char byte) {
    if (value_.depth == 0) value_.is_object = byte == '{';
    value_.previous = byte;
    value_.in_string = byte == '"';
    if (byte == '{' || byte == '[') ++value_.depth;
    return (byte == '}' || byte == ']') && value_.depth > 0 && --value_.depth == 0;
  }

  /// Text after an object makes its whole line bad.
  Step after_object(Unread& unread) {
    const char byte = unread.text[unread.scanned];
    if (byte == '{' || byte == ',') return Step::complete;
    take(unread);
    if (!is_blank(byte)) state_ = State::bad_line;
    if (byte != '\n') return Step::go_on;
    one_a_line_ = value_.starts_line && unread.newlines == 1;
    return Step::complete;
  }

  void take(Unread& unread) {
    const char byte = unread.text[unread.scanned++];
    if (byte == '\n') {
      ++unread.newlines;
      start_line();
    } else if (at_line_start_) {
      at_line_start_ = is_blank(byte);
      if (at_line_start_) ++indent_;
    }
  }

  void start_line() {
    at_line_start_ = true;
    indent_ = 0;
  }

  Step complete_line() {
    start_line();
    return Step::complete;
  }

  [[nodiscard]] bool in_array() const { return array_line_ != 0; }

  State state_ = State::between;
  Value value_;
  std::size_t array_line_ = 0;
  std::size_t indent_ = 0;
  bool at_line_start_ = true;
  /// After an object outside any array, an array is a bad record and no list of records.
  bool seen_bare_object_ = false;
  /// The last object that was followed through had a line to itself.
  bool one_a_line_ = false;
};

}  // namespace

std::unique_ptr<Framer> make_json_framer() { return std::make_unique<JsonFramer>(); }

}  // namespace sluice::io
