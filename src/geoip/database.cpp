#include "geoip/database.hpp"

#include "document/syntax_error.hpp"

#if SLUICE_WITH_MAXMINDDB
#include <maxminddb.h>

#include <array>
#include <atomic>
#include <vector>

#include "document/arena_cache.hpp"
#include "document/bytes.hpp"

namespace sluice::geoip {
namespace {

/// libmaxminddb opens and checks the file. The search tree is walked here, since a table of where each /14
/// network leads saves most of the steps.
class MappedDatabase final : public Database {
 public:
  explicit MappedDatabase(const std::filesystem::path& file) {
    if (const int status = MMDB_open(file.c_str(), MMDB_MODE_MMAP, &handle_); status != MMDB_SUCCESS) {
      throw SyntaxError("cannot read database [" + file.filename().string() + "]: " + MMDB_strerror(status));
    }
    v4_root_ = {has_v6() ? descend({}, {}, v4_start).link : 0, v4_start};
  }
  MappedDatabase(const MappedDatabase&) = delete;
  MappedDatabase& operator=(const MappedDatabase&) = delete;
  ~MappedDatabase() override { MMDB_close(&handle_); }

  [[nodiscard]] std::string_view type() const override { return handle_.metadata.database_type; }

  [[nodiscard]] std::optional<Record> find(const net::IpAddress& address) const override {
    if (!address.is_v4() && !has_v6()) return std::nullopt;
    const Place leaf = descend(address.is_v4() ? subnet_of(address) : Place{}, address, 128);

    constexpr std::uint32_t separator_size = 16;
    const std::uint64_t first_record = std::uint64_t{handle_.metadata.node_count} + separator_size;
    if (leaf.link < first_record || leaf.link - first_record >= handle_.data_section_size)
      return std::nullopt;
    const auto offset = static_cast<std::uint32_t>(leaf.link - first_record);
    const std::string_view section(reinterpret_cast<const char*>(handle_.data_section),
                                   handle_.data_section_size);
    return Record{{section, offset}, offset, leaf.depth - (address.is_v4() ? v4_start : 0)};
  }

 private:
  /// An IPv4 address is the last 32 of 128 bits.
  static constexpr std::uint32_t v4_start = 96;
  static constexpr std::uint32_t network_bits = 14;

  /// Where the first `depth` bits of an address lead: to a node, or past the last node, to a record.
  struct alignas(8) Place {
    std::uint32_t link;
    std::uint32_t depth;
  };

  [[nodiscard]] bool has_v6() const { return handle_.metadata.ip_version == 6; }

  /// A node is two links of 24, 28 or 32 bits. Those of 28 share the middle byte, for their highest bits.
  [[nodiscard]] std::uint32_t follow(std::size_t node, std::size_t bit) const {
    const std::size_t node_size = handle_.full_record_byte_size;
    const std::uint8_t* bytes = handle_.file_content + node * node_size + bit * (node_size / 2);
    const std::uint32_t word = std::uint32_t{bytes[0]} << 24U | std::uint32_t{bytes[1]} << 16U |
                               std::uint32_t{bytes[2]} << 8U | bytes[3];
    if (node_size != 7) return node_size == 6 ? word >> 8U : word;
    const std::array links{word >> 8U | (word & 0xF0U) << 20U, word & 0x0FFFFFFFU};
    return links[bit];
  }

  [[nodiscard]] Place descend(Place place, net::IpAddress address, std::uint32_t depth) const {
    for (; place.depth < depth && place.link < handle_.metadata.node_count; ++place.depth) {
      const std::uint64_t half = place.depth < 64 ? address.high() : address.low();
      place.link = follow(place.link, half >> (63 - place.depth % 64) & 1U);
    }
    return place;
  }

  /// Threads that race to fill a row write the same value.
  [[nodiscard]] Place network_of(net::IpAddress address) const {
    std::atomic<Place>& row = networks_[static_cast<std::uint32_t>(address.low()) >> (32 - network_bits)];
    Place place = row.load(std::memory_order_relaxed);
    if (place.depth == 0) {
      place = descend(v4_root_, address, v4_start + network_bits);
      row.store(place, std::memory_order_relaxed);
    }
    return place;
  }

  /// Each further step misses the processor's caches, so a thread remembers where its recent /24 networks
  /// lead.
  [[nodiscard]] Place subnet_of(net::IpAddress address) const {
    struct Recent {
      std::uint64_t subnet;
      Place place;
    };
    constexpr std::uint32_t subnet_bits = 24;
    constexpr std::size_t slots = std::size_t{1} << 15U;
    thread_local std::vector<Recent> recent(slots);
    const std::uint64_t subnet =
        identity_ << subnet_bits | static_cast<std::uint32_t>(address.low()) >> (32 - subnet_bits);
    Recent& slot = recent[bytes::mix(0, subnet) % slots];
    if (slot.subnet != subnet) slot = {subnet, descend(network_of(address), address, v4_start + subnet_bits)};
    return slot.place;
  }

  std::uint64_t identity_ = new_identity();
  MMDB_s handle_{};
  Place v4_root_{};
  mutable std::vector<std::atomic<Place>> networks_ = std::vector<std::atomic<Place>>(1U << network_bits);
};

}  // namespace

std::shared_ptr<const Database> Database::open(const std::filesystem::path& file) {
  return std::make_shared<MappedDatabase>(file);
}

}  // namespace sluice::geoip

#else

std::shared_ptr<const sluice::geoip::Database> sluice::geoip::Database::open(
    const std::filesystem::path& file) {
  throw SyntaxError("reading [" + file.filename().string() + "] needs a build with SLUICE_WITH_MAXMINDDB");
}

#endif
