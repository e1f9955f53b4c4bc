#include "datetime/zone_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "document/ascii.hpp"

namespace sluice::datetime {
namespace {

constexpr std::string_view database = "/usr/share/zoneinfo/";

bool may_be_region(std::string_view id) {
  constexpr std::array<std::string_view, 7> unknown_to_java{"EST", "Factory", "GMT+0", "GMT-0",
                                                            "HST", "MST",     "ROC"};
  // With no dot, and a capital first, it names nothing outside the database, nor its copies under posix/ and
  // right/.
  static constexpr ascii::Set allowed = ascii::alphanumerics.with("/_+-");
  return !id.empty() && id.size() <= 64 && ascii::is_upper(id[0]) && allowed.contains_all(id) &&
         !id.contains("//") && !std::ranges::binary_search(unknown_to_java, id);
}

/// Past the end of its bytes, it reads nothing and zeros.
struct ByteReader {
  std::string_view rest;

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(taken.size());
    return taken;
  }

  template <typename Integer>
  Integer number() {
    std::uint64_t value = 0;
    for (const char byte : take(sizeof(Integer))) value = value << 8U | static_cast<unsigned char>(byte);
    return static_cast<Integer>(value);
  }
};

/// One of a file's two blocks, which differ in the size of a time.
struct Block {
  Block(ByteReader& file, std::size_t time_size) : sound(file.take(20).starts_with("TZif")) {
    std::array<std::size_t, 6> counts{};
    for (std::size_t& count : counts) count = file.number<std::uint32_t>();
    const auto [utc_flags, standard_flags, leap_seconds, changes, type_count, letters] = counts;
    times = {file.take(changes * time_size)};
    type_indexes = file.take(changes);
    types = file.take(type_count * type_size);
    abbreviations = file.take(letters);
    file.take(leap_seconds * (time_size + 4) + standard_flags + utc_flags);
    sound = sound && !types.empty();
  }

  /// Its saving is 1 for summer time: the files do not say how much that saves.
  [[nodiscard]] ZonePeriod period(unsigned char index) const {
    ByteReader type{types};
    type.take(index * type_size);
    const std::int32_t offset = std::clamp(type.number<std::int32_t>(), -64'800, 64'800);
    const auto summer = type.number<std::uint8_t>();
    const std::string_view name =
        abbreviations.substr(std::min<std::size_t>(type.number<std::uint8_t>(), abbreviations.size()));
    return {offset, summer, std::string(name.substr(0, name.find('\0')))};
  }

  static constexpr std::size_t type_size = 6;
  bool sound;
  ByteReader times;
  std::string_view type_indexes, types, abbreviations;
};

}  // namespace

std::optional<ZoneFile> ZoneFile::read(std::string_view id) {
  if (!may_be_region(id)) return std::nullopt;
  std::ifstream stream(std::string(database).append(id), std::ios::binary);
  if (!stream) return std::nullopt;
  std::string bytes(std::size_t{1} << 15U, '\0');
  bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));

  ByteReader reader{bytes};
  if (!Block(reader, sizeof(std::int32_t)).sound) return std::nullopt;
  Block block(reader, sizeof(std::int64_t));
  if (!block.sound) return std::nullopt;

  ZoneFile file{{{INT64_MIN, block.period(0)}}, {}};
  std::int32_t standard = file.changes[0].period.offset;
  for (const char index : block.type_indexes) {
    ZonePeriod period = block.period(static_cast<unsigned char>(index));
    if (period.saving == 0) standard = period.offset;
    period.saving = period.saving != 0 && period.offset == standard ? 3600 : period.offset - standard;
    file.changes.push_back({block.times.number<std::int64_t>(), std::move(period)});
  }
  reader.take(1);
  file.final_rule = reader.rest.substr(0, reader.rest.find('\n'));
  return file;
}

std::vector<std::string> ZoneFile::list() {
  std::vector<std::string> ids;
  std::error_code missing;  // a system without zone files knows no region
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           database, std::filesystem::directory_options::skip_permission_denied, missing)) {
    std::string id = entry.path().string().substr(database.size());
    if (may_be_region(id) && entry.is_regular_file()) ids.push_back(std::move(id));
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace sluice::datetime
