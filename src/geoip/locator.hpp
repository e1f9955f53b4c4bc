#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "document/key.hpp"
#include "document/status.hpp"
#include "geoip/property.hpp"

namespace sluice::geoip {

/// Reports chosen properties of addresses from one database, and decodes nothing else. It is immutable.
class Locator {
 public:
  Locator(std::shared_ptr<const Database> database, const std::vector<Property>& properties);

  /// A new map; null if the database knows nothing that was asked for.
  Result<Value> locate(Arena& arena, std::string_view text) const;
  /// Makes this thread's next calls of `locate` for these texts quick. It takes Database::most_at_once.
  void expect(std::span<const std::string_view> texts) const;

 private:
  struct Step {
    Property property;
    Key name;
    bool varies_by_address;
  };

  /// A value for each step, of those that depend on the record alone.
  [[nodiscard]] const Value* decode(Reading reading) const;
  /// The same, from the thread's cache. They last until its next call.
  [[nodiscard]] const Value* recall(const net::IpAddress& address, const Record& record) const;
  /// The same with what varies by address, all in the arena. Null without a record.
  const Value* describe(Arena& arena, const net::IpAddress& address,
                        const std::optional<Record>& record) const;
  /// The same, kept in the thread's cache under the text.
  const Value* remember(std::string_view text, const net::IpAddress& address,
                        const std::optional<Record>& record) const;
  /// A new map of those that are not null.
  Value as_map(Arena& arena, const Value* values) const;

  std::shared_ptr<const Database> database_;
  std::vector<Step> steps_;
  std::uint64_t identity_;
};

}  // namespace sluice::geoip
