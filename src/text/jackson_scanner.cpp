#include "text/jackson_scanner.hpp"

#include <utility>

#include "document/ascii.hpp"
#include "document/map.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"

namespace sluice::json {
namespace {

constexpr ascii::Set blanks = ascii::Set().with(" \t\r\n");
constexpr std::string_view any_value =
    "(JSON String, Number, Array, Object or token 'null', 'true' or 'false')";

/// Java's identifiers, taking all beyond Latin-1's symbols for letters, save the block of punctuation.
bool is_word_character(char32_t c) {
  if (c < 0x80)
    return ascii::is_alphanumeric(static_cast<char>(c)) || c == '_' || c == '$' || c < 9 ||
           (c >= 0xE && c <= 0x1B) || c == 0x7F;
  return c >= 0xC0 && (c < 0x2000 || c > 0x2BFF) && c <= 0xFFFF;
}

/// The UTF-16 unit that a `\uXXXX` at the start spells, or zero.
std::int64_t escaped_unit(std::string_view text) {
  return text.starts_with("\\u") && text.size() >= 6 ? read_long(text.substr(2, 4), 16).value_or(0) : 0;
}

}  // namespace

Result<std::string_view> JacksonScanner::first_value() {
  Status status = skip_blanks();
  if (status && at_end()) return "";
  if (status) status = token();
  while (status && level_ != nullptr) status = next_member();
  if (!status) return status;
  if (copied_ == 0) return text_.substr(0, at_);
  replace(at_, "");
  return plain_.view();
}

Result<bool> JacksonScanner::has_more() {
  Status status = skip_blanks();
  if (status && at_end()) return false;
  if (status && peek() != '"') status = token();
  return status ? Result<bool>(true) : status;
}

Status JacksonScanner::token() {
  const char first = peek();
  if (first == '{' || first == '[') return open();
  if (first == '"') return string(": was expecting closing quote for a string value");
  if (first == '-' || ascii::is_digit(first)) return number();
  if (first == '+') {
    const Value plus = describe_character(arena_, text_, at_++);
    return fault(
        jackson_parse,
        "Unexpected character ({}) in numeric value: JSON spec does not allow numbers to have plus signs: "
        "enable `JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS` to allow",
        plus);
  }
  if (level_ == nullptr && (first == '}' || first == ']')) {
    return fault(jackson_parse, "Unexpected close marker '{}': no open {} to close", text_.substr(at_, 1),
                 first == '}' ? "Object" : "Array");
  }
  if (first == '}') return unexpected("expected a value");
  if (std::size_t next = at_; is_word_character(utf8::next(text_, next))) return word();
  return fault(jackson_parse, "Unexpected character ({}): expected a valid value {}",
               describe_character(arena_, text_, at_), any_value);
}

Status JacksonScanner::next_member() {
  if (const Status skipped = skip_blanks(); !skipped) return skipped;
  if (at_end()) {
    return fault(jackson_end, "Unexpected end-of-input: expected close marker for {} (start marker at {})",
                 level_name(), describe_place(arena_, text_, level_->start));
  }
  if (peek() == '}' || peek() == ']') return close();
  if (!std::exchange(level_->is_empty, false)) {
    if (peek() != ',') {
      return fault(jackson_parse, "Unexpected character ({}): was expecting comma to separate {} entries",
                   describe_character(arena_, text_, at_), level_name());
    }
    ++at_;
    if (const Status skipped = skip_blanks_within(); !skipped) return skipped;
  }
  const Status named = level_->names != nullptr ? member_name() : Status{};
  return named ? token() : named;
}

Status JacksonScanner::member_name() {
  if (peek() != '"') return unexpected("was expecting double-quote to start field name");
  const std::size_t start = at_ + 1;
  if (const Status read = string(" in field name"); !read) return read;
  if (!options_.duplicate_keys) {
    const Key name(text_.substr(start, at_ - start - 1));
    if (level_->names->contains(name)) return fault(jackson_parse, "Duplicate field '{}'", name.text());
    level_->names->add(name, {});
  }
  if (const Status skipped = skip_blanks_within(); !skipped) return skipped;
  if (peek() != ':') return unexpected("was expecting a colon to separate field name and value");
  ++at_;
  return skip_blanks_within();
}

Status JacksonScanner::open() {
  const std::size_t depth = level_ != nullptr ? level_->depth + 1 : 1;
  if (depth > options_.nesting) {
    return fault(jackson_parse, "Document nesting depth ({}) exceeds the maximum allowed ({})", depth,
                 options_.nesting);
  }
  level_ = arena_.make<Level>(at_, peek() == '{' ? Map::make(arena_) : nullptr, level_, depth);
  ++at_;
  return {};
}

Status JacksonScanner::close() {
  const std::string_view wanted = level_->names != nullptr ? "}" : "]";
  if (peek() != wanted.front()) {
    return fault(jackson_parse, "Unexpected close marker '{}': expected '{}' (for {} starting at {})",
                 text_.substr(at_, 1), wanted, level_name(), describe_place(arena_, text_, level_->start));
  }
  ++at_;
  level_ = level_->outer;
  return {};
}

Status JacksonScanner::string(std::string_view where) {
  for (++at_; peek() != '"';) {
    if (at_end()) return fault(jackson_end, "Unexpected end-of-input{}", where);
    if (static_cast<unsigned char>(peek()) < ' ') {
      return fault(jackson_parse,
                   "Illegal unquoted character ({}): has to be escaped using backslash to be included in {}",
                   describe_character(arena_, text_, at_), where.ends_with("name") ? "name" : "string value");
    }
    if (peek() != '\\') {
      ++at_;
    } else if (const Status read = escape(); !read) {
      return read;
    }
  }
  ++at_;
  return {};
}

Status JacksonScanner::escape() {
  const std::size_t start = at_++;
  const std::size_t end = start + (peek() == 'u' ? 6 : 2);
  for (; at_ < end; ++at_) {
    if (at_end()) return fault(jackson_end, "Unexpected end-of-input in character escape sequence");
    if (at_ > start + 1 && ascii::hex_value(peek()) < 0)
      return unexpected("expected a hex-digit for character escape sequence");
    if (at_ == start + 1 && !std::string_view(R"("\/bfnrtu)").contains(peek()))
      return fault(jackson_parse, "Unrecognized character escape {}", describe_character(arena_, text_, at_));
  }
  const std::int64_t unit = escaped_unit(text_.substr(start));
  if (unit < 0xD800 || unit > 0xDFFF) return {};
  const std::int64_t next = escaped_unit(text_.substr(at_));
  if (unit < 0xDC00 && next >= 0xDC00 && next <= 0xDFFF) {
    at_ += 6;
  } else {
    replace(start, "?");  // half a surrogate pair, which UTF-8 cannot hold
  }
  return {};
}

Status JacksonScanner::number() {
  if (text_.substr(at_).starts_with("-Infinity") || text_.substr(at_).starts_with("-INF")) return word();
  if (peek() == '-') ++at_;
  if (peek() == '.') return token();
  if (peek() == 'I' && at_ + 1 < text_.size() && !ascii::is_digit(text_[at_ + 1]))
    ++at_;  // Jackson looks for -INF
  if (peek() == '0' && ascii::digits.skip(text_, at_) > at_ + 1) {
    ++at_;
    return fault(jackson_parse, "Invalid numeric value: Leading zeroes not allowed");
  }
  Status status = digits("expected digit (0-9) to follow minus sign, for valid numeric value");
  if (status && peek() == '.') {
    ++at_;
    status = digits("Decimal point not followed by a digit");
  }
  if (status && (peek() == 'e' || peek() == 'E')) {
    ++at_;
    if (peek() == '+' || peek() == '-') ++at_;
    status = digits("Exponent indicator not followed by a digit");
  }
  if (!status || level_ != nullptr || at_end() || blanks.contains(peek())) return status;
  return unexpected("Expected space separating root-level values");
}

Status JacksonScanner::digits(std::string_view complaint) {
  if (at_end()) return fault(jackson_end, "Unexpected end-of-input in a Number value");
  const std::size_t start = std::exchange(at_, ascii::digits.skip(text_, at_));
  if (at_ > start) return {};
  return fault(jackson_parse, "Unexpected character ({}) in numeric value: {}",
               describe_character(arena_, text_, at_), complaint);
}

Status JacksonScanner::word() {
  constexpr std::size_t longest_shown = 256;
  const std::size_t start = at_;
  if (peek() == '-') ++at_;
  for (std::size_t next = at_;
       !at_end() && at_ - start < longest_shown && is_word_character(utf8::next(text_, next));)
    at_ = next;
  const std::string_view spelled = text_.substr(start, at_ - start);
  if (spelled == "true" || spelled == "false" || spelled == "null") return {};
  if (spelled == "NaN" || spelled == "Infinity" || spelled == "-Infinity" || spelled == "-INF")
    return fault(jackson_parse,
                 "Non-standard token '{}': enable `JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS` to allow",
                 spelled);
  return fault(jackson_parse, "Unrecognized token '{}{}': was expecting {}", spelled,
               spelled.size() < longest_shown ? "" : "...", any_value);
}

Status JacksonScanner::skip_blanks() {
  for (at_ = blanks.skip(text_, at_); peek() == '/'; at_ = blanks.skip(text_, at_)) {
    if (const Status skipped = skip_comment(); !skipped) return skipped;
  }
  if (at_end() || static_cast<unsigned char>(peek()) >= ' ') return {};
  const Value character = describe_character(arena_, text_, at_++);
  return fault(jackson_parse,
               R"(Illegal character ({}): only regular white space (\r, \n, \t) is allowed between tokens)",
               character);
}

Status JacksonScanner::skip_comment() {
  const std::size_t start = at_++;
  if (!at_end() && peek() != '/' && peek() != '*')
    return unexpected("was expecting either '*' or '/' for a comment");
  if (peek() == '/') {
    at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
  } else if (const std::size_t end = text_.find("*/", at_ + 1); end != std::string_view::npos) {
    at_ = end + 2;
  } else {
    at_ = text_.size();
    return fault(jackson_end, "Unexpected end-of-input in a comment");
  }
  replace(start, " ");
  return {};
}

Status JacksonScanner::skip_blanks_within() {
  const Status skipped = skip_blanks();
  return skipped && at_end()
             ? fault(jackson_parse, "Unexpected end-of-input within/between {} entries", level_name())
             : skipped;
}

void JacksonScanner::replace(std::size_t start, std::string_view replacement) {
  plain_.append(text_.substr(copied_, start - copied_));
  plain_.append(replacement);
  copied_ = at_;
}

Status JacksonScanner::unexpected(std::string_view complaint) {
  return fault(jackson_parse, "Unexpected character ({}): {}", describe_character(arena_, text_, at_),
               complaint);
}

}  // namespace sluice::json
