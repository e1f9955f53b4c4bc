#include "cli/run/replay_offset.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdint>
#include <format>

#include "cli/command_line.hpp"
#include "sluice/document.hpp"

namespace sluice::cli {
namespace {

/// One write within one sector, over the last: a kill cannot tear it, and a full disk has room for it.
constexpr std::size_t written_size = 80;
constexpr std::size_t fingerprinted_bytes = 4096;

}  // namespace

ReplayOffset::ReplayOffset(const File& letters)
    : letters_(letters), file_(path_for(letters.name()), O_RDWR | O_CREAT) {
  if (!file_.try_lock()) throw Refusal("another process is replaying " + letters.name());
  committed_ = read();
}

void ReplayOffset::commit(std::size_t offset) {
  const std::string json =
      std::format(R"({{"version":1,"offset":{},"fingerprint":"{}"}})", offset, fingerprint(offset));
  file_.write_at(0, std::format("{:{}}\n", json, written_size - 1));
  file_.sync();
  committed_ = offset;
}

std::size_t ReplayOffset::read() const {
  const std::string text = file_.read_at(0, 2 * written_size);
  if (text.empty()) return 0;
  const Document saved = Document::from_json(text);
  if (saved.get("version").json() != "1" || saved.get("offset").type() != View::Type::integer ||
      saved.get("offset").as_integer() < 0 || saved.get("fingerprint").type() != View::Type::string) {
    throw Refusal(file_.name() + " is damaged, or from a later release; delete it to replay from the start");
  }
  const auto offset = static_cast<std::size_t>(saved.get("offset").as_integer());
  return offset <= letters_.size() && saved.get("fingerprint").as_string() == fingerprint(offset) ? offset
                                                                                                  : 0;
}

/// FNV-1a of the bytes just before the offset.
std::string ReplayOffset::fingerprint(std::size_t offset) const {
  const std::size_t count = std::min(offset, fingerprinted_bytes);
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : letters_.read_at(offset - count, count))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return std::format("{:016x}", hash);
}

}  // namespace sluice::cli
