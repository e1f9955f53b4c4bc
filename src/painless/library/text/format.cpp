#include <format>

#include "document/java.hpp"
#include "painless/library/numbers/integer_text.hpp"
#include "painless/library/text/chars.hpp"
#include "painless/library/text/format_specifier.hpp"
#include "text/letter_case.hpp"

namespace sluice::painless {
namespace {

using formatting::Specifier;

constexpr ErrorType missing_argument{"java.util.MissingFormatArgumentException", &errors::illegal_format};
constexpr ErrorType bad_code_point{"java.util.IllegalFormatCodePointException", &errors::illegal_format};

Status append_character(Context& context, const Specifier& specifier, Value argument, Text& out) {
  if (!argument.is_integral() || argument.kind() == Kind::int64)
    return specifier.refuse_argument(context, argument);
  const auto code_point = static_cast<std::uint32_t>(argument.as_integer());
  if (!is_valid_code_point(static_cast<std::int32_t>(code_point)))
    return context.fail(bad_code_point, "Code point = {}", std::format("{:#x}", code_point));
  out.append_code_point(code_point);
  return {};
}

/// Before case and width are applied.
Result<std::string_view> convert_argument(Context& context, const Specifier& specifier, const Locale& locale,
                                          Value argument) {
  Arena& arena = context.arena();
  const char conversion = specifier.conversion;
  if (conversion == '%' || conversion == 'n') return conversion == 'n' ? "\n" : "%";
  if (conversion == 'b') argument = argument.is_boolean() ? argument.as_boolean() : !argument.is_null();
  if (conversion == 'h' && !argument.is_null())
    argument = write_unsigned(arena, static_cast<std::uint32_t>(java::hash_code(argument)), 16);
  if (conversion == 's' || conversion == 'b' || conversion == 'h' || argument.is_null()) {
    const std::string_view text = java::to_string(arena, argument);
    if (specifier.precision == Specifier::unset) return text;
    const Chars chars(context, text);
    return chars.slice(arena, 0, std::min(specifier.precision, chars.size()));
  }
  Text text(arena);
  const Status status = conversion == 'c'   ? append_character(context, specifier, argument, text)
                        : conversion == 't' ? append_time(context, specifier, locale, argument, text)
                                            : append_number(context, specifier, locale, argument, text);
  if (!status) return status;
  return text.finish();
}

Status append_argument(Context& context, const Specifier& specifier, const Locale& locale, Value argument,
                       Text& out) {
  Result<std::string_view> text = convert_argument(context, specifier, locale, argument);
  if (text && specifier.upper_case) text = to_upper_case(context.arena(), *text, locale.parts.language);
  if (!text) return text.error();
  const auto width = static_cast<std::size_t>(std::max(specifier.width, 0));
  const std::size_t padding = width - std::min(width, utf8::utf16_length(*text));
  if (!specifier.has('-')) out.append(padding, ' ');
  out.append(*text);
  if (specifier.has('-')) out.append(padding, ' ');
  return {};
}

}  // namespace

Result<std::string_view> format_text(Context& context, const Locale& locale, std::string_view pattern,
                                     std::span<const Value> arguments) {
  Text out(context.arena());
  std::size_t next_in_order = 0;
  std::size_t latest = SIZE_MAX;
  for (std::size_t start = pattern.find('%'); start != std::string_view::npos; start = pattern.find('%')) {
    out.append(pattern.substr(0, start));
    const Result<Specifier> specifier = Specifier::parse(context, pattern.substr(start));
    if (!specifier) return specifier.error();
    pattern.remove_prefix(start + specifier->source.size());

    Value argument;
    if (specifier->conversion != '%' && specifier->conversion != 'n') {
      if (!specifier->has('<'))
        latest = specifier->index > 0 ? static_cast<std::size_t>(specifier->index - 1) : next_in_order++;
      if (latest >= arguments.size())
        return context.fail(missing_argument, "Format specifier '{}'", specifier->source);
      argument = arguments[latest];
    }
    if (const Status written = append_argument(context, *specifier, locale, argument, out); !written)
      return written;
  }
  out.append(pattern);
  return out.finish();
}

}  // namespace sluice::painless
