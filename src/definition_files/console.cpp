#include <algorithm>
#include <array>

#include "definition_files/formats.hpp"
#include "definition_files/outline.hpp"
#include "document/ascii.hpp"
#include "document/json.hpp"
#include "document/syntax_error.hpp"

namespace sluice {
namespace {

constexpr std::string_view triple_quote = R"(""")";
constexpr std::array<std::string_view, 6> methods{"GET", "PUT", "POST", "DELETE", "HEAD", "PATCH"};

class ConsoleReader {
 public:
  explicit ConsoleReader(std::string_view text) : text_(text) {}

  std::vector<ConsoleRequest> requests() {
    std::vector<ConsoleRequest> requests;
    while (skip_blanks()) {
      if (!method().empty()) {
        requests.push_back(request_line());
        continue;
      }
      if (requests.empty()) requests.emplace_back();
      token(requests.back().body);
    }
    return requests;
  }

  bool starts_as_console() { return skip_blanks() && (text_[at_] == '{' || !method().empty()); }

 private:
  [[nodiscard]] bool sees(std::string_view word) const { return text_.substr(at_).starts_with(word); }
  [[nodiscard]] std::size_t next_of(std::string_view bytes) const {
    return std::min(text_.find_first_of(bytes, at_), text_.size());
  }

  /// And comments. False at the end.
  bool skip_blanks() {
    while (at_ < text_.size()) {
      if (is_json_blank(text_[at_])) {
        ++at_;
      } else if (text_[at_] == '#' || sees("//")) {
        at_ = next_of("\n");
      } else if (sees("/*")) {
        at_ = closing("*/", "this comment has no end") + 2;
      } else {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t closing(std::string_view mark, const char* complaint) const {
    const std::size_t found = text_.find(mark, at_ + mark.size());
    if (found == std::string_view::npos) throw SyntaxError(complaint, at_);
    return found;
  }

  [[nodiscard]] std::string_view method() const {
    if (!ascii::is_letter(text_[at_])) return {};
    const std::string_view start = text_.substr(at_, 7);
    const std::string_view word = start.substr(0, start.find_first_of(" \t"));
    const auto* found = std::ranges::find_if(
        methods, [&](std::string_view method) { return ascii::equal_ignoring_case(word, method); });
    return found != methods.end() ? *found : std::string_view();
  }

  ConsoleRequest request_line() {
    const std::string_view name = method();
    at_ += name.size();
    while (sees(" ") || sees("\t") || sees("/")) ++at_;
    const std::string_view url = text_.substr(at_, next_of(" \t\n{") - at_);
    at_ += url.size();
    const std::string_view path = url.substr(0, url.find('?'));
    return {std::string(name), std::string(path), std::string(url.substr(path.size()))};
  }

  void token(MappedText& json) {
    const std::size_t start = at_;
    if (sees(triple_quote)) {
      at_ = closing(triple_quote, R"(this string has no closing """)");
      while (sees(R"("""")")) ++at_;
      const std::size_t inside = start + triple_quote.size();
      json.append(json_string(text_.substr(inside, at_ - inside)), start);
      at_ += triple_quote.size();
      return;
    }
    if (text_[at_] == '"') {
      at_ = end_of_string(text_, at_);
      if (at_ == std::string_view::npos)
        throw SyntaxError(R"(this string does not end on its line; one in """ may span lines)", start);
    } else if (!std::string_view("{}[]:,").contains(text_[at_++])) {
      at_ = next_of("{}[]:,\"/# \t\n");
      json.append(text_.substr(start, at_ - start), start);
      return json.append(' ');
    }
    json.append(text_.substr(start, at_ - start), start);
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<ConsoleRequest> read_console(std::string_view text) { return ConsoleReader(text).requests(); }

bool starts_as_console(std::string_view text) { return ConsoleReader(text).starts_as_console(); }

std::string json_string(std::string_view text) {
  if (std::ranges::all_of(text,
                          [](unsigned char byte) { return byte >= ' ' && byte != '"' && byte != '\\'; }))
    return '"' + std::string(text) + '"';
  Arena arena;
  Text json(arena);
  json::write(json, text);
  return std::string(json.finish());
}

}  // namespace sluice
