#include "cef/message.hpp"

#include <algorithm>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "document/text.hpp"

namespace sluice::cef {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr ascii::Set spaces = ascii::Set().with(" \t\n\v\f\r");

/// Drops the backslash before each of `escaped`.
std::string_view unescape(Arena& arena, std::string_view text, std::string_view escaped) {
  if (text.find('\\') == none) return text;
  Text plain(arena, text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\' && at + 1 < text.size() && escaped.find(text[at + 1]) != none) ++at;
    plain.append(text[at]);
  }
  return plain.finish();
}

std::size_t find_unescaped(std::string_view text, char mark) {
  for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == mark) return at;
  }
  return none;
}

/// Finds `key=value` pairs. A value may hold spaces, and runs to the space before the next key.
/// Text that forms no pair is passed over, unless it comes last.
class Extensions {
 public:
  explicit Extensions(std::string_view text) : text_(text) {}

  Result<Map*> read(Arena& arena) const {
    Map* pairs = Map::make(arena, 16);
    std::size_t read_to = 0;
    for (std::size_t at = 0; at < text_.size();) {
      const std::size_t name_end = end_of_name(at);
      const std::size_t equals = name_end > at ? equals_after(name_end) : none;
      if (equals == none) {
        at = std::max(name_end, at + 1);
        continue;
      }
      const auto [end, complete] = end_of_value(equals + 1);
      if (!complete) {
        at = end;
        continue;
      }
      std::string_view value = text_.substr(equals + 1, end - equals - 1);
      if (end == text_.size()) value = java_trim(value);
      if (find_unescaped(value, '=') != none)
        return fail(arena, errors::illegal_argument, "CEF extensions contain unescaped equals sign");
      pairs->set(text_.substr(at, equals - at), unescape(arena, value, "\\=\n\r"));
      at = read_to = spaces.skip(text_, end);
    }
    if (read_to == text_.size()) return pairs;
    return fail(arena, errors::illegal_argument, "Invalid extensions in the CEF event: {}",
                text_.substr(read_to));
  }

 private:
  struct ValueEnd {
    std::size_t at;
    bool complete;
  };

  /// A word, and any further parts after dots.
  [[nodiscard]] std::size_t end_of_name(std::size_t start) const {
    static constexpr ascii::Set word = ascii::alphanumerics.with("_-");
    static constexpr ascii::Set not_in_part = spaces.with(".=|\\[]");
    const auto in_part = [this](std::size_t at) {
      return at < text_.size() && !not_in_part.contains(text_[at]);
    };
    std::size_t at = word.skip(text_, start);
    while (at > start && sees(at, '.') && in_part(at + 1)) {
      for (++at; in_part(at);) ++at;
    }
    return at;
  }

  /// The `=` that follows a name, perhaps after an index such as `[0]`.
  [[nodiscard]] std::size_t equals_after(std::size_t at) const {
    if (sees(at, '[')) {
      const std::size_t close = ascii::digits.skip(text_, at + 1);
      if (close > at + 1 && sees(close, ']')) at = close + 1;
    }
    return sees(at, '=') ? at : none;
  }

  /// A value cannot hold `\|` or end in a lone backslash; it then ends at its last space, if it has one.
  [[nodiscard]] ValueEnd end_of_value(std::size_t at) const {
    for (std::size_t last_space = none; at < text_.size(); ++at) {
      if (spaces.contains(text_[at])) {
        const std::size_t name_end = end_of_name(at + 1);
        if (name_end > at + 1 && equals_after(name_end) != none) break;
        last_space = at;
      } else if (text_[at] == '\\' && (++at == text_.size() || text_[at] == '|')) {
        return {std::min(last_space, at), last_space != none};
      }
    }
    return {at, true};
  }

  [[nodiscard]] bool sees(std::size_t at, char mark) const { return at < text_.size() && text_[at] == mark; }

  std::string_view text_;
};

}  // namespace

Result<Message> parse(Arena& arena, std::string_view line) {
  constexpr std::string_view prefix = "CEF:";
  if (!line.starts_with(prefix) || find_unescaped(line, '|') == none)
    return fail(arena, errors::illegal_argument, "Invalid CEF format");
  line.remove_prefix(prefix.size());
  Message message;
  for (std::string_view& field : message.header) {
    const std::size_t bar = find_unescaped(line, '|');
    if (bar == none) return fail(arena, errors::illegal_argument, "Incomplete CEF header");
    field = unescape(arena, line.substr(0, bar), "\\|");
    line.remove_prefix(bar + 1);
  }
  const Result<Map*> extensions = Extensions(line).read(arena);
  if (!extensions) return extensions.error();
  message.extensions = *extensions;
  return message;
}

}  // namespace sluice::cef
