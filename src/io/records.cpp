#include "sluice/records.hpp"

#include <algorithm>

#include "document/ascii.hpp"
#include "io/decoder.hpp"
#include "io/framer.hpp"

namespace sluice {
namespace {

using Format = Record::Format;
using Needs = UnclearInput::Needs;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t largest_fragment = Limits::mebibyte;

std::unique_ptr<io::Framer> make_framer(const SplitOptions& options) {
  if (options.format == Format::json) return io::make_json_framer();
  return options.multiline.empty() ? io::make_line_framer() : io::make_multiline_framer(options.multiline);
}

/// Nothing if the text ends too soon to tell.
std::optional<bool> starts_as_json(std::string_view text) {
  const auto take_one_of = [&](std::string_view bytes) {
    while (!text.empty() && io::is_blank(text.front())) text.remove_prefix(1);
    const bool found = !text.empty() && bytes.contains(text.front());
    if (found) text.remove_prefix(1);
    return found;
  };
  take_one_of("[");
  if (take_one_of("{") && take_one_of("\"}")) return true;
  return text.empty() ? std::nullopt : std::optional(false);
}

void refuse_other_bytes(std::string_view start) {
  const bool wide_mark = start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
  if (wide_mark && start.substr(0, 4).contains('\0'))
    throw UnclearInput(Needs::encoding, "the input is UTF-16");
  if (start.starts_with("\x1F\x8B\x08")) throw UnclearInput(Needs::decompression, "the input is gzipped");
}

std::string_view without_blank_lines(std::string_view text) {
  std::size_t end = io::without_trailing_blanks(text).size();
  if (end == 0) return {};
  while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
  return text.substr(0, end);
}

}  // namespace

Document& Record::fill(Document& document) const {
  if (format == Format::json) return document.fill_json(text);
  if (format == Format::fragment) throw std::invalid_argument("a fragment of a record is no document");
  if (!text.contains('\r')) return document.fill_message(text);
  std::string message;
  for (const char byte : text) {
    if (byte == '\n' && message.ends_with('\r')) message.pop_back();
    message += byte;
  }
  return document.fill_message(message);
}

std::optional<Format> format_of_file(std::string_view name) {
  const std::string_view extension = name.substr(std::min(name.rfind('.'), name.size()));
  for (const std::string_view json : {".ndjson", ".jsonl", ".json"}) {
    if (ascii::equal_ignoring_case(extension, json)) return Format::json;
  }
  return std::nullopt;
}

class RecordSplitter::State {
 public:
  enum class Input { flows, paused, ended };

  explicit State(const SplitOptions& options) : options_(options), framer_(make_framer(options)) {
    if (!options.encoding.empty()) decoder_.emplace(options.encoding);
  }

  void split(std::string_view bytes, Input input, RecordBatch& batch) {
    batch.records.clear();
    if (batch.text.capacity() > largest_fragment) batch.text = std::vector<char>();
    unread_.paused = input == Input::paused;
    unread_.ended = input == Input::ended;
    if (decoder_) {
      decoder_->append(held_, bytes, unread_.ended);
    } else {
      held_.insert(held_.end(), bytes.begin(), bytes.end());
    }
    unread_.text = {held_.data(), held_.size()};
    if (!begun_ && !begin()) return;
    cut(batch.records);
    if (unread_.text.size() == held_.size()) return;
    // The batch takes the text that its records view, so only the unfinished record is copied.
    held_.swap(batch.text);
    held_.assign(unread_.text.begin(), unread_.text.end());
  }

  [[nodiscard]] std::size_t held() const { return held_.size(); }

 private:
  /// False until enough has come to tell what the input is.
  bool begin() {
    constexpr std::size_t signature = 4;
    constexpr std::size_t enough = 4096;
    std::string_view text = unread_.text;
    const bool may_wait = !unread_.ended && text.size() < enough;
    if (may_wait && text.size() < signature && !text.contains('\n')) return false;
    refuse_other_bytes(text);
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    if (!options_.format && !text.substr(0, enough).contains('\n')) {
      if (may_wait) return false;
      if (std::ranges::count(text.substr(0, enough), '\r') > 1)
        throw UnclearInput(Needs::line_feeds, "the input's lines end in CR alone");
    }
    if (!options_.format && options_.multiline.empty()) {
      const std::optional<bool> json = starts_as_json(text);
      if (!json && may_wait) return false;
      if (json.value_or(false))
        throw UnclearInput(Needs::format, "the input starts with JSON, which may be documents or messages");
    }
    unread_.text = text;
    return begun_ = true;
  }

  void cut(std::vector<Record>& records) {
    while (framer_->scan(unread_)) take_record(records);
    if (unread_.ended) {
      if (unread_.scanned > 0) take_record(records);
      // The lone bracket fails as JSON that is cut short, which is what the input is.
      if (const std::size_t line = framer_->open_array_line()) records.push_back({"[", line, Format::json});
    } else if (unread_.oversized || io::without_line_end(scanned()).size() > options_.largest_record) {
      take_unfinished(records);
    }
  }

  void take_record(std::vector<Record>& records) {
    std::string_view text = scanned();
    const bool as_it_is = options_.keep_blank_lines || unread_.oversized;
    text = as_it_is ? io::without_line_end(text) : without_blank_lines(text);
    if (unread_.oversized || text.size() > options_.largest_record) {
      add_fragments(records, text);
    } else if (as_it_is || !text.empty()) {
      if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());  // joined files
      Record& record = records.emplace_back();  // in place, since copying what was just stored stalls
      record.text = text;
      record.line = unread_.line;
      record.format = options_.format.value_or(Format::lines);
    }
    unread_.oversized = false;
    unread_.advance();
  }

  /// Holds back what may turn out to be the record's line end.
  void take_unfinished(std::vector<Record>& records) {
    const std::string_view text = io::without_line_end(scanned());
    add_fragments(records, text);
    unread_.text.remove_prefix(text.size());
    unread_.scanned -= text.size();
    unread_.oversized = true;
  }

  [[nodiscard]] std::string_view scanned() const { return unread_.text.substr(0, unread_.scanned); }

  void add_fragments(std::vector<Record>& records, std::string_view text) const {
    for (std::size_t at = 0; at < text.size(); at += largest_fragment)
      records.push_back({text.substr(at, largest_fragment), unread_.line, Format::fragment});
  }

  SplitOptions options_;
  std::unique_ptr<io::Framer> framer_;
  std::optional<io::Decoder> decoder_;
  std::vector<char> held_;
  io::Unread unread_;
  bool begun_ = false;
};

RecordSplitter::RecordSplitter(const SplitOptions& options) : state_(std::make_unique<State>(options)) {}
RecordSplitter::RecordSplitter(RecordSplitter&& other) noexcept = default;
RecordSplitter& RecordSplitter::operator=(RecordSplitter&& other) noexcept = default;
RecordSplitter::~RecordSplitter() = default;

void RecordSplitter::feed(std::string_view bytes, RecordBatch& batch) {
  state_->split(bytes, State::Input::flows, batch);
}

void RecordSplitter::flush(RecordBatch& batch) { state_->split({}, State::Input::paused, batch); }

void RecordSplitter::finish(RecordBatch& batch, std::string_view bytes) {
  state_->split(bytes, State::Input::ended, batch);
}

std::size_t RecordSplitter::held() const { return state_->held(); }

}  // namespace sluice
