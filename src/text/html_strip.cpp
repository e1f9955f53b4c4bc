#include "text/html_strip.hpp"

#include <algorithm>
#include <array>

#include "document/ascii.hpp"
#include "document/text.hpp"
#include "document/utf8.hpp"
#include "text/html_entities.hpp"

namespace sluice::html {
namespace {

constexpr std::size_t none = std::string_view::npos;

bool is_inline(std::string_view name) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"a",    "abbr",   "acronym", "b",     "basefont", "bdo",      "big", "cite", "code", "dfn",    "em",
       "font", "i",      "img",     "input", "kbd",      "label",    "q",   "s",    "samp", "select", "small",
       "span", "strike", "strong",  "sub",   "sup",      "textarea", "tt",  "u",    "var"});
  return std::ranges::any_of(
      names, [name](std::string_view known) { return ascii::equal_ignoring_case(name, known); });
}

bool is_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0x85 || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 ||
         c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000;
}

/// Beyond ASCII, all but the blocks of symbols and punctuation count as letters.
bool starts_name(char32_t c) {
  if (c < 0x80) return ascii::is_letter(static_cast<char>(c)) || c == ':' || c == '_';
  return c >= 0xC0 && c != 0xD7 && c != 0xF7 && (c < 0x2000 || c > 0x2BFF) && (c < 0x3000 || c > 0x303F) &&
         (c < 0x1F000 || c > 0x1FFFF);
}

bool continues_name(char32_t c) { return starts_name(c) || (c >= '0' && c <= '9') || c == '-' || c == '.'; }

/// Each `read_` function takes a position, writes what the markup there leaves, and gives the position after
/// it. Where there is no such markup, it gives `none`.
class Stripper {
 public:
  Stripper(Arena& arena, std::string_view text) : text_(text), out_(arena, text.size()) {}

  std::string_view run() {
    static constexpr ascii::Set marks = ascii::Set().with("<&");
    for (std::size_t at = 0; at < text_.size();) {
      const std::size_t plain = at;
      while (at < text_.size() && !marks.contains(text_[at])) ++at;
      out_.append(text_.substr(plain, at - plain));
      if (at == text_.size()) break;
      const std::size_t end = text_[at] == '<' ? read_markup(at + 1) : read_entity(at);
      if (end == none) out_.append(text_[at]);
      at = end == none ? at + 1 : end;
    }
    return out_.finish();
  }

 private:
  std::size_t read_entity(std::size_t at) {
    const std::optional<Reference> reference = read_reference(text_.substr(at));
    if (!reference) return none;
    out_.append_code_point(reference->character);
    return at + reference->size;
  }

  std::size_t read_markup(std::size_t at) {
    if (sees(at, "!")) return read_declaration(at + 1);
    if (sees(at, "?")) {
      const std::size_t close = next_close(at);
      return close != none && close > at + 1 && (text_[close - 1] == '?' || text_[close - 1] == '/')
                 ? close + 1
                 : none;
    }
    const bool is_end = sees(at, "/");
    const std::size_t start = skip(is_end ? at + 1 : at, is_space);
    const std::string_view name = name_at(start);
    if (name.empty()) return none;
    const std::size_t after = start + name.size();
    if (after == text_.size()) return after;  // a tag that is cut short after its name is dropped
    const std::size_t end = is_end ? end_of_bare_tag(after) : end_of_start_tag(after);
    if (end == none) return none;
    const bool is_script =
        ascii::equal_ignoring_case(name, "script") || ascii::equal_ignoring_case(name, "style");
    if (is_script && !is_end && text_[after] != '/' && text_[after] != '=') return read_script(end, name);
    if (!is_inline(name)) out_.append('\n');
    return end;
  }

