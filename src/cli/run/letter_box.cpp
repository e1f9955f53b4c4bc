#include "cli/run/letter_box.hpp"

#include <fcntl.h>

#include <filesystem>
#include <mutex>
#include <system_error>
#include <utility>

#include "cli/run/replay_offset.hpp"

namespace sluice::cli {

LetterBox::LetterBox(const std::string& file, const Settings& settings, Console& console)
    : settings_(settings), console_(console) {
  if (file.empty()) return;
  file_.emplace(file, O_RDWR | O_CREAT | O_APPEND);
  // An offset beside an empty file is left from one that was deleted.
  if (file_->size() == 0U) std::filesystem::remove(ReplayOffset::path_for(file));
}

void LetterBox::post(DeadLetter& letter) {
  letter.time = settings_.clock();
  letter.append_to(held_);
  if (held_.size() > Limits::mebibyte / 4) flush();
}

void LetterBox::flush() {
  if (held_.empty()) return;
  try {
    if (file_ && !failure_) append_to_file();
  } catch (const std::system_error& error) {
    failure_ = error.what();
  }
  if (!file_ || failure_) console_.show_letters(held_);
  held_.clear();
}

void LetterBox::sync() {
  flush();
  if (std::exchange(unsynced_, false)) file_->sync();
}

/// It leaves whole lines or nothing; and after a writer that was killed, it starts a new line.
void LetterBox::append_to_file() {
  const std::lock_guard lock(*file_);
  const std::optional<std::size_t> size = file_->size();
  try {
    if (file_->lacks_last_newline()) file_->write("\n");
    file_->write(held_);
  } catch (const std::system_error&) {
    if (size) file_->truncate(*size);
    throw;
  }
  unsynced_ = true;
}

}  // namespace sluice::cli
