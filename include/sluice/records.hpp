#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "sluice/document.hpp"
#include "sluice/limits.hpp"

namespace sluice {

/// The part of an input that becomes one document.
struct SLUICE_API Record {
  enum class Format : std::uint8_t {
    lines,     ///< a line of text, or several that belong together
    json,      ///< what stands where a JSON object should
    fragment,  ///< a piece of a record that is too large to hold; it is no document
  };

  /// As it was read, without its last line end.
  std::string_view text{};
  /// Where it starts, from 1.
  std::size_t line = 0;
  Format format = Format::lines;

  /// Lines become `{"message": text}`, with LF for CRLF. Throws std::invalid_argument for a fragment.
  Document& fill(Document& document) const;
};

/// JSON for a name that ends in .ndjson, .jsonl or .json. Other names do not tell.
[[nodiscard]] SLUICE_API std::optional<Record::Format> format_of_file(std::string_view name);

struct SplitOptions {
  /// JSON may be one object a line, objects over several lines, or an array of them.
  /// Without a format the input is lines, unless it starts as JSON does: that is UnclearInput.
  std::optional<Record::Format> format{};
  /// A Java regex that is found in the first line of each record. Other lines continue the one before.
  std::string multiline{};
  /// A name that iconv knows; UTF-8 if empty. A byte that is not valid in it becomes 0xFF and two hex digits,
  /// which fails that record.
  std::string encoding{};
  /// Otherwise a blank line is no record, and does not end one of several lines.
  bool keep_blank_lines = false;
  /// A longer record comes as fragments.
  std::size_t largest_record = Limits{}.document_size;
};

/// The start of an input shows that it needs an option or a conversion, without which it would be misread.
class SLUICE_API UnclearInput : public std::runtime_error {
 public:
  enum class Needs { format, encoding, decompression, line_feeds };

  UnclearInput(Needs needs, const char* message) : std::runtime_error(message), needs_(needs) {}
  [[nodiscard]] Needs needs() const { return needs_; }

 private:
  Needs needs_;
};

/// Records, with the text that they view. Reuse it, and splitting allocates nothing.
struct RecordBatch {
  std::vector<Record> records{};
  std::vector<char> text{};
};

/// Cuts one input into records as its bytes come, in pieces of any size. It holds one unfinished record at
/// most. Bad input is a record too, which fails when it runs, and does not take the records after it along.
///
/// Each call replaces the batch's records with those that are now complete. One thread uses it at a time.
class SLUICE_API RecordSplitter {
 public:
  /// Throws std::invalid_argument for a bad pattern or an unknown encoding.
  explicit RecordSplitter(const SplitOptions& options = {});
  RecordSplitter(RecordSplitter&& other) noexcept;
  RecordSplitter& operator=(RecordSplitter&& other) noexcept;
  ~RecordSplitter();

  /// Throws UnclearInput.
  void feed(std::string_view bytes, RecordBatch& batch);
  /// The input has paused: a multiline record no longer waits for further lines.
  void flush(RecordBatch& batch);
  /// The input has ended, after these bytes. Throws UnclearInput.
  void finish(RecordBatch& batch, std::string_view bytes = {});

  /// Bytes that have been fed, and are in no record yet.
  [[nodiscard]] std::size_t held() const;

 private:
  class State;

  std::unique_ptr<State> state_;
};

/// The records of a whole input.
[[nodiscard]] inline RecordBatch split_records(std::string_view input, const SplitOptions& options = {}) {
  RecordBatch batch;
  RecordSplitter(options).finish(batch, input);
  return batch;
}

}  // namespace sluice
