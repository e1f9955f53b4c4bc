#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "document/arena.hpp"
#include "document/value.hpp"
#include "geoip/database.hpp"

namespace sluice::geoip {

/// What a property is read from.
struct Reading {
  Arena& arena;
  const net::IpAddress& address;
  const Record& record;
  Field section = {};
  std::string_view key = {};

  [[nodiscard]] Field field() const { return section[key]; }
};

/// One thing that a lookup can report.
struct Property {
  std::string_view name;
  /// The vendor's editions that have it, and those that report it unasked: a bit for each.
  unsigned editions;
  unsigned default_in;
  /// Null where the record lacks it.
  Value (*read)(const Reading&);
  std::string_view key = {};
  /// The member of the record that holds `key`; if empty, the record itself does.
  std::string_view section = {};
};

/// One kind of database that a vendor publishes.
struct Edition {
  /// All of the vendor's, in Elasticsearch's order.
  std::span<const Property> catalogue;
  unsigned bit;
  /// Its records have no sections.
  bool flat;

  [[nodiscard]] std::vector<Property> properties() const;
};

/// By the type that the file declares; nothing for one that Elasticsearch does not support.
std::optional<Edition> maxmind_edition(std::string_view type);
std::optional<Edition> ipinfo_edition(std::string_view type);
bool is_ipinfo(std::string_view type);

// Readers that the vendors share.
Value read_ip(const Reading& reading);
Value read_network(const Reading& reading);
Value read_text(const Reading& reading);
Value text_value(Arena& arena, const Field& field);
Value point_value(Arena& arena, std::optional<double> latitude, std::optional<double> longitude);

}  // namespace sluice::geoip
