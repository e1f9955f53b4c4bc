#include <algorithm>

#include "document/syntax_error.hpp"
#include "grok/definitions.hpp"
#include "grok/lines.hpp"
#include "grok/reference.hpp"

namespace sluice::grok {
namespace {

/// Copies a run such as [http][version] from the start of `text` as a dotted path.
void move_field_reference(std::string_view& text, std::string& out) {
  for (bool is_first = true; text.starts_with('['); is_first = false) {
    const std::size_t end = text.find_first_of("[]", 1);
    if (end == std::string_view::npos || text[end] != ']') return;
    out.append(is_first ? "" : ".").append(text.substr(1, end - 1));
    text.remove_prefix(end + 1);
  }
}

std::string with_dotted_fields(std::string_view pattern) {
  std::string out;
  while (!pattern.empty()) {
    std::size_t opening = pattern.starts_with("(?<") ? 3 : 0;
    if (const auto reference = reference_at(pattern, 0); reference && reference->captures()) {
      opening = reference->name.size() + 3;
    }
    const std::size_t copied = opening > 0 ? opening : (pattern[0] == '\\' ? 2 : 1);
    out += pattern.substr(0, copied);
    pattern.remove_prefix(std::min(copied, pattern.size()));
    if (opening > 0) move_field_reference(pattern, out);
  }
  return out;
}

}  // namespace

Definitions read_pattern_file(std::string_view text) {
  Definitions definitions;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = without_indent(take_line(rest));
    if (line.empty() || line[0] == '#') continue;
    const std::string name(take_word(line));
    if (line.empty())
      throw SyntaxError("pattern [" + name + "] has no definition", line.data() - text.data());
    definitions[name] = with_dotted_fields(line);
  }
  return definitions;
}

}  // namespace sluice::grok
