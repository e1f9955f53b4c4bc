#include "cli/run/pretty.hpp"

namespace sluice::cli {

void append_pretty(std::string& out, std::string_view json) {
  std::size_t depth = 0;
  const auto new_line = [&] { out.append(1, '\n').append(2 * depth, ' '); };
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char byte = json[at];
    if (byte == '}' || byte == ']') {
      --depth;
      new_line();
    }
    out += byte;
    if (byte == '"') {
      const std::size_t start = at + 1;
      for (at = start; json[at] != '"';) at += json[at] == '\\' ? 2 : 1;
      out += json.substr(start, at + 1 - start);
    } else if ((byte == '{' && json[at + 1] == '}') || (byte == '[' && json[at + 1] == ']')) {
      out += json[++at];
    } else if (byte == '{' || byte == '[' || byte == ',') {
      if (byte != ',') ++depth;
      new_line();
    } else if (byte == ':') {
      out += ' ';
    }
  }
  out += '\n';
}

}  // namespace sluice::cli
