#include "cli/run/file_source.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "cli/command_line.hpp"

namespace sluice::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds idle_wait{100};
/// After a second with no input, a stack trace is taken to be whole.
constexpr int waits_for_more_lines = 10;
/// Short lines are read in smaller blocks, or their results would make a batch large.
constexpr std::size_t records_a_batch = 1024;

std::string shown(const std::string& name) { return name == "-" ? "standard input" : name; }

std::string_view remedy(UnclearInput::Needs needs) {
  switch (needs) {
    case UnclearInput::Needs::format: return "add --format json or --format lines";
    case UnclearInput::Needs::encoding: return "add --encoding UTF-16";
    case UnclearInput::Needs::decompression: return "pipe it through zcat";
    case UnclearInput::Needs::line_feeds:
      return R"(pipe it through tr '\r' '\n', or add --format lines to keep them)";
  }
  return {};
}

/// Nothing for a pipe, which opening here would disturb.
std::optional<std::size_t> size_of(const std::string& name) {
  if (name != "-" && fs::is_directory(name)) throw Refusal(name + " is a folder; name the files in it");
  return name != "-" && fs::is_other(name) ? std::nullopt : InputFile(name).size();
}

}  // namespace

FileSource::FileSource(std::vector<std::string> names, SplitOptions options, std::size_t most_records)
    : names_(std::move(names)),
      options_(std::move(options)),
      records_left_(most_records),
      splitter_(options_) {
  bool all_known = true;
  for (const std::string& name : names_) {
    const std::optional<std::size_t> size = size_of(name);
    all_known = all_known && size;
    size_ = all_known ? size_ + *size : 0;
  }
}

bool FileSource::read(Batch& batch) {
  if (records_left_ == 0 || (!file_ && !open_next())) return false;
  batch.file = file_->name();
  try {
    split_some(batch);
  } catch (const UnclearInput& unclear) {
    throw Refusal(std::format("{}: {}; {}", shown(batch.file), unclear.what(), remedy(unclear.needs())));
  }
  std::vector<Record>& records = batch.input.records;
  if (records.size() > records_left_) records.resize(records_left_);
  records_left_ -= records.size();
  if (!records.empty()) last_line_ = records.back().line;
  batch.position = position_;
  return true;
}

std::string FileSource::describe_rest() const {
  if (records_left_ == 0 || (!file_ && opened_ == names_.size())) return "all input was read";
  if (!file_) return "the input from " + shown(names_[opened_]) + " on was not read";
  return std::format("the input after the record at line {} of {} was not read", last_line_,
                     shown(file_->name()));
}

bool FileSource::open_next() {
  if (opened_ == names_.size()) return false;
  file_.emplace(names_[opened_++]);
  SplitOptions options = options_;
  if (!options.format) options.format = format_of_file(file_->name());
  splitter_ = RecordSplitter(options);
  may_stall_ = !file_->size();
  last_line_ = 0;
  return true;
}

void FileSource::split_some(Batch& batch) {
  batch.idle = may_stall_ && !file_->wait_for_input(idle_wait);
  idle_waits_ = batch.idle ? std::min(idle_waits_, waits_for_more_lines) + 1 : 0;
  if (batch.idle) {
    batch.input.records.clear();
    if (idle_waits_ == waits_for_more_lines) splitter_.flush(batch.input);
  } else if (const std::size_t count = file_->read_some(std::span<char>(*block_).first(read_size_))) {
    position_ += count;
    splitter_.feed({block_->data(), count}, batch.input);
    const std::size_t bytes_a_record = count / (batch.input.records.size() + 1);
    read_size_ = std::clamp(bytes_a_record * records_a_batch / page_size * page_size, page_size, block_size);
  } else {
    splitter_.finish(batch.input);
    file_.reset();
  }
}

}  // namespace sluice::cli
