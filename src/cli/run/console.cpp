#include "cli/run/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <format>
#include <string>
#include <utility>

#include "cli/file.hpp"
#include "cli/terminal.hpp"
#include "sluice/document.hpp"

namespace sluice::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char* erase_line = "\r\x1B[K";
/// A progress line that wrapped could not be erased.
constexpr std::string_view stop_wrapping = "\x1B[?7l";
constexpr std::string_view resume_wrapping = "\x1B[?7h";

std::string grouped(std::size_t number) {
  return number < 1000 ? std::to_string(number)
                       : std::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string in_words(const Counts& counts) {
  return std::format("{} written, {} dropped, {} failed", grouped(counts.written), grouped(counts.dropped),
                     grouped(counts.failed));
}

}  // namespace

Console::Console(bool shares_output)
    : is_terminal_(::isatty(STDERR_FILENO) != 0),
      has_progress_(is_terminal_ && !(shares_output && ::isatty(STDOUT_FILENO) != 0)),
      next_progress_(start_ + 500ms) {}

Console::~Console() {
  if (progress_is_up_) std::fputs(erase_line, stderr);
}

void Console::show_letters(std::string_view lines) {
  if (is_terminal_) return show(printable(lines));
  show(lines);
}

void Console::show_note(std::string_view text) {
  if (is_terminal_) return show("sluice: " + printable(text) + '\n');
  show(std::string(Document().set("note", text).json()) + '\n');
}

void Console::show_progress(const Counts& counts, std::size_t position, std::size_t size) {
  if (!has_progress_ || Clock::now() < next_progress_) return;
  next_progress_ = Clock::now() + 200ms;
  const std::string share = size > 0 ? std::format("{:3}%  ", 100 * std::min(position, size) / size) : "";
  const auto rate = static_cast<std::size_t>(static_cast<double>(counts.total()) / seconds());
  show(std::format("{}{}{}  ({} a second){}", stop_wrapping, share, in_words(counts), grouped(rate),
                   resume_wrapping));
  progress_is_up_ = true;
}

void Console::show_summary(const Counts& counts, std::string_view letter_file) {
  if (is_terminal_) {
    const bool names_file = counts.failed > 0 && !letter_file.empty();
    show(std::format("{} in {:.2f} s{}\n", in_words(counts), seconds(),
                     names_file ? "; the failures are in " + printable(letter_file) : ""));
  } else {
    show(std::format(R"({{"written":{},"dropped":{},"failed":{},"seconds":{:.3f}}})", counts.written,
                     counts.dropped, counts.failed, seconds()) +
         '\n');
  }
}

void Console::show(std::string_view text) {
  if (std::exchange(progress_is_up_, false)) write_error(erase_line);
  write_error(text);
}

double Console::seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

}  // namespace sluice::cli
