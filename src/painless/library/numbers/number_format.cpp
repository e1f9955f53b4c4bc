#include <algorithm>

#include "painless/library/numbers/decimal_format.hpp"
#include "painless/library/numbers/rounding.hpp"

namespace sluice::painless {
namespace {

using Format = DecimalFormat;

template <auto field>
using FieldType = std::remove_reference_t<decltype(std::declval<Format&>().*field)>;

template <auto field>
FieldType<field> get(const Format& self) {
  return self.*field;
}

template <auto field>
void set(Format& self, FieldType<field> value) {
  self.*field = value;
}

template <auto most, auto fewest>
void set_most(Format& self, std::int32_t digits) {
  self.*most = std::max(digits, 0);
  self.*fewest = std::min(self.*fewest, self.*most);
}

template <auto fewest, auto most>
void set_fewest(Format& self, std::int32_t digits) {
  self.*fewest = std::max(digits, 0);
  self.*most = std::max(self.*fewest, self.*most);
}

Status set_group_size(Context& context, Format& self, std::int32_t size) {
  if (size < 0 || size > INT8_MAX)
    return context.fail(errors::illegal_argument, "newValue is out of valid range. value: {}", size);
  self.group_size = size;
  return {};
}

Format* for_numbers_in(Context& context, const Locale& locale) {
  return context.arena().make<Format>(number_symbols(context.arena(), locale));
}
Format* for_numbers(Context& context) { return for_numbers_in(context, default_locale); }

Format* for_integers_in(Context& context, const Locale& locale) {
  Format* format = for_numbers_in(context, locale);
  format->most_fraction_digits = 0;
  format->parses_integers_only = true;
  return format;
}
Format* for_integers(Context& context) { return for_integers_in(context, default_locale); }

Status apply_pattern(Context& context, Format& self, std::string_view pattern) {
  return self.apply_pattern(context, pattern);
}

Result<Format*> with_symbols(Context& context, std::string_view pattern, const FormatSymbols& symbols) {
  auto* format = context.arena().make<Format>(symbols.value);
  if (const Status applied = format->apply_pattern(context, pattern); !applied) return applied;
  return format;
}

Result<Format*> with_pattern(Context& context, std::string_view pattern) {
  return with_symbols(context, pattern, FormatSymbols({}));
}

FormatSymbols* symbols_of(Context& context, const Format& self) {
  return context.arena().make<FormatSymbols>(self.symbols);
}
void set_symbols(Format& self, const FormatSymbols& symbols) { self.symbols = symbols.value; }

Result<Format*> for_percentages(Context& context) { return with_pattern(context, "#,##0%"); }

Result<Format*> for_percentages_in(Context& context, const Locale& locale) {
  if (has_default_numbers(locale)) return for_percentages(context);
  throw Aborted{&errors::unsupported_operation,
                "NumberFormat.getPercentInstance supports only American English"};
}

Value clone(Context& context, const Format& self) { return self.clone(context.arena()); }
Result<std::string_view> format(Context& context, const Format& self, Value number) {
  return self.format(context, number);
}
Result<Value> parse(Context& context, const Format& self, std::string_view text) {
  return self.parse(context, text);
}

constexpr Member number_format_members[] = {
    static_method<for_numbers>("getInstance", {"NumberFormat.getInstance().format(1234.5678)", "1,234.568"}),
    static_method<for_numbers_in>("getInstance",
                                  {"NumberFormat.getInstance(Locale.GERMANY).format(1234.5)", "1.234,5"}),
    static_method<for_integers>("getIntegerInstance",
                                {"NumberFormat.getIntegerInstance().format(1234.5)", "1,234"}),
    static_method<for_integers_in>("getIntegerInstance",
                                   {"NumberFormat.getIntegerInstance(Locale.US).parse('7.9')", "7"}),
    static_method<for_numbers>("getNumberInstance",
                               {"NumberFormat.getNumberInstance().format(-1e6)", "-1,000,000"}),
    static_method<for_numbers_in>("getNumberInstance",
                                  {"NumberFormat.getNumberInstance(Locale.US).format(0.5)", "0.5"}),
    static_method<for_percentages>("getPercentInstance",
                                   {"NumberFormat.getPercentInstance().format(0.256)", "26%"}),
    static_method<for_percentages_in>("getPercentInstance",
                                      {"NumberFormat.getPercentInstance(Locale.US).parse('5%')", "0.05"}),
    method<clone>("clone", {"new DecimalFormat('0.0').clone().format(2)", "2.0"}),
    method<format>("format", {"new DecimalFormat('#.##').format(2.675)", "2.67"}),
    method<parse>("parse", {"NumberFormat.getInstance().parse('1,234.5 kB')", "1234.5"}),
    method<parse>("parseObject", {"NumberFormat.getInstance().parseObject('-1,234')", "-1234"}),
    method<get<&Format::most_fraction_digits>>(
        "getMaximumFractionDigits", {"new DecimalFormat('#,##0.0#%').getMaximumFractionDigits()", "2"}),
    method<set_most<&Format::most_fraction_digits, &Format::fewest_fraction_digits>>(
        "setMaximumFractionDigits",
        {"def f = new DecimalFormat('#,##0.0#'); f.setMaximumFractionDigits(0); f.format(2.5)", "2"}),
    method<get<&Format::most_integer_digits>>(
        "getMaximumIntegerDigits",
        {"new DecimalFormat('#,##0.0#%').getMaximumIntegerDigits()", "2147483647"}),
    method<set_most<&Format::most_integer_digits, &Format::fewest_integer_digits>>(
        "setMaximumIntegerDigits",
        {"def f = new DecimalFormat('#,##0.0#'); f.setMaximumIntegerDigits(2); f.format(1997)", "97.0"}),
    method<get<&Format::fewest_fraction_digits>>(
        "getMinimumFractionDigits", {"new DecimalFormat('#,##0.0#%').getMinimumFractionDigits()", "1"}),
    method<set_fewest<&Format::fewest_fraction_digits, &Format::most_fraction_digits>>(
        "setMinimumFractionDigits",
        {"def f = new DecimalFormat('#,##0.0#'); f.setMinimumFractionDigits(3); f.format(2.5)", "2.500"}),
    method<get<&Format::fewest_integer_digits>>(
        "getMinimumIntegerDigits", {"new DecimalFormat('#,##0.0#%').getMinimumIntegerDigits()", "1"}),
    method<set_fewest<&Format::fewest_integer_digits, &Format::most_integer_digits>>(
        "setMinimumIntegerDigits",
        {"def f = new DecimalFormat('#,##0.0#'); f.setMinimumIntegerDigits(5); f.format(42)", "00,042.0"}),
    method<get<&Format::rounding>>("getRoundingMode",
                                   {"new DecimalFormat('#,##0.0#%').getRoundingMode()", "HALF_EVEN"}),
    method<set<&Format::rounding>>(
        "setRoundingMode",
        {"def f = new DecimalFormat('#,##0.0#'); f.setRoundingMode(RoundingMode.UP); f.format(1.001)",
         "1.01"}),
    method<get<&Format::uses_groups>>("isGroupingUsed",
                                      {"new DecimalFormat('#,##0.0#%').isGroupingUsed()", "true"}),
    method<set<&Format::uses_groups>>(
        "setGroupingUsed",
        {"def f = new DecimalFormat('#,##0.0#'); f.setGroupingUsed(false); f.format(1234)", "1234.0"}),
    method<get<&Format::parses_integers_only>>(
        "isParseIntegerOnly", {"new DecimalFormat('#,##0.0#%').isParseIntegerOnly()", "false"}),
    method<set<&Format::parses_integers_only>>(
        "setParseIntegerOnly",
        {"def f = new DecimalFormat('#,##0.0#'); f.setParseIntegerOnly(true); f.format(f.parse('2.5'))",
         "2.0"}),
};

constexpr Member decimal_format_members[] = {
    constructor<for_numbers>({"new DecimalFormat().format(1234.5678)", "1,234.568"}),
    constructor<with_pattern>({"new DecimalFormat('0.00E0;(0)').format(-12345)", "(1.23E4)"}),
    constructor<with_symbols>(
        {"new DecimalFormat('0.0', new DecimalFormatSymbols(Locale.GERMAN)).format(2)", "2,0"}),
    method<symbols_of>("getDecimalFormatSymbols",
                       {"new DecimalFormat().getDecimalFormatSymbols().getDecimalSeparator()", "."}),
    method<set_symbols>("setDecimalFormatSymbols",
                        {"def f = new DecimalFormat(); f.setDecimalFormatSymbols(new "
                         "DecimalFormatSymbols(Locale.GERMAN)); f.format(1234.5)",
                         "1.234,5"}),
    method<apply_pattern>("applyPattern",
                          {"def f = new DecimalFormat(); f.applyPattern('000'); f.format(7)", "007"}),
    method<get<&Format::group_size>>("getGroupingSize",
                                     {"new DecimalFormat('#,##0.0#%').getGroupingSize()", "3"}),
    method<set_group_size>(
        "setGroupingSize",
        {"def f = new DecimalFormat('#,##0.0#'); f.setGroupingSize(2); f.format(123456)", "12,34,56.0"}),
    method<get<&Format::multiplier>>("getMultiplier",
                                     {"new DecimalFormat('#,##0.0#%').getMultiplier()", "100"}),
    method<set<&Format::multiplier>>(
        "setMultiplier",
        {"def f = new DecimalFormat('#,##0.0#'); f.setMultiplier(8); f.format(1.5)", "12.0"}),
    method<get<&Format::negative_prefix>>("getNegativePrefix",
                                          {"new DecimalFormat('#,##0.0#%').getNegativePrefix()", "-"}),
    method<set<&Format::negative_prefix>>(
        "setNegativePrefix",
        {"def f = new DecimalFormat('#,##0.0#'); f.setNegativePrefix('minus '); f.format(-1)", "minus 1.0"}),
    method<get<&Format::negative_suffix>>("getNegativeSuffix",
                                          {"new DecimalFormat('#,##0.0#%').getNegativeSuffix()", "%"}),
    method<set<&Format::negative_suffix>>(
        "setNegativeSuffix",
        {"def f = new DecimalFormat('#,##0.0#'); f.setNegativeSuffix(' owed'); f.format(-1)", "-1.0 owed"}),
    method<get<&Format::positive_prefix>>("getPositivePrefix",
                                          {"new DecimalFormat('#,##0.0#%').getPositivePrefix()", ""}),
    method<set<&Format::positive_prefix>>(
        "setPositivePrefix",
        {"def f = new DecimalFormat('#,##0.0#'); f.setPositivePrefix('+'); f.format(1)", "+1.0"}),
    method<get<&Format::positive_suffix>>("getPositiveSuffix",
                                          {"new DecimalFormat('#,##0.0#%').getPositiveSuffix()", "%"}),
    method<set<&Format::positive_suffix>>(
        "setPositiveSuffix",
        {"def f = new DecimalFormat('#,##0.0#'); f.setPositiveSuffix(' kB'); f.format(1)", "1.0 kB"}),
    method<get<&Format::always_shows_point>>(
        "isDecimalSeparatorAlwaysShown",
        {"new DecimalFormat('#,##0.0#%').isDecimalSeparatorAlwaysShown()", "false"}),
    method<set<&Format::always_shows_point>>(
        "setDecimalSeparatorAlwaysShown",
        {"def f = new DecimalFormat('#,##0.0#'); f.setDecimalSeparatorAlwaysShown(true); f.format(1)",
         "1.0"}),
};

}  // namespace

extern constexpr Class number_format_class{.name = "java.text.NumberFormat",
                                           .members = number_format_members};
extern constexpr Class decimal_format_class{
    .name = "java.text.DecimalFormat", .extends = "NumberFormat", .members = decimal_format_members};

}  // namespace sluice::painless
