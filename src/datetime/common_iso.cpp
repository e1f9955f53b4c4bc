#include "datetime/common_iso.hpp"

#include <cstdlib>

#include "datetime/digits.hpp"

namespace sluice::datetime {

bool read_common_iso(std::string_view text, IsoFields& out) {
  if (text.size() < 19 || text[4] != '-' || text[7] != '-' || text[10] != 'T' || text[13] != ':' ||
      text[16] != ':')
    return false;
  const auto pair = [&](std::size_t at) { return read_two_digits(&text[at]); };
  const int century = pair(0);
  const int year = century * 100 + pair(2);
  const int month = pair(5);
  const int day = pair(8);
  const int hour = pair(11);
  const int minute = pair(14);
  const int second = pair(17);
  if ((century | pair(2) | hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 59)
    return false;
  if (!is_valid_date(year, month, day)) return false;

  std::size_t at = 19;
  std::int64_t nanos = 0;
  if (at < text.size() && text[at] == '.') {
    while (++at < text.size() && at < 29 && is_digit(text[at])) nanos = nanos * 10 + (text[at] - '0');
    if (at == 20) return false;
    nanos *= power_of_ten(static_cast<int>(29 - at));
  }
  out = {Date::of(year, month, day), (hour * 3600 + minute * 60 + second) * nanos_per_second + nanos, {}};

  const std::string_view zone = text.substr(at);
  out.compact_offset = zone.size() == 5;
  if ((out.compact_offset || (zone.size() == 6 && zone[3] == ':')) && (zone[0] == '+' || zone[0] == '-')) {
    const int hours = pair(at + 1);
    const int minutes = pair(text.size() - 2);
    out.offset = (zone[0] == '-' ? -60 : 60) * (hours * 60 + minutes);
    return (hours | minutes) >= 0 && hours < 18 && minutes < 60;
  }
  if (zone == "Z") out.offset = 0;
  return zone.empty() || out.offset;
}

std::string_view write_common_iso(IsoBuffer& buffer, Date date, std::int64_t nano_of_day,
                                  std::int32_t offset) {
  if (date.year < 1 || date.year > 9999 || offset % 60 != 0) return {};
  constexpr std::string_view blank = "0000-00-00T00:00:00.000Z00:00";
  std::memcpy(buffer.data(), blank.data(), blank.size());
  const auto put = [&](std::size_t at, std::uint32_t value) { write_two_digits(&buffer[at], value); };
  const auto year = static_cast<std::uint32_t>(date.year);
  const auto millis = static_cast<std::uint32_t>(nano_of_day / nanos_per_milli);
  put(0, year / 100);
  put(2, year % 100);
  put(5, date.month);
  put(8, date.day);
  put(11, millis / 3'600'000);
  put(14, millis / 60'000 % 60);
  put(17, millis / 1000 % 60);
  put(20, millis % 1000 / 10);
  buffer[22] = static_cast<char>('0' + millis % 10);
  if (offset == 0) return {buffer.data(), 24};
  buffer[23] = offset < 0 ? '-' : '+';
  put(24, std::abs(offset) / 3600);
  put(27, std::abs(offset) / 60 % 60);
  return {buffer.data(), blank.size()};
}

}  // namespace sluice::datetime