  /// After `<!`.
  std::size_t read_declaration(std::size_t at) {
    if (sees(at, "--")) return end_of_comment(at + 2);
    if (constexpr std::string_view data = "[CDATA["; sees(at, data)) {
      const std::size_t end = std::min(text_.find("]]>", at), text_.size());
      out_.append(text_.substr(at + data.size(), end - at - data.size()));
      return std::min(end + 3, text_.size());
    }
    if (const std::size_t close = next_close(at); close != none) return close + 1;
    out_.append(text_.substr(at - 2));
    return text_.size();
  }

  /// The content of a script or style element. A comment hides an end tag, and quotes within it hide the
  /// comment's end.
  std::size_t read_script(std::size_t at, std::string_view name) {
    for (bool in_comment = false; at < text_.size(); ++at) {
      if (sees(at, in_comment ? "-->" : "<!--")) in_comment = !in_comment;
      if (in_comment && is_quote(at)) at = end_of_string(at);
      if (in_comment || !sees(at, "</")) continue;
      const std::size_t start = skip(at + 2, is_space);
      if (!ascii::equal_ignoring_case(text_.substr(start, name.size()), name)) continue;
      if (const std::size_t end = end_of_bare_tag(start + name.size()); end != none) {
        out_.append('\n');
        return end;
      }
    }
    return text_.size();
  }

  [[nodiscard]] std::size_t end_of_comment(std::size_t at) const {
    const std::size_t close = text_.find("-->", at);
    return close == none ? text_.size() : close + 3;
  }

  [[nodiscard]] std::size_t end_of_string(std::size_t open) const {
    std::size_t at = open + 1;
    while (at < text_.size() && text_[at] != text_[open]) at += text_[at] == '\\' ? 2 : 1;
    return std::min(at, text_.size());
  }

  [[nodiscard]] std::size_t end_of_bare_tag(std::size_t at) const {
    at = skip(at, is_space);
    return sees(at, ">") ? at + 1 : none;
  }

  std::size_t end_of_start_tag(std::size_t at) {
    if (sees(at, ">") || sees(at, "/>")) return text_.find('>', at) + 1;
    if (!sees(at, "=") && skip(at, is_space) == at) return none;
    if (at >= quotes_tried_until_) {
      const std::size_t bracket = next_bracket(at, true);
      if (sees(bracket, ">")) return bracket + 1;
      quotes_tried_until_ = bracket;
    }
    const std::size_t bracket = next_bracket(at, false);
    return sees(bracket, ">") ? bracket + 1 : none;
  }

  /// The next angle bracket, or the end of the text.
  [[nodiscard]] std::size_t next_bracket(std::size_t at, bool outside_quotes) const {
    for (; at < text_.size() && text_[at] != '<' && text_[at] != '>'; ++at) {
      if (!outside_quotes || text_[at] != '=') continue;
      const std::size_t value = skip(at + 1, is_space);
      if (is_quote(value)) at = std::min(text_.find(text_[value], value + 1), text_.size() - 1);
    }
    return at;
  }

  std::size_t next_close(std::size_t at) {
    if (close_ < at) close_ = text_.find('>', at);
    return close_;
  }

  [[nodiscard]] std::string_view name_at(std::size_t at) const {
    std::size_t second = at;
    if (at == text_.size() || !starts_name(utf8::next(text_, second))) return {};
    return text_.substr(at, skip(second, continues_name) - at);
  }

  [[nodiscard]] std::size_t skip(std::size_t at, bool (*belongs)(char32_t)) const {
    for (std::size_t next = at; at < text_.size() && belongs(utf8::next(text_, next));) at = next;
    return at;
  }

  [[nodiscard]] bool sees(std::size_t at, std::string_view mark) const {
    return text_.substr(at).starts_with(mark);
  }
  [[nodiscard]] bool is_quote(std::size_t at) const { return sees(at, "\"") || sees(at, "'"); }

  std::string_view text_;
  Text out_;
  // What earlier searches found, so that none runs over the same text twice.
  std::size_t close_ = 0;
  std::size_t quotes_tried_until_ = 0;
};

}  // namespace

std::string_view strip(Arena& arena, std::string_view markup) { return Stripper(arena, markup).run(); }

}  // namespace sluice::html
