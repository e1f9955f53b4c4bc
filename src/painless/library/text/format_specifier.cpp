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

constexpr ascii::Set flag_set = ascii::Set().with("-#+ 0,(<");
constexpr std::int32_t too_large = INT32_MIN;

/// Moves past the digits at `at`.
std::int32_t read_number(std::string_view text, std::size_t& at) {
  const std::size_t start = std::exchange(at, ascii::digits.skip(text, at));
  if (start == at) return Specifier::unset;
  const std::int64_t number = read_long(text.substr(start, at - start)).value_or(INT64_MAX);
  return number <= INT32_MAX ? static_cast<std::int32_t>(number) : too_large;
}

/// Java shows a conversion in upper case as the flag `^`.
std::string flags_among(const Specifier& specifier, std::string_view wanted) {
  std::string present;
  for (const char flag : wanted) {
    if (flag == '^' ? specifier.upper_case : specifier.has(flag)) present += flag;
  }
  return present;
}

/// The checks on one specifier. Each conversion makes some of them, in an order of its own.
class Checker {
 public:
  Checker(Context& context, const Specifier& specifier) : context_(context), specifier_(specifier) {}

  Status check() {
    check_syntax();
    switch (specifier_.conversion) {
      case 'b':
      case 'h': return refuse("#").need_width("-").refuse("+ 0,(").status_;
      case 's': return need_width("-").refuse("+ 0,(").refuse("#").status_;
      case 'c':
      case 't': return refuse_precision().refuse("#+ 0,(").need_width("-").status_;
      case 'd': return check_numeric().refuse_precision().refuse("#").status_;
      case 'o':
      case 'x': return check_numeric().refuse_precision().refuse(",").status_;
      case 'a': return check_numeric().refuse(",(").status_;
      case 'e': return check_numeric().refuse(",").status_;
      case 'g': return check_numeric().refuse("#").status_;
      case 'f': return check_numeric().status_;
      case '%': return refuse_precision().forbid_flags(has_any("#+ 0,(<")).need_width("-").status_;
      default:
        refuse_precision().fail_if(specifier_.width != Specifier::unset, bad_width, "{}", specifier_.width);
        return forbid_flags(!specifier_.flags.empty()).status_;
    }
  }

 private:
  [[nodiscard]] bool has_any(std::string_view flags) const {
    return specifier_.flags.find_first_of(flags) != std::string_view::npos;
  }

  template <class... Arguments>
  Checker& fail_if(bool is_wrong, const ErrorType& type, std::string_view format,
                   const Arguments&... arguments) {
    if (is_wrong && status_) status_ = context_.fail(type, format, arguments...);
    return *this;
  }

  void check_syntax() {
    const std::string_view flags = specifier_.flags;
    fail_if(specifier_.index == 0, bad_index, "Illegal format argument index = 0");
    fail_if(specifier_.index == too_large, bad_index, "Format argument index: (not representable as int)");
    for (std::size_t at = 0; at < flags.size(); ++at)
      fail_if(flags.find(flags[at]) < at, duplicate_flag, "Flags = '{}'", flags.substr(at, 1));
    fail_if(specifier_.width == too_large, bad_width, "{}", too_large);
    fail_if(specifier_.precision == too_large, bad_precision, "{}", too_large);
  }

  Checker& refuse(std::string_view flags) {
    if (status_) status_ = specifier_.refuse_flags(context_, flags);
    return *this;
  }
  Checker& refuse_precision() {
    return fail_if(specifier_.precision != Specifier::unset, bad_precision, "{}", specifier_.precision);
  }
  Checker& need_width(std::string_view padding_flags) {
    return fail_if(specifier_.width == Specifier::unset && has_any(padding_flags), missing_width, "{}",
                   specifier_.source);
  }
  Checker& forbid_flags(bool are_wrong) {
    return are_wrong ? fail_if(true, bad_flags, "Flags = '{}'", flags_among(specifier_, "-^#+ 0,(<")) : *this;
  }
  Checker& check_numeric() {
    return need_width("-0").forbid_flags((has_any("+") && has_any(" ")) || (has_any("-") && has_any("0")));
  }

  Context& context_;
  const Specifier& specifier_;
  Status status_;
};

}  // namespace

Status unknown_conversion(Context& context, std::string_view conversion) {
  return context.fail(bad_conversion, "Conversion = '{}'", conversion);
}

Result<Specifier> Specifier::parse(Context& context, std::string_view text) {
  Specifier specifier;
  std::size_t at = 1;
  const auto next_is = [&](std::string_view letters) {
    return at < text.size() && letters.contains(text[at]);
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
  if (const Status valid = Checker(context, specifier).check(); !valid) return valid;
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
