#pragma once

#include <cstdint>
#include <string_view>

#include "document/ascii.hpp"
#include "painless/binding/errors.hpp"
#include "painless/library/text/format.hpp"

namespace sluice::painless::formatting {

/// One `%[index$][flags][width][.precision]conversion` of java.util.Formatter.
struct Specifier {
  static constexpr std::int32_t unset = -1;

  std::string_view source;
  std::string_view flags{};
  std::int32_t index = unset;
  std::int32_t width = unset;
  std::int32_t precision = unset;
  char conversion = '\0';  ///< in lower case
  char time_field = '\0';  ///< the letter after a `t`
  bool upper_case = false;

  /// The specifier at the start of `text`, which is a '%'. It fails where Java does without an argument.
  static Result<Specifier> parse(Context& context, std::string_view text);

  [[nodiscard]] bool has(char flag) const { return flags.contains(flag); }
  Status refuse_flags(Context& context, std::string_view refused) const;
  Status refuse_argument(Context& context, Value argument) const;
};

/// These write the text alone, but for the zeros that pad a number.
Status append_number(Context& context, const Specifier& specifier, const Locale& locale, Value argument,
                     Text& out);
Status append_time(Context& context, const Specifier& specifier, const Locale& locale, Value argument,
                   Text& out);

Status unknown_conversion(Context& context, std::string_view conversion);

}  // namespace sluice::painless::formatting
