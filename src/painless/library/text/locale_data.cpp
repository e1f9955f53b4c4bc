#include "painless/library/text/locale_data.hpp"

#if SLUICE_WITH_ICU
#include <unicode/dcfmtsym.h>
#include <unicode/locid.h>
#endif

#include <array>
#include <string>

#include "datetime/recent.hpp"
#include "painless/library/text/checks.hpp"
#include "painless/library/text/unicode.hpp"

namespace sluice::painless {

bool has_default_numbers(const Locale& locale) {
  return locale.parts.language.empty() || locale.tag == "en" || locale.tag == "en-US";
}

void append_localized(Text& out, std::string_view number, const NumberSymbols& symbols,
                      std::size_t group_size) {
  const std::size_t whole_digits = ascii::digits.skip(number);
  for (std::size_t at = 0; at < number.size(); ++at) {
    const bool starts_group =
        group_size > 0 && at > 0 && at < whole_digits && (whole_digits - at) % group_size == 0;
    if (starts_group) out.append(symbols.grouping);
    out.append(number[at] == '.' ? symbols.decimal : number.substr(at, 1));
  }
}

#if SLUICE_WITH_ICU
namespace {

icu::Locale icu_locale(const Locale& locale) {
  UErrorCode error = U_ZERO_ERROR;
  return icu::Locale::forLanguageTag(locale.tag, error);
}

/// ICU answers for a language that it lacks with the process's locale, where Java uses the root.
icu::Locale known_or_root(const Locale& locale) {
  std::int32_t count = 0;
  const icu::Locale* known = icu::Locale::getAvailableLocales(count);
  const bool is_known = std::any_of(known, known + count, [&](const icu::Locale& each) {
    return each.getLanguage() == locale.parts.language;
  });
  return is_known ? icu_locale(locale) : icu::Locale::getRoot();
}

std::string to_string(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::array<std::string, 4> load_symbols(const Locale& locale) {
  using Symbols = icu::DecimalFormatSymbols;
  UErrorCode error = U_ZERO_ERROR;
  const Symbols symbols(known_or_root(locale), error);
  const auto symbol = [&](Symbols::ENumberFormatSymbol which) { return to_string(symbols.getSymbol(which)); };
  return {symbol(Symbols::kZeroDigitSymbol), symbol(Symbols::kDecimalSeparatorSymbol),
          symbol(Symbols::kGroupingSeparatorSymbol), symbol(Symbols::kMinusSignSymbol)};
}

}  // namespace

NumberSymbols number_symbols(Arena& arena, const Locale& locale) {
  if (has_default_numbers(locale)) return {};
  thread_local datetime::Recent<std::array<std::string, 4>> recent;
  const auto& [zero, decimal, grouping, minus] = recent.get(locale.tag, [&] { return load_symbols(locale); });
  if (zero != "0")
    throw Aborted{&errors::unsupported_operation,
                  "numbers cannot be formatted for a locale that has its own digits"};
  return {arena.copy(decimal), arena.copy(grouping), arena.copy(minus)};
}

std::string_view display_name(Arena& arena, const Locale& locale, LocalePart part, const Locale& reader) {
  const icu::Locale subject = icu_locale(locale);
  const icu::Locale language =
      reader.parts.language.empty() ? icu::Locale::getEnglish() : known_or_root(reader);
  icu::UnicodeString name;
  if (part == LocalePart::language && !locale.parts.language.empty())
    subject.getDisplayLanguage(language, name);
  if (part == LocalePart::country) subject.getDisplayCountry(language, name);
  if (part == LocalePart::script) subject.getDisplayScript(language, name);
  return arena.copy(to_string(name));
}

std::string_view three_letter_code(Arena& arena, const Locale& locale, LocalePart part) {
  const icu::Locale subject = icu_locale(locale);
  return arena.copy(part == LocalePart::language ? subject.getISO3Language() : subject.getISO3Country());
}

#else

NumberSymbols number_symbols(Arena& /*arena*/, const Locale& locale) {
  if (!has_default_numbers(locale)) unicode::lack_icu();
  return {};
}

std::string_view display_name(Arena& /*arena*/, const Locale& /*locale*/, LocalePart /*part*/,
                              const Locale& /*reader*/) {
  unicode::lack_icu();
}

std::string_view three_letter_code(Arena& /*arena*/, const Locale& /*locale*/, LocalePart /*part*/) {
  unicode::lack_icu();
}

#endif

}  // namespace sluice::painless
