#include "mustache/syntax.hpp"

#include <algorithm>
#include <utility>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "document/syntax_error.hpp"

namespace sluice::mustache {
namespace {

using Type = Node::Type;

struct Delimiters {
  std::string_view open = "{{";
  std::string_view close = "}}";
};

struct Tag {
  std::string_view content;
  std::size_t offset;

  [[nodiscard]] char sigil() const { return content.front(); }
  [[nodiscard]] std::string_view name() const { return java_trim(content.substr(1)); }
  [[noreturn]] void refuse(const std::string& message) const { throw SyntaxError(message, offset); }
};

/// The nodes of the template or of one section, and the state of its current line.
/// A line that holds only a section's start or end leaves nothing, not even its line break.
struct Body {
  std::vector<Node> nodes{};
  std::string pending{};
  bool after_section_tag = false;
  bool blank_so_far = true;
  bool at_line_start = true;

  void flush() {
    if (!pending.empty()) nodes.push_back({.type = Type::text, .text = std::exchange(pending, {})});
  }
  void add(Node node) {
    flush();
    nodes.push_back(std::move(node));
  }
  void add(char byte) {
    blank_so_far = blank_so_far && (byte == ' ' || byte == '\t');
    pending += byte;
  }
  void end_line(std::string_view line_break) {
    if (!after_section_tag || !blank_so_far) pending += line_break;
    flush();
    after_section_tag = false;
    blank_so_far = at_line_start = true;
  }
};

Delimiters read_delimiters(const Tag& tag) {
  const std::string_view both = java_trim(tag.name().substr(0, tag.name().rfind('=')));
  const std::size_t gap = both.find(' ');
  if (gap == std::string_view::npos) tag.refuse("Invalid delimiter string: " + std::string(both));
  return {both.substr(0, gap), java_trim(both.substr(gap))};
}

std::optional<std::string_view> join_delimiter(std::string_view name) {
  if (ascii::equal_ignoring_case(name, "join")) return ",";
  constexpr std::string_view prefix = "join delimiter='";
  if (name.size() <= prefix.size() || !name.starts_with(prefix) || !name.ends_with('\'')) return std::nullopt;
  return name.substr(prefix.size(), name.size() - prefix.size() - 1);
}

Type section_type(const Tag& tag) {
  if (tag.sigil() == '^') return Type::inverted;
  if (tag.sigil() != '#') return Type::block;
  if (ascii::equal_ignoring_case(tag.name(), "toJson")) return Type::to_json;
  if (ascii::equal_ignoring_case(tag.name(), "url")) return Type::url;
  return join_delimiter(tag.name()) ? Type::join : Type::section;
}

class Parser {
 public:
  Parser(std::string_view text, std::size_t nesting_limit) : text_(text), levels_left_(nesting_limit) {}

  /// Reads to the end of the section that `opener` starts, or else of the text.
  std::vector<Node> read_body(Body body, Delimiters delimiters, const Tag* opener) {
    while (at_ < text_.size()) {
      if (!text_.substr(at_).starts_with(delimiters.open)) {
        read_text(body);
        continue;
      }
      const Tag tag = read_tag(delimiters);
      if (tag.sigil() == '/') return close(std::move(body), opener, tag);
      interpret(tag, body, delimiters);
      body.at_line_start = false;
    }
    if (opener != nullptr) opener->refuse("Failed to close '" + std::string(opener->name()) + "' tag");
    body.flush();
    return std::move(body.nodes);
  }

 private:
  /// A carriage return counts only for the run of line breaks that follows it.
  void read_text(Body& body) {
    const char byte = text_[at_++];
    if (byte == '\n') {
      ++line_;
      return body.end_line(after_return_ ? "\r\n" : "\n");
    }
    after_return_ = byte == '\r';
    if (!after_return_) body.add(byte);
  }

  Tag read_tag(const Delimiters& delimiters) {
    const std::size_t start = at_ + delimiters.open.size();
    const std::size_t end = text_.find(delimiters.close, start);
    const Tag tag{text_.substr(start, end - start), at_};
    if (end == std::string_view::npos) tag.refuse("Improperly closed variable");
    if (end == start) tag.refuse("Empty mustache");
    at_ = end + delimiters.close.size();
    after_return_ = false;
    return tag;
  }

