#include "painless/library/text/format_specifier.hpp"

#include "document/java.hpp"
#include "document/numbers.hpp"
#include "document/utf8.hpp"

namespace sluice::painless::formatting {
namespace {

using errors::illegal_format;
constexpr ErrorType bad_conversion{"java.util.UnknownFormatConversionException", &illegal_format};
constexpr ErrorType bad_argument{"java.util.IllegalFormatConversionException", &illegal_format};
constexpr ErrorType bad_index{"java.util.IllegalFormatArgumentIndexException", &illegal_format};
constexpr ErrorType bad_width{"java.util.IllegalFormatWidthException", &illegal_format};
constexpr ErrorType bad_precision{"java.util.IllegalFormatPrecisionException", &illegal_format};
constexpr ErrorType bad_flags{"java.util.IllegalFormatFlagsException", &illegal_format};
constexpr ErrorType duplicate_flag{"java.util.DuplicateFormatFlagsException", &illegal_format};
constexpr ErrorType mismatched_flag{"java.util.FormatFlagsConversionMismatchException", &illegal_format};
constexpr ErrorType missing_width{"java.util.MissingFormatWidthException", &illegal_format};

constexpr std::string_view all_flags = "-#+ 0,(<";
constexpr ascii::Set flag_set = ascii::Set().with(all_flags);
constexpr std::int32_t too_large = INT32_MIN;

bool is_among(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

/// Moves past the digits at `at`.
std::int32_t read_number(std::string_view text, std::size_t& at) {
  const std::size_t start = std::exchange(at, ascii::digits.skip(text, at));
  if (start == at) return Specifier::unset;
  const std::int64_t number = read_long(text.substr(start, at - start)).value_or(INT64_MAX);
  return number <= INT32_MAX ? static_cast<std::int32_t>(number) : too_large;
}

std::string flags_among(const Specifier& specifier, std::string_view wanted) {
  std::string present;
  for (const char flag : wanted) present.append(specifier.has(flag) ? 1 : 0, flag);
  return present;
}

std::string_view flags_refused_by(char conversion) {
  if (is_among(conversion, "bhsct")) return "#+ 0,(";
  if (is_among(conversion, "dg")) return "#";
  if (is_among(conversion, "oxe")) return ",";
  return conversion == 'a' ? "(," : "";
}

Status check(Context& context, const Specifier& specifier) {
  const char conversion = specifier.conversion;
  if (specifier.index == 0) return context.fail(bad_index, "Illegal format argument index = 0");
  if (specifier.index == too_large)
    return context.fail(bad_index, "Format argument index: (not representable as int)");
  for (std::size_t at = 0; at < specifier.flags.size(); ++at) {
    if (specifier.flags.find(specifier.flags[at]) < at)
      return context.fail(duplicate_flag, "Flags = '{}'", specifier.flags.substr(at, 1));
  }
  if (specifier.precision == too_large ||
      (specifier.precision != Specifier::unset && is_among(conversion, "cdoxt%n")))
    return context.fail(bad_precision, "{}", specifier.precision);
  if (specifier.width == too_large || (specifier.width != Specifier::unset && conversion == 'n'))
    return context.fail(bad_width, "{}", specifier.width);

  const bool is_numeric = is_among(conversion, "doxefga");
  const bool pads = specifier.has('-') || (is_numeric && specifier.has('0'));
  if (pads && specifier.width == Specifier::unset && conversion != 'n')
    return context.fail(missing_width, "{}", specifier.source);
  const bool contradicts =
      (specifier.has('+') && specifier.has(' ')) || (specifier.has('-') && specifier.has('0'));
  if ((is_numeric && contradicts) || (conversion == 'n' && !specifier.flags.empty()) ||
      (conversion == '%' && !specifier.flags.empty() && specifier.flags != "-")) {
    return context.fail(bad_flags, "Flags = '{}'", flags_among(specifier, all_flags));
  }
  return specifier.refuse_flags(context, flags_refused_by(conversion));
}

}  // namespace

Status unknown_conversion(Context& context, std::string_view conversion) {
  return context.fail(bad_conversion, "Conversion = '{}'", conversion);
}

Result<Specifier> Specifier::parse(Context& context, std::string_view text) {
  Specifier specifier;
  std::size_t at = 1;
  const auto next_is = [&](std::string_view letters) {
    return at < text.size() && is_among(text[at], letters);
  };
  const std::int32_t index = read_number(text, at);
  if (index != unset && next_is("$")) specifier.index = index;
  const std::size_t flags_start = specifier.index != unset ? at + 1 : 1;
  at = flag_set.skip(text, flags_start);
  specifier.flags = text.substr(flags_start, at - flags_start);
  specifier.width = read_number(text, at);
  if (next_is(".") && at + 1 < text.size() && ascii::is_digit(text[at + 1]))
    specifier.precision = read_number(text, ++at);

  if (at == text.size() || !(ascii::is_letter(text[at]) || text[at] == '%')) {
    std::size_t end = 1;
    if (text.size() > 1) utf8::next(text, end);
    return unknown_conversion(context, text.size() > 1 ? text.substr(1, end - 1) : text);
  }
  specifier.conversion = ascii::to_lower(text[at]);
  specifier.upper_case = ascii::is_upper(text[at]);
  if (next_is("tT") && at + 1 < text.size() && ascii::is_letter(text[at + 1])) {
    specifier.time_field = text[++at];
  } else if (!next_is("bBhHsScCdoxXeEfgGaA%n")) {
    return unknown_conversion(context, text.substr(at, 1));
  }
  specifier.source = text.substr(0, at + 1);
  if (const Status valid = check(context, specifier); !valid) return valid;
  return specifier;
}

Status Specifier::refuse_flags(Context& context, std::string_view refused) const {
  if (flags.find_first_of(refused) == std::string_view::npos) return {};
  return context.fail(mismatched_flag, "Conversion = {}, Flags = {}", static_cast<char16_t>(conversion),
                      flags_among(*this, refused));
}

Status Specifier::refuse_argument(Context& context, Value argument) const {
  return context.fail(bad_argument, "{} != {}",
                      static_cast<char16_t>(conversion == 't' ? time_field : conversion),
                      java::class_name(argument));
}

}  // namespace sluice::painless::formatting
