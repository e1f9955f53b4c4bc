#include "diagnosis/layout.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "document/arena.hpp"
#include "document/utf8.hpp"
#include "sluice/printable.hpp"

namespace sluice {
namespace {

/// The main blocks of East Asian scripts, and of emoji.
constexpr std::array<std::pair<char32_t, char32_t>, 7> wide_blocks{{{0x1100, 0x115F},
                                                                    {0x2E80, 0xA4CF},
                                                                    {0xAC00, 0xD7A3},
                                                                    {0xF900, 0xFAFF},
                                                                    {0xFF00, 0xFF60},
                                                                    {0x1F300, 0x1FAFF},
                                                                    {0x20000, 0x3FFFD}}};

std::size_t columns_of(char32_t character) {
  if (character < 0x370) return character < 0x300 ? 1 : 0;
  const auto holds = [&](auto block) { return character >= block.first && character <= block.second; };
  return std::ranges::any_of(wide_blocks, holds) ? 2 : 1;
}

/// The bytes of the longest start of a text that fits a width.
std::size_t fitting(std::string_view text, std::size_t width) {
  for (std::size_t at = 0, used = 0; at < text.size();) {
    const std::size_t start = at;
    used += columns_of(utf8::next(text, at));
    if (used > width) return start;
  }
  return text.size();
}

/// More bytes than a width can show.
std::size_t bytes_for(std::size_t width) { return (width + 2) * utf8::longest_sequence; }

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool c1_control =
        text[at] == '\xC2' && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0;
    const auto byte = static_cast<unsigned char>(text[c1_control ? ++at : at]);
    if (c1_control || byte == 0x7F || (byte < ' ' && byte != '\n' && byte != '\t')) {
      shown += std::format("\\u{:04X}", byte);
    } else {
      shown += text[at];
    }
  }
  return shown;
}

std::string Painter::operator()(Ink ink, std::string_view text) const {
  if (!colour || text.empty()) return std::string(text);
  return std::format("\x1B[{}m{}\x1B[0m", static_cast<int>(ink), text);
}

std::size_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, utf8::is_continuation));
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) width += columns_of(utf8::next(text, at));
  return width;
}

std::string one_line(std::string_view text, std::size_t width) {
  Arena arena;
  std::string line;
  for (const char byte : printable(utf8::repair(arena, width > 0 ? text.substr(0, bytes_for(width)) : text)))
    line += byte == '\n' ? "↵" : byte == '\t' ? "⇥" : std::string_view(&byte, 1);
  return width == 0 || width_of(line) <= width ? line : line.substr(0, fitting(line, width - 1)) + "…";
}

Excerpt excerpt(std::string_view text, std::size_t offset, std::size_t width) {
  if (width == 0) return {one_line(text.substr(0, offset)), one_line(text.substr(offset))};
  const std::size_t start = offset - std::min(offset, bytes_for(width));
  std::string before = one_line(text.substr(start, offset - start));
  const std::size_t room =
      width - width_of(one_line(text.substr(offset), std::max<std::size_t>(width / 2, 1)));
  if (const std::size_t needed = width_of(before); needed > room)
    before = "…" + before.substr(fitting(before, needed - room + 1));
  std::string after = one_line(text.substr(offset), width - std::min(width_of(before), width - 1));
  return {std::move(before), std::move(after)};
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace sluice
