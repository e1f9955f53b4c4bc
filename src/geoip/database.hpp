#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "geoip/field.hpp"
#include "net/ip_address.hpp"

namespace sluice::geoip {

/// What a database holds for an address.
struct Record {
  Field data;
  /// Where it lies, which tells it from every other record of the database.
  std::uint32_t offset = 0;
  /// The leading bits that the address shares with all others that have this record.
  unsigned prefix = 0;
};

/// A MaxMind DB file, mapped into memory. Any number of threads may search it.
class Database {
 public:
  /// Throws SyntaxError if it cannot be read, or if this build lacks libmaxminddb.
  static std::shared_ptr<const Database> open(const std::filesystem::path& file);

  virtual ~Database() = default;

  /// Such as "GeoLite2-City".
  [[nodiscard]] virtual std::string_view type() const = 0;

  static constexpr std::size_t most_at_once = 16;
  /// Gives each address its record, if it has one, which lasts as long as the database. Each step of a search
  /// waits for memory, so several at once take little longer than one.
  virtual void find(std::span<const net::IpAddress> addresses,
                    std::span<std::optional<Record>> records) const = 0;
};

}  // namespace sluice::geoip
