#include "painless/library/time/bindings.hpp"

#include "painless/library/text/locale.hpp"

namespace sluice::painless::java_time {

std::optional<Zone> Accessor::zone(Checks& checks, bool or_offset) const {
  if (parsed != nullptr) return or_offset ? parsed->zone_or_offset(checks) : parsed->zone;
  return temporal->has(or_offset ? Shape::offset : Shape::zoned) ? std::optional(temporal->zone)
                                                                 : std::nullopt;
}

std::int32_t Java<Region>::hash(Region region) {
  Arena arena;
  return java::hash_code(region.zone.id(arena));
}

Result<datetime::Locale> locale_of(Context& context, Value locale) {
  if (!Binding<Locale>::accepts(locale)) return admit(context, Binding<Locale>::type, locale).error();
  const std::string_view tag = Binding<Locale>::from(locale).tag;
  Checks checks(context.arena());
  const datetime::Locale found = datetime::Locale::of_tag(tag);
  if (found.names == nullptr) checks.needs_icu(tag);
  return checks.result(found);
}

Instant instant_of_millis(Checks& checks, std::int64_t epoch_milli) {
  return Temporal::instant(checks, datetime::floor_div(epoch_milli, 1000),
                           datetime::floor_mod(epoch_milli, 1000) * datetime::nanos_per_milli);
}

std::int64_t to_epoch_milli(Checks& checks, const Temporal& instant) {
  return checks.to_long(Wide{instant.epoch_second()} * 1000 + instant.nano() / datetime::nanos_per_milli);
}

}  // namespace sluice::painless::java_time
