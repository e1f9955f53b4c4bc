#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>

namespace sluice::cli {

/// Documents, by what became of them.
struct Counts {
  std::size_t written = 0;
  std::size_t dropped = 0;
  std::size_t failed = 0;

  [[nodiscard]] std::size_t total() const { return written + dropped + failed; }
};

/// A run's standard error. A terminal gets words and a progress line. Anything else gets JSON lines.
class Console {
 public:
  /// `shares_output`: results go to standard output, which may be the same terminal.
  explicit Console(bool shares_output);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

  /// As it is, in place of the progress line.
  void show(std::string_view text);
  void show_letters(std::string_view lines);
  void show_note(std::string_view text);
  /// At most a few times a second, and not for a short run. `size` is zero if it is not known.
  void show_progress(const Counts& counts, std::size_t position, std::size_t size);
  void show_summary(const Counts& counts, std::string_view letter_file);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] double seconds() const;

  bool is_terminal_;
  bool has_progress_;
  bool progress_is_up_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_progress_;
};

}  // namespace sluice::cli
