#include "datetime/named_formats.hpp"

#include <algorithm>

#include "datetime/builder.hpp"
#include "document/syntax_error.hpp"

namespace sluice::datetime {
namespace {

// A layout is a Java pattern, in which {name} stands for a piece that no pattern letter gives.

struct Number {
  std::string_view name;
  Field field;
  int min_width;
  int max_width;
  SignStyle sign = SignStyle::not_negative;
};

constexpr auto numbers = std::to_array<Number>({
    {"year", Field::year, 4, 10, SignStyle::exceeds_pad},
    {"year4", Field::year, 4, 4, SignStyle::exceeds_pad},
    {"year1-5", Field::year, 1, 5, SignStyle::normal},
    {"basic year", Field::year, 4, 4, SignStyle::normal},
    {"year1-4", Field::year, 1, 4, SignStyle::normal},
    {"Y", Field::iso_week_based_year, 1, 19, SignStyle::normal},
    {"Y4", Field::iso_week_based_year, 4, 4},
    {"YYYY", Field::iso_week_based_year, 4, 10, SignStyle::exceeds_pad},
    {"w", Field::iso_week, 1, 2},
    {"ww", Field::iso_week, 2, 2},
    {"e", Field::day_of_week, 1, 1},
    {"e+", Field::day_of_week, 1, 19, SignStyle::normal},
    {"D", Field::day_of_year, 1, 3},
    {"M", Field::month_of_year, 1, 2},
    {"d", Field::day_of_month, 1, 2},
    {"H", Field::hour_of_day, 1, 2},
    {"m", Field::minute_of_hour, 1, 2},
    {"s", Field::second_of_minute, 1, 2},
});

struct Phrase {
  std::string_view name;
  std::string_view layout;
};

constexpr auto phrases = std::to_array<Phrase>({
    {"date", "{year}-MM-dd"},
    {"strict date", "{year4}[-MM[-dd]]"},
    {"loose date", "{year1-5}[-{M}[-{d}]]"},
    {"basic date", "{basic year}MMdd"},
    {"week date", "{YYYY}'-W'{ww}-{e}"},
    {"loose week date", "{YYYY}'-W'{w}-{e}"},
    {"basic week date", "{Y4}'W'{ww}{e+}"},
    {"loose basic week date", "{Y}'W'{w}{e+}"},
    {"time", "HH:mm:ss"},
    {"loose time", "{H}:{m}:{s}"},
    {"any fraction", "[{.1-9}][,{1-9}]"},
    {"any zone", "[{zone}][X]"},
    {"iso", "{date}'T'{time}{.3-3}XXX"},
    {"local time", "HH:mm[:ss[{.0-9}]]"},
    {"offset", "{lenient}XXXXX{strict}"},
    {"region", "['['{match case}{region id}']']"},
});

void add_layout(Builder& builder, std::string_view layout);

void add_piece(Builder& builder, std::string_view name) {
  using Kind = Element::Kind;
  if (const auto* number = std::ranges::find(numbers, name, &Number::name); number != numbers.end()) {
    builder.number(number->field, number->min_width, number->max_width, number->sign);
  } else if (const auto* phrase = std::ranges::find(phrases, name, &Phrase::name); phrase != phrases.end()) {
    add_layout(builder, phrase->layout);
  } else if (name == "zone" || name == "region id") {
    builder.add({.kind = name == "zone" ? Kind::zone_or_offset : Kind::zone_region});
  } else if (name == "any case" || name == "match case") {
    builder.add({.kind = Kind::case_setting, .value = name == "any case" ? 1 : 0});
  } else if (name == "lenient" || name == "strict") {
    builder.add({.kind = Kind::lenient_setting, .value = name == "lenient" ? 1 : 0});
  } else if (name == "instant") {
    builder.add({.kind = Kind::instant, .value = -1});
  } else if (name == "gmt") {
    builder.offset("+HHMM", "GMT");
  } else {  // A fraction's widths, as in .1-9
    builder.fraction(Field::nano_of_second, name[name.size() - 3] - '0', name.back() - '0', name[0] == '.');
  }
}

void add_layout(Builder& builder, std::string_view layout) {
  for (std::size_t open = 0; (open = layout.find('{')) != std::string_view::npos;) {
    const std::size_t close = layout.find('}');
    add_piece(builder.pattern(layout.substr(0, open)), layout.substr(open + 1, close - open - 1));
    layout.remove_prefix(close + 1);
  }
  builder.pattern(layout);
}

Elements compile(std::string_view layout, std::string_view ending = {}) {
  Builder builder;
  add_layout(builder, layout);
  add_layout(builder, ending);
  return builder.finish();
}

/// A parser that ends in `~` is two: one ending in a zone id, one in an offset without a colon.
struct Row {
  std::string_view name;
  std::string_view printer;
  std::string_view parser;
  /// The parser of the name with `strict_` before it: `=` if that is the printer, empty if there is no such
  /// name.
  std::string_view strict_parser{};
};

constexpr auto rows = std::to_array<Row>({
    {"iso8601", "{iso}", "{strict date}['T'[HH[:mm[:ss{any fraction}]]]{any zone}]"},
    {"date_optional_time", "{iso}", "{loose date}['T'[{H}[:{m}[:{s}]{any fraction}{any zone}]]]",
     "{strict date}['T'[HH[:mm[:ss{any fraction}]]{any zone}]]"},
    {"strict_date_optional_time_nanos", "{date}'T'{time}{.3-9}XXX",
     "{strict date}['T'{time}{any fraction}{any zone}]"},
    {"basic_date", "{basic date}", "{year1-4}{M}{d}"},
    {"basic_date_time", "{basic date}'T'HHmmss{.3-3}XXX", "{basic date}'T'HHmmss{.1-9}~"},
    {"basic_date_time_no_millis", "{basic date}'T'HHmmssXXX", "{basic date}'T'HHmmss~"},
    {"basic_ordinal_date", "uuuuDDD", "="},
    {"basic_ordinal_date_time", "yyyyDDD'T'HHmmss{.3-3}XXX", "yyyyDDD'T'HHmmss{.1-9}~"},
    {"basic_ordinal_date_time_no_millis", "uuuuDDD'T'HHmmssXXX", "uuuuDDD'T'HHmmss~"},
    {"basic_time", "HHmmss{.3-3}XXX", "HHmmss{.1-9}~"},
    {"basic_time_no_millis", "HHmmssXXX", "HHmmss~"},
    {"basic_t_time", "'T'HHmmss{.3-3}XXX", "'T'HHmmss{.1-9}~"},
    {"basic_t_time_no_millis", "'T'HHmmssXXX", "'T'HHmmss~"},
    {"basic_week_date", "{basic week date}", "{loose basic week date}", "{Y4}'W'{w}{e+}"},
    {"basic_week_date_time", "{basic week date}'T'HHmmss.SSSX", "{loose basic week date}'T'HHmmss{.1-9}~",
     "{Y4}'W'{w}{e+}'T'HHmmss{.1-9}~"},
    {"basic_week_date_time_no_millis", "{basic week date}'T'HHmmssX", "{loose basic week date}'T'HHmmss~"},
    {"strict_basic_week_date_time_no_millis", "{basic week date}'T'HHmmssXXX", "{basic week date}'T'HHmmss~"},
    {"date", "{date}", "{loose date}", "="},
    {"date_hour", "{date}'T'HH", "{loose date}'T'{H}", "="},
    {"date_hour_minute", "{date}'T'HH:mm", "{loose date}'T'{H}:{m}", "="},
    {"date_hour_minute_second", "{date}'T'{time}", "{loose date}'T'{loose time}", "="},
    {"date_hour_minute_second_fraction", "{date}'T'{time}{.3-3}", "{loose date}'T'{loose time}{.1-9}",
     "{strict date}'T'{time}{.1-9}"},
    {"date_hour_minute_second_millis", "{date}'T'{time}{.3-3}", "{loose date}'T'{loose time}{.1-3}",
     "{strict date}'T'{time}{.1-9}"},
    {"date_time", "{iso}", "{loose date}'T'{H}:{m}[:{s}{.1-9}]~"},
    {"strict_date_time", "{date}'T'{time}{.3-9}XXX", "{strict date}'T'{time}[{.1-9}]~"},
    {"date_time_no_millis", "{date}'T'{time}VV", "{loose date}'T'{H}:{m}[:{s}]~"},
    {"strict_date_time_no_millis", "{date}'T'{time}XXX", "{strict date}'T'{time}~"},
    {"hour", "HH", "{H}", "="},
    {"hour_minute", "HH:mm", "{H}:{m}", "="},
    {"hour_minute_second", "{time}", "{loose time}", "="},
    {"hour_minute_second_fraction", "{time}{.3-3}", "{loose time}{.1-9}", "{time}{.1-9}"},
    {"hour_minute_second_millis", "{time}{.3-3}", "{loose time}{.1-3}", "{time}{.1-9}"},
    {"ordinal_date", "{year}-DDD", "{year}-{D}", "="},
    {"ordinal_date_time", "{year}-DDD'T'{time}{.3-9}XXX", "{year}-{D}'T'{H}:{m}[:{s}{.1-9}]~",
     "{year}-DDD'T'HH:mm[:ss{.1-9}]~"},
    {"ordinal_date_time_no_millis", "{year}-DDD'T'{time}XXX", "{year}-{D}'T'{loose time}~",
     "{year}-DDD'T'{time}~"},
    {"time", "{time}{.3-3}XXX", "{loose time}{.1-9}~", "{time}{.1-9}~"},
    {"time_no_millis", "{time}XXX", "{loose time}~", "{time}~"},
    {"t_time", "'T'{time}{.3-3}XXX", "'T'{loose time}{.1-9}~", "'T'{time}{.1-9}~"},
    {"t_time_no_millis", "'T'{time}XXX", "'T'{loose time}~", "'T'{time}~"},
    {"week_date", "{week date}", "{loose week date}", "{any case}{week date}"},
    {"week_date_time", "{week date}'T'{time}{.3-3}XXX", "{loose week date}'T'{loose time}{.1-9}~",
     "{any case}{week date}'T'{time}{.1-9}~"},
    {"week_date_time_no_millis", "{week date}'T'{time}XXX", "{loose week date}'T'{loose time}~",
     "{any case}{week date}'T'{time}~"},
    {"weekyear", "{YYYY}", "{Y}", "="},
    {"weekyear_week", "{YYYY}'-W'{ww}", "{Y}'-W'{w}", "="},
    {"weekyear_week_day", "{week date}", "{Y}'-W'{w}-{e+}", "{YYYY}'-W'{ww}-{e+}"},
    {"year", "{year}", "u", "="},
    {"year_month", "{year}-MM", "u-M", "="},
    {"year_month_day", "{date}", "u-M-d", "{strict date}"},
});

/// Formats whose failures have no position, since Elasticsearch tries several parsers for them.
constexpr auto positionless = std::to_array<std::string_view>({
    "iso8601",
    "date_time_no_millis",
    "strict_date_optional_time",
    "strict_date_optional_time_nanos",
    "strict_year",
    "strict_year_month",
    "strict_date_hour_minute_second",
    "strict_date_hour_minute_second_fraction",
    "strict_date_hour_minute_second_millis",
});

constexpr auto java_constants = std::to_array<Phrase>({
    {"BASIC_ISO_DATE", "{any case}{basic date}[{lenient}XXXX{strict}]"},
    {"ISO_DATE", "{any case}{date}[XXXXX]"},
    {"ISO_DATE_TIME", "{any case}{date}'T'{local time}[XXXXX{region}]"},
    {"ISO_INSTANT", "{any case}{instant}"},
    {"ISO_LOCAL_DATE", "{date}"},
    {"ISO_LOCAL_DATE_TIME", "{any case}{date}'T'{local time}"},
    {"ISO_LOCAL_TIME", "{local time}"},
    {"ISO_OFFSET_DATE", "{any case}{date}XXXXX"},
    {"ISO_OFFSET_DATE_TIME", "{any case}{date}'T'{local time}{offset}"},
    {"ISO_OFFSET_TIME", "{any case}{local time}XXXXX"},
    {"ISO_ORDINAL_DATE", "{any case}{year}-DDD[XXXXX]"},
    {"ISO_TIME", "{any case}{local time}[XXXXX]"},
    {"ISO_WEEK_DATE", "{any case}{week date}[XXXXX]"},
    {"ISO_ZONED_DATE_TIME", "{any case}{date}'T'{local time}{offset}{region}"},
    {"RFC_1123_DATE_TIME", "{any case}{lenient}[EEE', ']{d} MMM {basic year} HH:mm[:ss] {gmt}"},
});

std::optional<Layouts> named_format(std::string_view name) {
  if (name == "epoch_second" || name == "epoch_millis")
    return Layouts{{}, {}, false, name == "epoch_second" ? 9 : 6};
  constexpr std::string_view strict_prefix = "strict_";
  const auto* row = std::ranges::find(rows, name, &Row::name);
  const bool strict = row == rows.end() && name.starts_with(strict_prefix);
  if (strict) row = std::ranges::find(rows, name.substr(strict_prefix.size()), &Row::name);
  if (row == rows.end()) return std::nullopt;
  std::string_view parser = strict ? row->strict_parser : row->parser;
  if (parser.empty()) return std::nullopt;

  Layouts layouts{compile(row->printer), {}, std::ranges::find(positionless, name) == positionless.end()};
  if (name == "basic_date") layouts.zone = Zone{};
  if (name == "strict_date") layouts.style = ResolverStyle::lenient;
  if (parser.ends_with('~')) {
    parser.remove_suffix(1);
    layouts.parsers = {compile(parser, name == "date_time_no_millis" ? "[{zone}]" : "{zone}"),
                       compile(parser, "X")};
  } else {
    layouts.parsers = {parser == "=" ? layouts.printer : compile(parser)};
  }
  return layouts;
}

Layouts pattern_format(std::string_view pattern, std::size_t start) {
  try {
    Elements elements = Builder().pattern(pattern).finish();
    return {.printer = elements, .parsers = {elements}, .named = false};
  } catch (const SyntaxError& error) {
    throw SyntaxError("Invalid format: [" + std::string(pattern) + "]: " + error.what(),
                      start + error.offset().value_or(0));
  }
}

}  // namespace

std::vector<Layouts> compile_format(std::string_view format) {
  if (format.empty()) throw SyntaxError("No date pattern provided");
  std::vector<Layouts> alternatives;
  // A leading 8 once chose java.time over Joda.
  for (std::size_t start = format.starts_with('8') ? 1 : 0; start < format.size() || alternatives.empty();) {
    const std::string_view one = format.substr(start, format.find("||", start) - start);
    if (one.empty())
      throw SyntaxError("Cannot have empty element in multi date format pattern: " + std::string(format),
                        start);
    std::optional<Layouts> named = named_format(one);
    alternatives.push_back(named ? std::move(*named) : pattern_format(one, start));
    start += one.size() + 2;
  }
  return alternatives;
}

std::optional<Elements> java_format(std::string_view name) {
  const auto* constant = std::ranges::find(java_constants, name, &Phrase::name);
  if (constant == java_constants.end()) return std::nullopt;
  return compile(constant->layout);
}

}  // namespace sluice::datetime
