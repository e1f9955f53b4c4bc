#pragma once

#include <cstdint>
#include <string_view>

#include "datetime/checks.hpp"
#include "datetime/zone_rules.hpp"
#include "document/text.hpp"

namespace sluice::datetime {

/// Java's ZoneId: a region, or a fixed offset. The default is ZoneOffset.UTC.
class Zone {
 public:
  /// What stands before a fixed offset in its id, as in `GMT+01:00`.
  enum class Prefix : std::uint8_t { none, utc, gmt, ut };

  constexpr Zone() = default;
  explicit constexpr Zone(const ZoneRules& rules) : rules_(&rules) {}
  static constexpr Zone fixed(std::int32_t offset, Prefix prefix = Prefix::none) {
    Zone zone;
    zone.offset_ = offset;
    zone.prefix_ = prefix;
    return zone;
  }

  /// ZoneId.of and ZoneOffset.of. Only a region's id opens the zone database.
  static Zone of(Checks& checks, std::string_view id);
  static Zone of_offset(Checks& checks, std::string_view id);

  static constexpr std::string_view text_of(Prefix prefix) {
    return std::array<std::string_view, 4>{"", "UTC", "GMT", "UT"}[static_cast<std::size_t>(prefix)];
  }

  /// Null for a fixed offset.
  [[nodiscard]] const ZoneRules* rules() const { return rules_; }
  /// Whether Java holds it as a ZoneOffset.
  [[nodiscard]] bool is_offset() const { return rules_ == nullptr && prefix_ == Prefix::none; }
  [[nodiscard]] bool is_fixed() const { return rules_ == nullptr || rules_->is_fixed(); }

  [[nodiscard]] std::int32_t offset_at(std::int64_t epoch_second) const {
    return rules_ != nullptr ? rules_->at(epoch_second).offset : offset_;
  }
  [[nodiscard]] std::int32_t saving_at(std::int64_t epoch_second) const {
    return rules_ != nullptr ? rules_->at(epoch_second).saving : 0;
  }
  [[nodiscard]] Transition around_local(std::int64_t local_second) const {
    return rules_ != nullptr ? rules_->around_local(local_second) : Transition{0, offset_, offset_};
  }

  void append_id(Text& out) const;
  [[nodiscard]] std::string_view id(Arena& arena) const;

  friend constexpr bool operator==(Zone, Zone) = default;

 private:
  const ZoneRules* rules_ = nullptr;
  std::int32_t offset_ = 0;
  Prefix prefix_ = Prefix::none;
};

}  // namespace sluice::datetime
