#include "datetime/builder.hpp"
#include "painless/library/time/enums.hpp"
#include "painless/library/time/formatter.hpp"

namespace sluice::painless::java_time {
namespace {

using datetime::Builder;
using datetime::Element;
using datetime::SignStyle;
using datetime::TextStyle;
using Int = std::int32_t;

class FormatterBuilder final : public Object {
 public:
  static constexpr ObjectType object_type{"java.time.format.DateTimeFormatterBuilder"};

  FormatterBuilder() : Object(object_type) {}

  Builder builder;
};

template <auto step>
struct Chained;

/// Makes a method that returns its receiver of a function that changes a Builder.
template <class... Parameters, void (*step)(Builder&, Parameters...)>
struct Chained<step> {
  static Result<FormatterBuilder*> call(Context& context, FormatterBuilder& self, Parameters... arguments) {
    const std::size_t before = self.builder.bytes();
    const Status status = refusing_bad_pattern(context, [&] { step(self.builder, arguments...); });
    context.arena().charge(self.builder.bytes() - before);
    return status ? Result<FormatterBuilder*>(&self) : status;
  }
};

template <auto step>
constexpr auto chained = &Chained<step>::call;

FormatterBuilder* make(Context& context) { return context.arena().make<FormatterBuilder>(); }

void append(Builder& self, const ScriptFormatter& other) { self.append(other.formatter.elements); }
void append_optional(Builder& self, const ScriptFormatter& other) {
  self.open_optional().append(other.formatter.elements).close_optional();
}
void append_pattern(Builder& self, std::string_view pattern) { self.pattern(pattern); }
void append_fraction(Builder& self, RuledField field, Int min, Int max, bool point) {
  self.fraction(field.field, min, max, point);
}
void append_offset(Builder& self, std::string_view pattern, std::string_view zero) {
  self.offset(pattern, zero);
}
void append_offset_id(Builder& self) { self.offset("+HH:MM:ss", "Z"); }
void append_localized_offset(Builder& self, TextStyle style) {
  self.localized_offset(style == TextStyle::full);
}
void append_text_in(Builder& self, RuledField field, TextStyle style) { self.text(field.field, style); }
void append_text(Builder& self, RuledField field) { self.text(field.field, TextStyle::full); }
void append_value(Builder& self, RuledField field) { self.number(field.field); }
void append_digits(Builder& self, RuledField field, Int width) { self.digits(field.field, width); }
void append_number(Builder& self, RuledField field, Int min, Int max, SignStyle sign) {
  self.number(field.field, min, max, sign);
}
void append_reduced(Builder& self, RuledField field, Int min, Int max, Int base) {
  self.reduced(field.field, min, max, base);
}
void append_zone_text(Builder& self, TextStyle style) {
  self.add({.kind = Element::Kind::zone_name, .style = style});
}
void optional_start(Builder& self) { self.open_optional(); }
void optional_end(Builder& self) { self.close_optional(); }
void pad_next(Builder& self, Int width) { self.pad_next(width); }
void parse_defaulting(Builder& self, RuledField field, std::int64_t value) {
  self.add({.kind = Element::Kind::fallback, .field = field.field, .value = value});
}

std::string text_of(Value text_or_char) {
  Arena arena;
  return std::string(java::to_string(arena, text_or_char));
}

void append_literal(Builder& self, Value text) { self.literal(text_of(text)); }

void pad_next_with(Builder& self, Int width, Value with) {
  const std::string text = text_of(with);
  if (text.empty()) throw SyntaxError("cannot cast a String of length 0 to char");
  self.pad_next(width, text);
}

void append_instant(Builder& self, Int digits) {
  if (digits < -1 || digits > 9)
    throw SyntaxError("The fractional digits must be from -1 to 9 inclusive but was " +
                      std::to_string(digits));
  self.add({.kind = Element::Kind::instant, .value = digits});
}

template <Element::Kind kind, int value = 0>
void append_plain(Builder& self) {
  self.add({.kind = kind, .value = value});
}

Result<ScriptFormatter> to_formatter(Context& context, FormatterBuilder& self) {
  datetime::Elements& elements = *context.arena().make<datetime::Elements>();
  context.arena().charge(self.builder.bytes());
  const Status status = refusing_bad_pattern(context, [&] { elements = self.builder.finish(); });
  return status ? Result<ScriptFormatter>(ScriptFormatter{{elements}}) : status;
}

Result<ScriptFormatter> to_formatter_in(Context& context, FormatterBuilder& self, Value locale) {
  const Result<ScriptFormatter> formatter = to_formatter(context, self);
  return formatter ? with_locale(context, *formatter, locale) : formatter;
}

constexpr Member date_time_formatter_builder_members[] = {
    constructor<make>({"new DateTimeFormatterBuilder().toFormatter().format(LocalDate.of(2021, 3, 14))", ""}),
    method<chained<append>>("append", {"new "
                                       "DateTimeFormatterBuilder().append(DateTimeFormatter.ISO_DATE)."
                                       "toFormatter().format(LocalDate.of(2021, 3, 14))",
                                       "2021-03-14"}),
    method<chained<append_fraction>>(
        "appendFraction", {"new DateTimeFormatterBuilder().appendFraction(ChronoField.MICRO_OF_SECOND, 0, 6, "
                           "true).toFormatter().format(Instant.ofEpochMilli(1615710413589L))",
                           ".589"}),
    method<chained<append_plain<Element::Kind::instant, -2>>>(
        "appendInstant", {"new "
                          "DateTimeFormatterBuilder().appendInstant().toFormatter().format(Instant."
                          "ofEpochMilli(1615710413589L))",
                          "2021-03-14T08:26:53.589Z"}),
    method<chained<append_instant>>("appendInstant",
                                    {"new "
                                     "DateTimeFormatterBuilder().appendInstant(1).toFormatter().format("
                                     "Instant.ofEpochMilli(1615710413589L))",
                                     "2021-03-14T08:26:53.5Z"}),
    method<chained<append_literal>>(
        "appendLiteral",
        {"new DateTimeFormatterBuilder().appendLiteral('at').toFormatter().format(LocalDate.of(2021, 3, 14))",
         "at"}),
    method<chained<append_localized_offset>>(
        "appendLocalizedOffset", {"new "
                                  "DateTimeFormatterBuilder().appendLocalizedOffset(TextStyle.SHORT)."
                                  "toFormatter().format(OffsetDateTime.parse('2021-03-14T09:26-07:00'))",
                                  "GMT-7"}),
    method<chained<append_offset>>(
        "appendOffset",
        {"new DateTimeFormatterBuilder().appendOffset('+HHMM', 'GMT').toFormatter().format(ZoneOffset.UTC)",
         "GMT"}),
    method<chained<append_offset_id>>("appendOffsetId",
                                      {"new "
                                       "DateTimeFormatterBuilder().appendOffsetId().toFormatter().format("
                                       "OffsetDateTime.parse('2021-03-14T09:26-07:00'))",
                                       "-07:00"}),
    method<chained<append_optional>>("appendOptional",
                                     {"new "
                                      "DateTimeFormatterBuilder().appendOptional(DateTimeFormatter.ISO_TIME)."
                                      "toFormatter().format(LocalDate.of(2021, 3, 14))",
                                      ""}),
    method<chained<append_pattern>>("appendPattern", {"new DateTimeFormatterBuilder().appendPattern('MMM "
                                                      "d').toFormatter().format(LocalDate.of(2021, 3, 14))",
                                                      "Mar 14"}),
    method<chained<append_text>>("appendText", {"new "
                                                "DateTimeFormatterBuilder().appendText(ChronoField.MONTH_OF_"
                                                "YEAR).toFormatter().format(LocalDate.of(2021, 3, 14))",
                                                "March"}),
    method<chained<append_text_in>>("appendText",
                                    {"new DateTimeFormatterBuilder().appendText(ChronoField.DAY_OF_WEEK, "
                                     "TextStyle.NARROW).toFormatter().format(LocalDate.of(2021, 3, 14))",
                                     "S"}),
    method<chained<append_value>>("appendValue",
                                  {"new "
                                   "DateTimeFormatterBuilder().appendValue(ChronoField.INSTANT_SECONDS)."
                                   "toFormatter().format(Instant.ofEpochMilli(1615710413589L))",
                                   "1615710413"}),
    method<chained<append_digits>>("appendValue",
                                   {"new DateTimeFormatterBuilder().appendValue(ChronoField.DAY_OF_YEAR, "
                                    "4).toFormatter().format(LocalDate.of(2021, 3, 14))",
                                    "0073"}),
    method<chained<append_number>>("appendValue",
                                   {"new DateTimeFormatterBuilder().appendValue(ChronoField.YEAR, 2, 6, "
                                    "SignStyle.ALWAYS).toFormatter().format(LocalDate.of(2021, 3, 14))",
                                    "+2021"}),
    method<chained<append_reduced>>(
        "appendValueReduced",
        {"Year.parse('69', new DateTimeFormatterBuilder().appendValueReduced(ChronoField.YEAR, 2, 2, "
         "1950).toFormatter())",
         "1969"}),
    method<chained<append_plain<Element::Kind::zone_id>>>(
        "appendZoneId", {"new "
                         "DateTimeFormatterBuilder().appendZoneId().toFormatter().format(ZonedDateTime.parse("
                         "'2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                         "Europe/Paris"}),
    method<chained<append_plain<Element::Kind::zone_or_offset>>>(
        "appendZoneOrOffsetId", {"new "
                                 "DateTimeFormatterBuilder().appendZoneOrOffsetId().toFormatter().format("
                                 "OffsetDateTime.parse('2021-03-14T09:26-07:00'))",
                                 "-07:00"}),
    method<chained<append_plain<Element::Kind::zone_region>>>(
        "appendZoneRegionId", {"new "
                               "DateTimeFormatterBuilder().appendZoneRegionId().toFormatter().format("
                               "ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                               "Europe/Paris"}),
    method<chained<append_zone_text>>(
        "appendZoneText", {"new "
                           "DateTimeFormatterBuilder().appendZoneText(TextStyle.SHORT).toFormatter().format("
                           "ZonedDateTime.parse('2021-03-14T09:26:53.589+01:00[Europe/Paris]'))",
                           "CET"}),
    method<chained<optional_end>>("optionalEnd",
                                  {"new "
                                   "DateTimeFormatterBuilder().appendPattern('[HH').optionalEnd()."
                                   "appendPattern('uuuu').toFormatter().format(LocalDate.of(2021, 3, 14))",
                                   "2021"}),
    method<chained<optional_start>>("optionalStart",
                                    {"new "
                                     "DateTimeFormatterBuilder().appendPattern('uuuu').optionalStart()."
                                     "appendPattern('HH').toFormatter().format(LocalDate.of(2021, 3, 14))",
                                     "2021"}),
    method<chained<pad_next>>("padNext", {"new "
                                          "DateTimeFormatterBuilder().padNext(4).appendPattern('d')."
                                          "toFormatter().format(LocalDate.of(2021, 3, 14))",
                                          "  14"}),
    method<chained<pad_next_with>>("padNext",
                                   {"new DateTimeFormatterBuilder().padNext(4, (char) "
                                    "'_').appendPattern('d').toFormatter().format(LocalDate.of(2021, 3, 14))",
                                    "__14"}),
    method<chained<append_plain<Element::Kind::case_setting, 1>>>(
        "parseCaseInsensitive",
        {"MonthDay.parse('DEC 3', new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern('MMM "
         "d').toFormatter())",
         "--12-03"}),
    method<chained<append_plain<Element::Kind::case_setting, 0>>>(
        "parseCaseSensitive",
        {"MonthDay.parse('Dec 3', new DateTimeFormatterBuilder().parseCaseSensitive().appendPattern('MMM "
         "d').toFormatter())",
         "--12-03"}),
    method<chained<parse_defaulting>>("parseDefaulting",
                                      {"LocalDate.parse('12-03', new "
                                       "DateTimeFormatterBuilder().appendPattern('MM-dd').parseDefaulting("
                                       "ChronoField.YEAR, 1999).toFormatter())",
                                       "1999-12-03"}),
    method<chained<append_plain<Element::Kind::lenient_setting, 1>>>(
        "parseLenient", {"MonthDay.parse('December 3', new "
                         "DateTimeFormatterBuilder().parseLenient().appendPattern('MMM dd').toFormatter())",
                         "--12-03"}),
    method<chained<append_plain<Element::Kind::lenient_setting, 0>>>(
        "parseStrict", {"MonthDay.parse('Dec 03', new "
                        "DateTimeFormatterBuilder().parseStrict().appendPattern('MMM dd').toFormatter())",
                        "--12-03"}),
    method<to_formatter>(
        "toFormatter",
        {"new DateTimeFormatterBuilder().appendPattern('G').toFormatter().format(LocalDate.of(2021, 3, 14))",
         "AD"}),
    method<to_formatter_in>("toFormatter", {"new "
                                            "DateTimeFormatterBuilder().appendPattern('G').toFormatter("
                                            "Locale.ROOT).format(LocalDate.of(2021, 3, 14))",
                                            "CE"}),
};

}  // namespace

extern constexpr Class date_time_formatter_builder_class{.name = "java.time.format.DateTimeFormatterBuilder",
                                                         .members = date_time_formatter_builder_members};

}  // namespace sluice::painless::java_time
