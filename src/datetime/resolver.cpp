#include "datetime/resolver.hpp"

namespace sluice::datetime {

void Parsed::resolve(Checks& checks, ResolverStyle style) { Resolver(checks, *this, style).run(); }

void Resolver::run() {
  split_instant();
  resolve_date();
  resolve_time();
  resolve_other_dates();
  complete_time();
  cross_check();
  join_instant();
}

void Resolver::derive(Field field, std::int64_t value, std::optional<Field> source) {
  if (fields_.get_or(field, value) != value) {
    const std::string_view name = facts(field).name;
    checks_.fail(errors::date_time, "Conflict found: {} {} differs from {} {}{}{}", name, fields_[field],
                 name, value, source ? " while resolving  " : "", source ? facts(*source).name : "");
  }
  fields_.set(field, value);
}

void Resolver::split_instant() {
  if (!fields_.has(Field::instant_seconds)) return;
  const std::optional<Zone> zone = parsed_.zone_or_offset(checks_);
  if (!zone) return;
  const Temporal local = Temporal::instant(checks_, fields_[Field::instant_seconds]).seen_in(checks_, *zone);
  set_date(local.date);
  derive(Field::second_of_day, local.time / nanos_per_second, Field::instant_seconds);
  if (!fields_.has(Field::offset_seconds)) fields_.set(Field::offset_seconds, local.offset);
}

void Resolver::cross_check() {
  fields_.for_each([&](Field field) {
    const bool of_date = parsed_.date && is_date_based(field);
    if (!of_date && !(parsed_.time && is_time_based(field))) return;
    const Temporal whole = Temporal::of(of_date ? Shape::local_date : Shape::local_time,
                                        parsed_.date.value_or(Date{}), parsed_.time.value_or(0));
    const RuledField ruled(field, parsed_.weeks);
    const std::int64_t given = fields_.take(field);
    if (whole[ruled] == given) return;
    checks_.fail(errors::date_time, "Conflict found: Field {} {} differs from {} {} derived from {}",
                 ruled.name(), whole[ruled], ruled.name(), given, whole.text(checks_.arena()));
  });
}

void Resolver::join_instant() {
  if (!parsed_.time && (fields_.present() & mask_of(Field::instant_seconds, Field::second_of_day,
                                                    Field::second_of_minute)) != 0) {
    const std::int64_t nano = fields_.get_or(Field::nano_of_second, 0);
    fields_.set(Field::nano_of_second, nano);
    fields_.set(Field::micro_of_second, nano / 1000);
    fields_.set(Field::milli_of_second, nano / nanos_per_milli);
  }
  if (!parsed_.date || !parsed_.time) return;
  if (parsed_.excess_days != 0)
    parsed_.date = checks_.date_of_epoch(parsed_.date->epoch_day() + std::exchange(parsed_.excess_days, 0));
  const std::optional<Zone> zone = fields_.has(Field::offset_seconds)
                                       ? Zone::fixed(checks_.offset(fields_[Field::offset_seconds]))
                                       : parsed_.zone;
  if (!zone || fields_.has(Field::instant_seconds)) return;
  Temporal zoned = Temporal::in_zone(*parsed_.date, *parsed_.time, *zone);
  if (parsed_.zone_name_kind.value_or(ZoneNameKind::summer) != ZoneNameKind::summer)
    zoned.offset = zone->around_local(zoned.local_second()).after;
  fields_.set(Field::instant_seconds, zoned.epoch_second());
}

}  // namespace sluice::datetime
