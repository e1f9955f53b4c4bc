#include <memory>

#include "datetime/recent.hpp"
#include "painless/library/time/formatter.hpp"
#include "painless/library/time/legacy.hpp"
#include "painless/library/time/legacy_pattern.hpp"

namespace sluice::painless::java_time {
namespace {

constexpr ErrorType parse_exception{"java.text.ParseException", &errors::exception};

class SimpleDateFormat final : public Object {
 public:
  static constexpr ObjectType object_type{"java.text.SimpleDateFormat"};

  SimpleDateFormat() : Object(object_type) {}

  std::string_view text;
  std::shared_ptr<const LegacyPattern> pattern;
  datetime::Locale locale = datetime::Locale::english();
  TimeZone zone;
  bool lenient = true;
};

Status apply_pattern(Context& context, SimpleDateFormat& self, std::string_view text) {
  thread_local datetime::Recent<std::shared_ptr<const LegacyPattern>> recent;
  // Two-digit years lie within 80 years before the clock's, and 20 after.
  const std::int32_t first_year = local_time_of(context.arena(), current_millis(context), {}).date.year - 80;
  Text key(context.arena());
  key.append(text);
  key.append(std::to_string(first_year));
  return refusing_bad_pattern(context, [&] {
    self.pattern = recent.get(key.finish(), [&] {
      auto compiled = std::make_shared<const LegacyPattern>(LegacyPattern::compile(text, first_year));
      context.arena().charge((compiled->parser.size() + compiled->printer.size()) *
                             sizeof(datetime::Element));
      return compiled;
    });
    self.text = text;
  });
}

Result<SimpleDateFormat*> make(Context& context, std::string_view pattern) {
  auto* format = context.arena().make<SimpleDateFormat>();
  const Status status = apply_pattern(context, *format, pattern);
  return status ? Result<SimpleDateFormat*>(format) : status;
}

Result<SimpleDateFormat*> make_in(Context& context, std::string_view pattern, Value locale) {
  const Result<datetime::Locale> found = locale_of(context, locale);
  const Result<SimpleDateFormat*> format = found ? make(context, pattern) : found.error();
  if (format) (*format)->locale = *found;
  return format;
}

std::string_view format(Checks& checks, const SimpleDateFormat& self, Value date) {
  const LegacyDate* object = object_cast<LegacyDate>(date);
  if (object == nullptr && !date.is_integral())
    checks.fail(errors::illegal_argument, "Cannot format given Object as a Date");
  Text out(checks.arena());
  const Temporal local =
      local_time_of(checks.arena(), object != nullptr ? object->millis : date.as_integer(), self.zone.zone);
  datetime::Formatter{self.pattern->printer, self.locale}.print(checks, local, out);
  return out.finish();
}

/// Gives the fields that the text lacks the values of 1970's first instant, and drops those that Java
/// overrules.
void fill_in(datetime::Fields& fields) {
  const auto lacks = [&](auto... each) { return (fields.present() & datetime::mask_of(each...)) == 0; };
  const auto fall_back = [&](Field field, std::int64_t value) {
    fields.set(field, fields.get_or(field, value));
  };
  if (!lacks(Field::local_week_based_year) && (!lacks(Field::month_of_year) || lacks(Field::local_week))) {
    fields.keep_only(~datetime::mask_of(Field::month_of_year, Field::day_of_month));
    fall_back(Field::local_week, 1);
  }
  if (lacks(Field::local_week_based_year)) fall_back(Field::year_of_era, 1970);
  if (!lacks(Field::local_week) && lacks(Field::day_of_month)) {
    if (lacks(Field::local_week_based_year))
      fields.set(Field::local_week_based_year, fields.take(Field::year_of_era));
    fall_back(Field::day_of_week, 7);
  } else if (lacks(Field::day_of_year)) {
    fields.keep_only(~datetime::mask_of(Field::day_of_week, Field::local_week, Field::week_of_month,
                                        Field::aligned_week_of_month));
    fall_back(Field::month_of_year, 1);
    fall_back(Field::day_of_month, 1);
  } else {
    fields.keep_only(~datetime::mask_of(Field::day_of_week, Field::month_of_year, Field::day_of_month));
  }
  if (lacks(Field::hour_of_day, Field::clock_hour_of_day)) {
    fall_back(Field::ampm_of_day, 0);
    if (lacks(Field::clock_hour_of_ampm)) fall_back(Field::hour_of_ampm, 0);
  } else {
    fields.take(Field::ampm_of_day);
  }
  for (const Field field : {Field::minute_of_hour, Field::second_of_minute, Field::milli_of_second})
    fall_back(field, 0);
}

/// Here PST and PDT are each one offset all year.
Zone zone_of_text(Checks& checks, const datetime::Parsed& parsed, Zone otherwise) {
  const Zone zone = parsed.zone_or_offset(checks).value_or(otherwise);
  if (!parsed.zone_name_kind) return zone;
  const std::int64_t second = parsed.date.value_or(Date{}).epoch_day() * datetime::seconds_per_day;
  return Zone::fixed(zone.offset_at(second) - zone.saving_at(second) +
                     (parsed.zone_name_kind == datetime::ZoneNameKind::summer ? 3600 : 0));
}

Result<LegacyDate*> parse(Context& context, const SimpleDateFormat& self, std::string_view text) {
  datetime::Parsed parsed;
  Checks checks(context.arena());
  const bool matched = read_fields(self.pattern->parser, *self.locale.names, text, parsed) &&
                       (!self.pattern->needs_zone || parsed.zone || parsed.fields.has(Field::offset_seconds));
  fill_in(parsed.fields);
  parsed.weeks = self.locale.weeks;
  if (!self.lenient) parsed.fields.set(Field::era, parsed.fields.get_or(Field::era, 1));
  parsed.resolve(checks, self.lenient ? datetime::ResolverStyle::lenient : datetime::ResolverStyle::strict);
  if (matched && parsed.date && parsed.time) {
    const std::int64_t millis =
        millis_of_local(checks, *parsed.date, *parsed.time, zone_of_text(checks, parsed, self.zone.zone));
    if (checks) return context.arena().make<LegacyDate>(millis);
  }
  return context.fail(parse_exception, "Unparseable date: \"{}\"", text);
}

TimeZone get_time_zone(const SimpleDateFormat& self) { return self.zone; }
void set_time_zone(SimpleDateFormat& self, const TimeZone& zone) { self.zone = zone; }
bool is_lenient(const SimpleDateFormat& self) { return self.lenient; }
void set_lenient(SimpleDateFormat& self, bool lenient) { self.lenient = lenient; }
std::string_view to_pattern(const SimpleDateFormat& self) { return self.text; }

constexpr Member date_format_members[] = {
    method<checked<format>>(
        "format", {"new SimpleDateFormat('EEE, d MMM yy h:mm:ss.S a Z').format(new Date(1615710413089L))",
                   "Sun, 14 Mar 21 8:26:53.89 AM +0000"}),
    method<get_time_zone>("getTimeZone", {"new SimpleDateFormat('y').getTimeZone().getRawOffset()", "0"}),
    method<is_lenient>("isLenient", {"new SimpleDateFormat('y').isLenient()", "true"}),
    method<parse>("parse",
                  {"new SimpleDateFormat('MMM d yyyy HH:mm z').parse('july  32 2021 9:05 PST and more')",
                   "Sun Aug 01 17:05:00 UTC 2021"}),
    method<set_lenient>("setLenient",
                        {"def f = new SimpleDateFormat('yyyyMMdd'); f.setLenient(false); String r; try { "
                         "f.parse('20210230') } catch (Exception e) { r = e.getMessage() } r",
                         "Unparseable date: \"20210230\""}),
    method<set_time_zone>("setTimeZone", {"def f = new SimpleDateFormat('HH:mm XXX'); "
                                          "f.setTimeZone(TimeZone.getTimeZone('JST')); f.format(0L)",
                                          "09:00 +09:00"}),
};

constexpr Member simple_date_format_members[] = {
    constructor<make>({"new SimpleDateFormat('yyyy-MM-dd').parse('2021-03-14').getTime()", "1615680000000"}),
    constructor<make_in>({"new SimpleDateFormat('MMMM', Locale.US).format(new Date(0))", "January"}),
    method<apply_pattern>(
        "applyPattern",
        {"def f = new SimpleDateFormat('y'); f.applyPattern('D'); f.format(new Date(0))", "1"}),
    method<to_pattern>("toPattern", {"new SimpleDateFormat('y-M').toPattern()", "y-M"}),
};

}  // namespace

extern constexpr Class date_format_class{.name = "java.text.DateFormat", .members = date_format_members};
extern constexpr Class simple_date_format_class{
    .name = "java.text.SimpleDateFormat", .extends = "DateFormat", .members = simple_date_format_members};

}  // namespace sluice::painless::java_time
