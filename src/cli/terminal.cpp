#include "cli/terminal.hpp"

#include <fmt/core.h>

namespace sluice::cli {

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool c1_control =
        text[at] == '\xC2' && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0;
    const auto byte = static_cast<unsigned char>(text[c1_control ? ++at : at]);
    if (c1_control || byte == 0x7F || (byte < ' ' && byte != '\n' && byte != '\t')) {
      shown += fmt::format("\\u{:04X}", byte);
    } else {
      shown += text[at];
    }
  }
  return shown;
}

}  // namespace sluice::cli
