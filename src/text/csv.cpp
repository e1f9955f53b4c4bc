#include "text/csv.hpp"

#include <optional>
#include <utility>

#include "document/text.hpp"
#include "document/utf8.hpp"

namespace sluice::csv {
namespace {

bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

}  // namespace

Dialect::Dialect(std::string_view separator, std::string_view quote, bool trim)
    : separator(separator),
      quote(quote),
      trim(trim),
      stops(ascii::Set().with("\r\n").with(separator.substr(0, 1)).with(quote.substr(0, 1))) {}

inline bool Reader::sees(std::string_view mark) const {
  return at_ < line_.size() && line_[at_] == mark.front() &&
         (mark.size() == 1 || line_.substr(at_).starts_with(mark));
}

inline bool Reader::take(std::string_view mark) {
  if (!sees(mark)) return false;
  at_ += mark.size();
  return true;
}

std::size_t Reader::column() const { return utf8::utf16_length(line_.substr(0, at_)); }

Result<Value> Reader::next() {
  if (std::exchange(after_quote_, false)) {
    if (const Status passed = pass_separator_after_quote(); !passed) return passed;
  }
  for (; at_ < line_.size(); ++at_) {
    if (take(dialect_.quote)) return quoted();
    if (take(dialect_.separator)) return "";
    if (!is_blank(line_[at_])) return unquoted(at_ - std::exchange(blanks_, 0));
    if (!dialect_.trim) ++blanks_;
  }
  return Value{};
}

Result<Value> Reader::unquoted(std::size_t start) {
  while (utf8::is_continuation(line_[start])) --start;
  for (std::size_t at = at_ + 1;; ++at) {
    while (at < line_.size() && !dialect_.stops.contains(line_[at])) ++at;
    at_ = at;
    if (at == line_.size()) return line_.substr(start);  // the last cell keeps its trailing blanks
    if (line_[at] == '\n' || line_[at] == '\r' || sees(dialect_.quote))
      return fail(arena_, errors::illegal_argument, "Illegal character inside unquoted field at {}",
                  column());
    if (take(dialect_.separator)) {
      while (dialect_.trim && is_blank(line_[at - 1])) --at;
      return line_.substr(start, at - start);
    }
  }
}

Result<Value> Reader::quoted() {
  blanks_ = 0;
  std::optional<Text> unescaped;
  while (true) {
    const std::size_t close = line_.find(dialect_.quote, at_);
    if (close == std::string_view::npos) return fail(arena_, errors::illegal_argument, "Unmatched quote");
    std::string_view piece = line_.substr(at_, close - at_);
    at_ = close + dialect_.quote.size();
    const bool doubled = take(dialect_.quote);
    if (doubled && !unescaped) unescaped.emplace(arena_);
    if (unescaped) unescaped->append(piece);
    if (doubled) {
      unescaped->append(dialect_.quote);
      continue;
    }
    if (unescaped) piece = unescaped->finish();
    // After a blank the cell counts as read, so a fault beyond it shows only if another cell is wanted.
    after_quote_ = at_ < line_.size() && is_blank(line_[at_]);
    const Status passed = after_quote_ ? Status{} : pass_separator_after_quote();
    return passed ? Result<Value>(piece) : passed;
  }
}

Status Reader::pass_separator_after_quote() {
  for (; at_ < line_.size() && !take(dialect_.separator); ++at_) {
    if (is_blank(line_[at_])) continue;
    std::size_t end = at_;
    utf8::next(line_, end);
    return fail(arena_, errors::illegal_argument, "character '{}' after quoted field at {}",
                line_.substr(at_, end - at_), column());
  }
  return {};
}

}  // namespace sluice::csv
