#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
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
  /// The record lasts as long as the database.
  [[nodiscard]] virtual std::optional<Record> find(const net::IpAddress& address) const = 0;
};

}  // namespace sluice::geoip
