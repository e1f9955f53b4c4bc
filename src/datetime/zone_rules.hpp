#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sluice::datetime {

struct FinalRule;
struct ZoneFile;

/// Which of a zone's names a name is, as PST, PDT and PT are.
enum class ZoneNameKind : std::uint8_t { standard, summer, generic };

/// A stretch of time with one offset from UTC.
struct ZonePeriod {
  std::int32_t offset = 0;
  /// The part of the offset that is due to summer time.
  std::int32_t saving = 0;
  std::string abbreviation;
};

/// The offsets on either side of a change at `epoch_second`. They are equal where there is no change.
struct Transition {
  std::int64_t epoch_second = 0;
  std::int32_t before = 0;
  std::int32_t after = 0;

  [[nodiscard]] bool is_gap() const { return after > before; }
  [[nodiscard]] bool is_overlap() const { return after < before; }
  [[nodiscard]] bool allows(std::int32_t offset) const {
    return !is_gap() && (offset == before || offset == after);
  }
};

/// A region's offsets through all time. Immutable, and alive until the process ends.
class ZoneRules {
 public:
  /// The rules of a region of the system's zone database, read on first use; null for an unknown one.
  static const ZoneRules* find(std::string_view id);
  /// Every region's id, sorted. The first call walks the whole database.
  static std::span<const std::string> ids();

  ZoneRules(std::string_view id, const ZoneFile& file);

  [[nodiscard]] std::string_view id() const { return id_; }
  [[nodiscard]] bool is_fixed() const { return starts_.size() == 1; }
  [[nodiscard]] const ZonePeriod& at(std::int64_t epoch_second) const;
  /// The gap or overlap that holds a local time (in seconds since 1970), or else that time's one offset.
  [[nodiscard]] Transition around_local(std::int64_t local_second) const;
  /// The first change of offset after an instant, and the last before one.
  [[nodiscard]] std::optional<Transition> next(std::int64_t epoch_second) const;
  [[nodiscard]] std::optional<Transition> previous(std::int64_t epoch_second) const;

 private:
  struct Place {
    std::size_t index;
    /// The whole 400-year cycles, in seconds, by which the instant lies past the table.
    std::int64_t shift;
  };

  [[nodiscard]] Place locate(std::int64_t epoch_second) const;
  [[nodiscard]] Transition transition(Place place) const;
  void add(std::int64_t start, const ZonePeriod& period);
  void extend_by(const FinalRule& rule);

  std::string id_;
  std::vector<std::int64_t> starts_;
  /// For each start, its index in `periods_`.
  std::vector<std::uint16_t> kinds_;
  std::vector<ZonePeriod> periods_;
  /// From here on the changes repeat every 400 years, as the calendar does.
  std::int64_t cycle_start_ = INT64_MAX;
};

}  // namespace sluice::datetime
