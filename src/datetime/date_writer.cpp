#include "datetime/date_writer.hpp"

#include "datetime/common_iso.hpp"
#include "datetime/digits.hpp"
#include "datetime/formatter.hpp"

namespace sluice::datetime {
namespace {

void append_epoch(Text& out, Wide nanos, int decimals) {
  if (nanos < 0) out.append('-');
  if (nanos < 0) nanos = -nanos;
  append_digits(out, static_cast<std::uint64_t>(nanos / power_of_ten(decimals)));
  append_fraction(out, static_cast<std::int64_t>(nanos % power_of_ten(decimals)) * power_of_ten(9 - decimals),
                  0, 9, true);
}

}  // namespace

DateWriter::DateWriter(std::string_view format)
    : format_(format),
      layouts_(std::move(compile_format(format).front())),
      is_common_iso_(format == default_output_format || format == "iso8601" ||
                     format == "strict_date_optional_time") {}

std::string_view DateWriter::write(Checks& checks, const Temporal& zoned) const {
  if (is_common_iso_) {
    const std::string_view text =
        write_common_iso(*checks.arena().allocate_array<IsoBuffer>(1), zoned.date, zoned.time, zoned.offset);
    if (!text.empty()) return text;
  }
  Text out(checks.arena());
  if (layouts_.epoch_decimals > 0) {
    checks.to_long(zoned.epoch_nano() / power_of_ten(layouts_.epoch_decimals));
    append_epoch(out, checks ? zoned.epoch_nano() : 0, layouts_.epoch_decimals);
  } else {
    Formatter{.elements = layouts_.printer, .locale = Locale::root(), .zone = layouts_.zone}.print(
        checks, zoned, out);
  }
  return out.finish();
}

std::vector<Trap> DateWriter::traps() const { return find_traps(format_, {&layouts_, 1}, Use::printing); }

}  // namespace sluice::datetime
