#include "cli/run/letter_source.hpp"

#include <algorithm>
#include <mutex>

#include "cli/command_line.hpp"

namespace sluice::cli {
namespace {

/// Each commit waits for the disk, and a kill repeats what came after the last.
constexpr std::size_t bytes_between_commits = Limits::mebibyte;
/// An escape takes up to six bytes for one.
constexpr std::size_t largest_letter = 7 * Limits{}.document_size;

const File& regular(const File& file) {
  if (file.name() == "-" || !file.size()) throw Refusal("replay needs a regular file, to keep its place in");
  return file;
}

/// Taken under the lock, so that it does not fall inside a letter that is being added.
std::size_t settled_size(File& file) {
  const std::lock_guard lock(file);
  return *file.size();
}

}  // namespace

LetterSource::LetterSource(const std::string& name, bool commits)
    : file_(name),
      commits_(commits),
      offset_(regular(file_)),
      start_(offset_.committed()),
      size_(settled_size(file_) - start_),
      splitter_({.format = Record::Format::lines, .largest_record = largest_letter}) {}

bool LetterSource::read(Batch& batch) {
  if (read_ == size_) return false;
  const std::string block = file_.read_at(start_ + read_, std::min(block_size, size_ - read_));
  if (block.empty()) throw Refusal(file_.name() + " was cut short during the replay");
  read_ += block.size();
  if (read_ == size_) {
    splitter_.finish(batch.input, block);
  } else {
    splitter_.feed(block, batch.input);
  }
  batch.position = read_ - splitter_.held();

  std::vector<Record>& records = batch.input.records;
  batch.letters.resize(records.size());
  for (std::size_t index = 0; index < records.size(); ++index) {
    batch.letters[index] = read_letter(records[index]);
    records[index] = batch.letters[index].record();
  }
  return true;
}

bool LetterSource::wants_commit(std::size_t position) const {
  return commits_ && start_ + position >= offset_.committed() + bytes_between_commits;
}

void LetterSource::commit(std::size_t position) {
  if (!commits_ || start_ + position == offset_.committed()) return;
  sync_output();
  offset_.commit(start_ + position);
}

/// A line that is no letter, such as one that a kill cut short, is kept inside one.
DeadLetter LetterSource::read_letter(const Record& line) const {
  try {
    return DeadLetter::parse(line.text);
  } catch (const std::invalid_argument& error) {
    return {.file = file_.name(),
            .line = start_ == 0 ? line.line : 0,
            .format = Record::Format::fragment,
            .original = std::string(line.text),
            .failure = {.type = "illegal_argument_exception", .message = error.what()}};
  }
}

}  // namespace sluice::cli
