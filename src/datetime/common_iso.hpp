#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "datetime/calendar.hpp"

/// The one ISO 8601 layout that most dates have, read and written without the general machinery.
namespace sluice::datetime {

struct IsoFields {
  Date date;
  std::int64_t nano_of_day = 0;
  std::optional<std::int32_t> offset;
  /// The offset has no colon.
  bool compact_offset = false;
};

/// Reads a valid `yyyy-MM-ddTHH:mm:ss`, with any fraction, then nothing, `Z`, `+HH:MM` or `+HHMM`. False for
/// all else.
bool read_common_iso(std::string_view text, IsoFields& out);

using IsoBuffer = std::array<char, 32>;

/// Writes `yyyy-MM-dd'T'HH:mm:ss.SSSXXX`. Empty unless the year has four digits and the offset is whole
/// minutes.
std::string_view write_common_iso(IsoBuffer& buffer, Date date, std::int64_t nano_of_day,
                                  std::int32_t offset);

}  // namespace sluice::datetime
