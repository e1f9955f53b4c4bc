#include "painless/library/time/formatter.hpp"

#include <memory>

#include "datetime/builder.hpp"
#include "datetime/named_formats.hpp"
#include "datetime/recent.hpp"
#include "painless/library/time/enums.hpp"

namespace sluice::painless::java_time {
namespace {

using datetime::Elements;
using datetime::Parsed;
using datetime::ResolverStyle;

/// A string literal as a template argument.
template <std::size_t size>
struct Name {
  constexpr Name(const char (&literal)[size]) { std::copy_n(literal, size, letters.begin()); }
  std::array<char, size> letters{};
};

ScriptFormatter predefined(Arena& arena, std::string_view name) {
  const Elements& elements = *arena.make<Elements>(datetime::java_format(name).value_or(Elements{}));
  return {{.elements = elements,
           .style = name.starts_with("RFC") ? ResolverStyle::smart : ResolverStyle::strict}};
}

template <Name name>
ScriptFormatter named(Context& context) {
  return predefined(context.arena(), name.letters.data());
}

Result<ScriptFormatter> of_pattern(Context& context, std::string_view pattern) {
  using Shared = std::shared_ptr<const Elements>;
  thread_local datetime::Recent<Shared> recent;
  Shared& kept = *context.arena().make<Shared>();
  const Status status = refusing_bad_pattern(context, [&] {
    kept = recent.get(pattern, [&] {
      Elements elements = datetime::Builder().pattern(pattern).finish();
      context.arena().charge(pattern.size() + elements.size() * sizeof(datetime::Element));
      return std::make_shared<const Elements>(std::move(elements));
    });
  });
  if (!status) return status;
  return ScriptFormatter{{*kept}};
}

Result<ScriptFormatter> of_pattern_in(Context& context, std::string_view pattern, Value locale) {
  const Result<ScriptFormatter> formatter = of_pattern(context, pattern);
  return formatter ? with_locale(context, *formatter, locale) : formatter;
}

std::string_view format(Checks& checks, const ScriptFormatter& self, Accessor value) {
  constexpr std::array fullest_first{Shape::zoned,      Shape::local_date_time, Shape::instant,
                                     Shape::local_date, Shape::offset_time,     Shape::local_time,
                                     Shape::year_month, Shape::month_day,       Shape::year};
  const auto* shape = std::ranges::find_if(fullest_first.begin(), fullest_first.end() - 1,
                                           [&](Shape one) { return value.gives(one); });
  Text out(checks.arena());
  self.formatter.print(checks, value.temporal != nullptr ? *value.temporal : value.as(checks, *shape), out);
  return out.finish();
}

Parsed parse_text(Checks& checks, const ScriptFormatter& self, std::string_view text) {
  Parsed parsed{};
  self.formatter.parse(checks, text, parsed);
  return parsed;
}

/// Parses, and gives the answer of the first query that has one.
Result<Value> parse_and_query(Context& context, const ScriptFormatter& self, std::string_view text,
                              std::span<const Value> queries) {
  Checks checks(context.arena());
  const Value parsed = box(context.arena(), parse_text(checks, self, text));
  if (!checks) return checks.status();
  for (const Value query : queries) {
    if (!Binding<Function>::accepts(query)) return admit(context, Binding<Function>::type, query);
    const Result<Value> answer = Binding<Function>::from(query)(context, parsed);
    if (answer) return answer;
    if (queries.size() == 1) checks.note(answer.error());
  }
  checks.fail(errors::date_time, "Unable to convert parsed text using any of the specified queries");
  blame_text(checks, text);
  return checks.status();
}

Result<Value> parse_query(Context& context, const ScriptFormatter& self, std::string_view text, Value query) {
  return parse_and_query(context, self, text, {&query, 1});
}

Result<Value> parse_best(Context& context, const ScriptFormatter& self, std::string_view text,
                         List& queries) {
  if (queries.size() < 2)
    return context.fail(errors::illegal_argument, "At least two queries must be specified");
  return parse_and_query(context, self, text, queries.items());
}

std::optional<Zone> get_zone(const ScriptFormatter& self) { return self.formatter.zone; }
ResolverStyle get_resolver_style(const ScriptFormatter& self) { return self.formatter.style; }

Result<ScriptFormatter> with_zone(Context& context, ScriptFormatter self, Value zone) {
  const Result<Zone> given = zone.is_null() ? Zone{} : convert<Zone>(context, zone);
  if (!given) return given.error();
  self.formatter.zone = zone.is_null() ? std::nullopt : std::optional(*given);
  return self;
}

ScriptFormatter with_resolver_style(ScriptFormatter self, ResolverStyle style) {
  self.formatter.style = style;
  return self;
}

constexpr Member date_time_formatter_members[] = {
    static_field<named<"BASIC_ISO_DATE">>("BASIC_ISO_DATE",
                                          {"DateTimeFormatter.BASIC_ISO_DATE.format(ZonedDateTime.parse('"
                                           "2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                                           "20210314+0100"}),
    static_field<named<"ISO_DATE">>("ISO_DATE", {"DateTimeFormatter.ISO_DATE.format(ZonedDateTime.parse('"
                                                 "2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                                                 "2021-03-14+01:00"}),
    static_field<named<"ISO_DATE_TIME">>("ISO_DATE_TIME",
                                         {"DateTimeFormatter.ISO_DATE_TIME.format(ZonedDateTime.parse('2021-"
                                          "03-14T09:26:53.589+01:00[Europe/Paris]'))",
                                          "2021-03-14T09:26:53.589+01:00[Europe/Paris]"}),
    static_field<named<"ISO_INSTANT">>("ISO_INSTANT",
                                       {"DateTimeFormatter.ISO_INSTANT.format(ZonedDateTime.parse('2021-03-"
                                        "14T09:26:53.589+01:00[Europe/Paris]'))",
                                        "2021-03-14T08:26:53.589Z"}),
    static_field<named<"ISO_LOCAL_DATE">>("ISO_LOCAL_DATE",
                                          {"DateTimeFormatter.ISO_LOCAL_DATE.format(ZonedDateTime.parse('"
                                           "2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                                           "2021-03-14"}),
    static_field<named<"ISO_LOCAL_DATE_TIME">>("ISO_LOCAL_DATE_TIME",
                                               {"DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(ZonedDateTime."
                                                "parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                                                "2021-03-14T09:26:53.589"}),
    static_field<named<"ISO_LOCAL_TIME">>(
        "ISO_LOCAL_TIME", {"DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.NOON)", "12:00:00"}),
    static_field<named<"ISO_OFFSET_DATE">>(
        "ISO_OFFSET_DATE",
        {"DateTimeFormatter.ISO_OFFSET_DATE.format(OffsetDateTime.parse('2021-03-14T09:26-07:00'))",
         "2021-03-14-07:00"}),
    static_field<named<"ISO_OFFSET_DATE_TIME">>(
        "ISO_OFFSET_DATE_TIME", {"DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(ZonedDateTime.parse('2021-03-"
                                 "14T09:26:53.589+01:00[Europe/Paris]'))",
                                 "2021-03-14T09:26:53.589+01:00"}),
    static_field<named<"ISO_OFFSET_TIME">>(
        "ISO_OFFSET_TIME",
        {"DateTimeFormatter.ISO_OFFSET_TIME.format(OffsetDateTime.parse('2021-03-14T09:26-07:00'))",
         "09:26:00-07:00"}),
    static_field<named<"ISO_ORDINAL_DATE">>(
        "ISO_ORDINAL_DATE",
        {"DateTimeFormatter.ISO_ORDINAL_DATE.format(LocalDate.of(2021, 3, 14))", "2021-073"}),
    static_field<named<"ISO_TIME">>(
        "ISO_TIME",
        {"DateTimeFormatter.ISO_TIME.format(LocalDateTime.of(2021, 3, 14, 9, 26, 53))", "09:26:53"}),
    static_field<named<"ISO_WEEK_DATE">>(
        "ISO_WEEK_DATE", {"DateTimeFormatter.ISO_WEEK_DATE.format(LocalDate.of(2021, 3, 14))", "2021-W10-7"}),
    static_field<named<"ISO_ZONED_DATE_TIME">>(
        "ISO_ZONED_DATE_TIME",
        {"DateTimeFormatter.ISO_ZONED_DATE_TIME.format(OffsetDateTime.parse('2021-03-14T09:26-07:00'))",
         "2021-03-14T09:26:00-07:00"}),
    static_field<named<"RFC_1123_DATE_TIME">>("RFC_1123_DATE_TIME",
                                              {"DateTimeFormatter.RFC_1123_DATE_TIME.format(ZonedDateTime."
                                               "parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                                               "Sun, 14 Mar 2021 09:26:53 +0100"}),
    static_method<of_pattern>(
        "ofPattern",
        {"DateTimeFormatter.ofPattern('QQQ uuuu, ppD').format(LocalDate.of(2021, 3, 14))", "Q1 2021, 73"})
        .folded(),
    static_method<of_pattern_in>(
        "ofPattern",
        {"DateTimeFormatter.ofPattern('EEEE', Locale.ROOT).format(LocalDate.of(2021, 3, 14))", "Sun"})
        .folded(),
    method<checked<format>>(
        "format", {"DateTimeFormatter.ISO_DATE.format(DateTimeFormatter.BASIC_ISO_DATE.parse('20210314'))",
                   "2021-03-14"}),
    method<get_resolver_style>("getResolverStyle",
                               {"DateTimeFormatter.ISO_DATE.getResolverStyle()", "STRICT"}),
    method<get_zone>("getZone", {"DateTimeFormatter.ISO_DATE.withZone(ZoneOffset.UTC).getZone()", "Z"}),
    method<checked<parse_text>>("parse", {"DateTimeFormatter.ISO_DATE_TIME.parse('2021-03-14T09:26')",
                                          "{},ISO resolved to 2021-03-14T09:26"}),
    method<parse_query>("parse", {"DateTimeFormatter.ISO_DATE_TIME.parse('2021-03-14T09:26Z', Instant::from)",
                                  "2021-03-14T09:26:00Z"}),
    method<parse_best>("parseBest", {"DateTimeFormatter.ISO_DATE.parseBest('2021-03-14', new TemporalQuery[] "
                                     "{TemporalQueries.localDate(), TemporalQueries.zone()})",
                                     "2021-03-14"}),
    method<with_locale>(
        "withLocale",
        {"DateTimeFormatter.ofPattern('MMMM').withLocale(Locale.ENGLISH).format(LocalDate.of(2021, 3, 14))",
         "March"}),
    method<with_resolver_style>(
        "withResolverStyle",
        {"LocalDate.parse('2021-14-35', DateTimeFormatter.ISO_DATE.withResolverStyle(ResolverStyle.LENIENT))",
         "2022-03-07"}),
    method<with_zone>("withZone",
                      {"DateTimeFormatter.ofPattern('HH:mm "
                       "VV').withZone(ZoneId.of('Asia/Tokyo')).format(Instant.ofEpochMilli(1615710413589L))",
                       "17:26 Asia/Tokyo"}),
};

}  // namespace

extern constexpr Class date_time_formatter_class{.name = "java.time.format.DateTimeFormatter",
                                                 .members = date_time_formatter_members};

Result<ScriptFormatter> with_locale(Context& context, ScriptFormatter self, Value locale) {
  const Result<datetime::Locale> found = locale_of(context, locale);
  if (!found) return found.error();
  self.formatter.locale = *found;
  return self;
}

}  // namespace sluice::painless::java_time