  static std::vector<Node> close(Body body, const Tag* opener, const Tag& tag) {
    if (opener == nullptr || opener->name() != tag.name()) {
      tag.refuse("Mismatched start/end tags: " + std::string(opener != nullptr ? opener->name() : "null") +
                 " != " + std::string(tag.name()));
    }
    if (!body.at_line_start || !body.blank_so_far) body.flush();
    return std::move(body.nodes);
  }

  void interpret(const Tag& tag, Body& body, Delimiters& delimiters) {
    switch (tag.sigil()) {
      case '#':
      case '^':
      case '?':
      case '$': return read_section(tag, body, delimiters);
      case '>':
      case '<':
        tag.refuse("Cannot expand '" + std::string(tag.name()) +
                   "' because partial templates are not supported");
      case '=': delimiters = read_delimiters(tag); return body.flush();
      case '!':
      case '%': return body.flush();
      case '&': return body.add({.type = Type::raw, .name = Name(tag.name())});
      case '{': return body.add({.type = Type::raw, .name = Name(read_third_brace(tag, delimiters))});
      default: return body.add({.type = Type::escaped, .name = Name(java_trim(tag.content))});
    }
  }

  /// The name between triple braces, whose last may lie inside the delimiters or follow them.
  std::string_view read_third_brace(const Tag& tag, const Delimiters& delimiters) {
    const std::string_view name = tag.name();
    if (!delimiters.close.ends_with('}') && name.ends_with('}')) return name.substr(0, name.size() - 1);
    if (!text_.substr(at_++).starts_with('}')) tag.refuse("Improperly closed variable: " + std::string(name));
    return name;
  }

  void read_section(const Tag& tag, Body& body, const Delimiters& delimiters) {
    if (levels_left_-- == 0) tag.refuse("Sections are nested too deeply");
    const std::size_t first_line = line_;
    const std::size_t start = at_;
    Node node{.type = section_type(tag), .name = Name(tag.name())};
    node.children =
        read_body({.after_section_tag = true, .at_line_start = body.at_line_start && body.blank_so_far},
                  delimiters, &tag);
    ++levels_left_;
    if (node.type == Type::to_json || node.type == Type::join) name_argument(node, tag, start);

    body.after_section_tag = line_ != first_line;
    if (body.after_section_tag && body.blank_so_far) body.pending.clear();
    body.add(std::move(node));
  }

  /// A function's body, which begins at `start`, is the name of its argument.
  void name_argument(Node& function, const Tag& tag, std::size_t start) const {
    if (function.children.size() != 1) {
      tag.refuse(std::string("Mustache function [") + (function.type == Type::join ? "join" : "toJson") +
                 "] must contain one and only one identifier");
    }
    const std::string& name = function.children.front().text;
    const std::size_t found = std::min(text_.substr(0, at_).find(name, start), at_);
    function.name = Name(text_.substr(found, found < at_ ? name.size() : 0));
    function.text = join_delimiter(tag.name()).value_or("");
  }

  std::string_view text_;
  std::size_t levels_left_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  bool after_return_ = false;
};

}  // namespace

Name::Name(std::string_view text) : whole(text) {
  if (text == ".") return;
  for (std::size_t at = 0; at <= text.size();) {
    const std::string_view part = text.substr(at, text.find('.', at) - at);
    const std::optional<std::int64_t> number = read_long(part);
    parts.push_back({Key::interned(part), std::nullopt});
    if (number && std::in_range<std::int32_t>(*number))
      parts.back().index = static_cast<std::int32_t>(*number);
    at += part.size() + 1;
  }
  if (parts.front().key.text() == "_source") start = Start::source;
  if (parts.front().key.text() == "_ingest") start = Start::ingest;
}

std::vector<Node> parse(std::string_view text, std::size_t nesting_limit) {
  return Parser(text, nesting_limit).read_body({}, {}, nullptr);
}

}  // namespace sluice::mustache
