#include "geoip/database.hpp"

#include "document/syntax_error.hpp"

#if SLUICE_WITH_MAXMINDDB
#include <maxminddb.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>
#include <vector>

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
    const net::IpAddress zero;
    if (has_v6()) descend({&v4_root_, 1}, {&zero, 1}, v4_start);
    v4_root_.depth = v4_start;
  }
  MappedDatabase(const MappedDatabase&) = delete;
  MappedDatabase& operator=(const MappedDatabase&) = delete;
  ~MappedDatabase() override { MMDB_close(&handle_); }

  [[nodiscard]] std::string_view type() const override { return handle_.metadata.database_type; }

  void find(std::span<const net::IpAddress> addresses,
            std::span<std::optional<Record>> records) const override {
    std::array<Place, most_at_once> room;
    const std::span places = std::span(room).first(addresses.size());
    std::ranges::transform(addresses, places.begin(),
                           [this](net::IpAddress address) { return start_of(address); });
    if (descend(places, addresses, v4_start + network_bits)) remember_networks(places, addresses);
    descend(places, addresses, 128);
    for (const Place leaf : places) {
      if (const std::optional<std::uint32_t> offset = record_offset(leaf))
        __builtin_prefetch(section().data() + *offset);
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
      const std::optional<std::uint32_t> offset = record_offset(places[index]);
      const unsigned prefix = places[index].depth - (addresses[index].is_v4() ? v4_start : 0);
      records[index] = offset ? std::optional(Record{{section(), *offset}, *offset, prefix}) : std::nullopt;
    }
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

  /// Takes a step for each in turn. Returns whether there was any to take.
  bool descend(std::span<Place> places, std::span<const net::IpAddress> addresses,
               std::uint32_t depth) const {
    std::size_t rounds = 0;
    for (bool moved = true; std::exchange(moved, false); ++rounds) {
      for (std::size_t index = 0; index < places.size(); ++index) {
        Place& place = places[index];
        if (place.depth >= depth || place.link >= handle_.metadata.node_count) continue;
        const std::uint64_t half = place.depth < 64 ? addresses[index].high() : addresses[index].low();
        place = {follow(place.link, half >> (63 - place.depth % 64) & 1U), place.depth + 1};
        moved = true;
      }
    }
    return rounds > 1;
  }

  [[nodiscard]] std::atomic<Place>& network_of(net::IpAddress address) const {
    return networks_[static_cast<std::uint32_t>(address.low()) >> (32 - network_bits)];
  }

  [[nodiscard]] Place start_of(net::IpAddress address) const {
    if (!address.is_v4()) return {has_v6() ? 0 : handle_.metadata.node_count, 0};
    const Place network = network_of(address).load(std::memory_order_relaxed);
    return network.depth != 0 ? network : v4_root_;
  }

  /// Threads that race to fill a row write the same value.
  void remember_networks(std::span<const Place> places, std::span<const net::IpAddress> addresses) const {
    for (std::size_t index = 0; index < places.size(); ++index) {
      std::atomic<Place>& row = network_of(addresses[index]);
      if (addresses[index].is_v4() && row.load(std::memory_order_relaxed).depth == 0)
        row.store(places[index], std::memory_order_relaxed);
    }
  }

  [[nodiscard]] std::string_view section() const {
    return {reinterpret_cast<const char*>(handle_.data_section), handle_.data_section_size};
  }

  [[nodiscard]] std::optional<std::uint32_t> record_offset(Place leaf) const {
    constexpr std::uint32_t separator_size = 16;
    const std::uint64_t first_record = std::uint64_t{handle_.metadata.node_count} + separator_size;
    if (leaf.link < first_record || leaf.link - first_record >= section().size()) return std::nullopt;
    return static_cast<std::uint32_t>(leaf.link - first_record);
  }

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
