#include <algorithm>
#include <array>

#include "datetime/builder.hpp"
#include "painless/library/text/format_specifier.hpp"
#include "painless/library/time/common.hpp"
#include "text/letter_case.hpp"

namespace sluice::painless::formatting {
namespace {

using datetime::Checks;
using datetime::Temporal;

struct TimeField {
  char letter;
  std::string_view pattern;  // in DateTimeFormatter's letters; empty for a count since the epoch
};

constexpr TimeField time_fields[] = {
    {'H', "HH"},
    {'I', "hh"},
    {'k', "H"},
    {'l', "h"},
    {'M', "mm"},
    {'S', "ss"},
    {'L', "SSS"},
    {'N', "SSSSSSSSS"},
    {'p', "a"},
    {'z', "xx"},
    {'Z', "z"},
    {'s', ""},
    {'Q', ""},
    {'B', "MMMM"},
    {'b', "MMM"},
    {'h', "MMM"},
    {'A', "EEEE"},
    {'a', "EEE"},
    {'C', "yyyy"},
    {'Y', "yyyy"},
    {'y', "yy"},
    {'j', "DDD"},
    {'m', "MM"},
    {'d', "dd"},
    {'e', "d"},
    {'R', "HH:mm"},
    {'T', "HH:mm:ss"},
    {'r', "hh:mm:ss a"},
    {'D', "MM/dd/yy"},
    {'F', "yyyy-MM-dd"},
    {'c', "EEE MMM dd HH:mm:ss z yyyy"},
};

/// A long or a Date is shown in UTC.
std::optional<Temporal> temporal_of(Context& context, Checks& checks, Value argument) {
  if (const Temporal* temporal = datetime::TemporalObject::in(argument)) return *temporal;
  if (is_instance(argument, "Date")) argument = *call_method(context, "getTime", argument);
  if (argument.kind() != Kind::int64) return std::nullopt;
  return java_time::instant_of_millis(checks, argument.as_integer())
      .seen_in(checks, datetime::Zone::of(checks, "UTC"));
}

}  // namespace

Status append_time(Context& context, const Specifier& specifier, const Locale& locale, Value argument,
                   Text& out) {
  const auto* field = std::ranges::find(time_fields, specifier.time_field, &TimeField::letter);
  if (field == std::end(time_fields))
    return unknown_conversion(context, context.arena().copy(std::string{'t', specifier.time_field}));
  const Result<datetime::Locale> names = java_time::locale_of(context, &locale);
  if (!names) return names.error();

  Checks checks(context.arena());
  const std::optional<Temporal> time = temporal_of(context, checks, argument);
  if (!time || (field->pattern.empty() && !time->has(datetime::Shape::instant)))
    return specifier.refuse_argument(context, argument);
  if (field->pattern.empty()) {
    java::append(out, field->letter == 's' ? time->epoch_second() : java_time::to_epoch_milli(checks, *time));
    return checks.status();
  }
  const datetime::Elements elements = datetime::Builder().pattern(field->pattern).finish();
  Text printed(context.arena());
  datetime::Formatter{elements, *names}.print(checks, *time, printed);
  if (!checks) return specifier.refuse_argument(context, argument);
  if (field->letter == 'C') printed.truncate(printed.size() - 2);
  const Result<std::string_view> text =
      field->letter == 'p' ? to_lower_case(context.arena(), printed.view()) : printed.view();
  if (text) out.append(*text);
  return text.error();
}

}  // namespace sluice::painless::formatting
