#include "painless/library/text/locale.hpp"

#include <algorithm>

#include "document/ascii.hpp"
#include "painless/binding/bind.hpp"
#include "painless/library/text/locale_data.hpp"

namespace sluice::painless {
namespace {

using Parts = Locale::Parts;

bool is_made_of(std::string_view text, bool (*allowed)(char), std::size_t shortest, std::size_t longest) {
  return text.size() >= shortest && text.size() <= longest && std::ranges::all_of(text, allowed);
}
bool is_language(std::string_view text) { return is_made_of(text, ascii::is_letter, 2, 8); }
bool is_script(std::string_view text) { return is_made_of(text, ascii::is_letter, 4, 4); }
bool is_country(std::string_view text) {
  return is_made_of(text, ascii::is_letter, 2, 2) || is_made_of(text, ascii::is_digit, 3, 3);
}
bool is_variant(std::string_view text) {
  return is_made_of(text, ascii::is_alphanumeric, !text.empty() && ascii::is_digit(text[0]) ? 4 : 5, 8);
}

/// The first `capitals` letters in upper case, and the rest in lower.
std::string_view cased(Arena& arena, std::string_view text, std::size_t capitals) {
  Text result(arena, text.size());
  for (const char letter : text)
    result.append(result.size() < capitals ? ascii::to_upper(letter) : ascii::to_lower(letter));
  return result.view();
}

const Locale* make(Arena& arena, Parts parts) {
  parts = {cased(arena, parts.language, 0), cased(arena, parts.country, SIZE_MAX),
           cased(arena, parts.script, 1), parts.variant};
  constexpr std::pair<std::string_view, std::string_view> renamed[] = {
      {"iw", "he"}, {"ji", "yi"}, {"in", "id"}};
  for (const auto& [former, current] : renamed) {
    if (parts.language == former) parts.language = current;
  }
  Text tag(arena);
  tag.append(is_language(parts.language) ? parts.language : "und");
  for (const auto& [part, is_valid] :
       {std::pair(parts.script, &is_script), std::pair(parts.country, &is_country),
        std::pair(parts.variant, &is_variant)}) {
    if (!is_valid(part)) continue;
    tag.append('-');
    tag.append(part);
  }
  return arena.make<Locale>(tag.finish(), parts);
}

/// As in Java, it ignores all from the first subtag that is ill-formed.
const Locale* for_tag(Context& context, std::string_view tag) {
  const auto take = [&](bool (*is_wanted)(std::string_view)) {
    const std::string_view subtag = tag.substr(0, tag.find('-'));
    if (!is_wanted(subtag)) return std::string_view();
    tag.remove_prefix(std::min(subtag.size() + 1, tag.size()));
    return subtag;
  };
  Parts parts{take(is_language)};
  if (parts.language.empty()) return make(context.arena(), parts);
  if (parts.language == "und") parts.language = {};
  parts.script = take(is_script);
  parts.country = take(is_country);
  parts.variant = take(is_variant);
  if (tag.find('-') == 1 || !take(is_variant).empty())
    throw Aborted{&errors::unsupported_operation, "Locale does not support extensions, or several variants"};
  return make(context.arena(), parts);
}

const Locale* with_variant(Context& context, std::string_view language, std::string_view country,
                           std::string_view variant) {
  return make(context.arena(), {language, country, {}, variant});
}
const Locale* with_country(Context& context, std::string_view language, std::string_view country) {
  return make(context.arena(), {language, country});
}
const Locale* with_language(Context& context, std::string_view language) {
  return make(context.arena(), {language});
}

struct Tag {
  char text[6];
};

template <Tag tag>
const Locale* well_known(Context& context) {
  return for_tag(context, tag.text);
}

const Locale* get_default() { return &default_locale; }
const Locale* same(const Locale& self) { return &self; }
std::string_view tag_of(const Locale& self) { return self.tag; }
bool has_extensions(const Locale& /*self*/) { return false; }  // for_tag refuses them

template <std::string_view Parts::* part>
std::string_view get(const Locale& self) {
  return self.parts.*part;
}

template <LocalePart part>
std::string_view code(Context& context, const Locale& self) {
  return three_letter_code(context.arena(), self, part);
}

template <LocalePart part>
std::string_view display_for(Context& context, const Locale& self, const Locale& reader) {
  return display_name(context.arena(), self, part, reader);
}

template <LocalePart part>
std::string_view display(Context& context, const Locale& self) {
  return display_for<part>(context, self, default_locale);
}

constexpr Member members[] = {
    static_field<well_known<Tag{"en-CA"}>>("CANADA", {"Locale.CANADA.toLanguageTag()", "en-CA"}),
    static_field<well_known<Tag{"fr-CA"}>>("CANADA_FRENCH",
                                           {"Locale.CANADA_FRENCH.toLanguageTag()", "fr-CA"}),
    static_field<well_known<Tag{"zh-CN"}>>("CHINA", {"Locale.CHINA.toLanguageTag()", "zh-CN"}),
    static_field<well_known<Tag{"zh"}>>("CHINESE", {"Locale.CHINESE.toLanguageTag()", "zh"}),
    static_field<well_known<Tag{"en"}>>("ENGLISH", {"Locale.ENGLISH.toLanguageTag()", "en"}),
    static_field<well_known<Tag{"fr-FR"}>>("FRANCE", {"Locale.FRANCE.toLanguageTag()", "fr-FR"}),
    static_field<well_known<Tag{"fr"}>>("FRENCH", {"Locale.FRENCH.toLanguageTag()", "fr"}),
    static_field<well_known<Tag{"de"}>>("GERMAN", {"Locale.GERMAN.toLanguageTag()", "de"}),
    static_field<well_known<Tag{"de-DE"}>>("GERMANY", {"Locale.GERMANY.toLanguageTag()", "de-DE"}),
    static_field<well_known<Tag{"it"}>>("ITALIAN", {"Locale.ITALIAN.toLanguageTag()", "it"}),
    static_field<well_known<Tag{"it-IT"}>>("ITALY", {"Locale.ITALY.toLanguageTag()", "it-IT"}),
    static_field<well_known<Tag{"ja-JP"}>>("JAPAN", {"Locale.JAPAN.toLanguageTag()", "ja-JP"}),
    static_field<well_known<Tag{"ja"}>>("JAPANESE", {"Locale.JAPANESE.toLanguageTag()", "ja"}),
    static_field<well_known<Tag{"ko-KR"}>>("KOREA", {"Locale.KOREA.toLanguageTag()", "ko-KR"}),
    static_field<well_known<Tag{"ko"}>>("KOREAN", {"Locale.KOREAN.toLanguageTag()", "ko"}),
    static_field<well_known<Tag{"zh-CN"}>>("PRC", {"Locale.PRC.toLanguageTag()", "zh-CN"}),
    static_field<well_known<Tag{"und"}>>("ROOT", {"Locale.ROOT.toLanguageTag()", "und"}),
    static_field<well_known<Tag{"zh-CN"}>>("SIMPLIFIED_CHINESE",
                                           {"Locale.SIMPLIFIED_CHINESE.toLanguageTag()", "zh-CN"}),
    static_field<well_known<Tag{"zh-TW"}>>("TAIWAN", {"Locale.TAIWAN.toLanguageTag()", "zh-TW"}),
    static_field<well_known<Tag{"zh-TW"}>>("TRADITIONAL_CHINESE",
                                           {"Locale.TRADITIONAL_CHINESE.toLanguageTag()", "zh-TW"}),
    static_field<well_known<Tag{"en-GB"}>>("UK", {"Locale.UK.toLanguageTag()", "en-GB"}),
    static_field<well_known<Tag{"en-US"}>>("US", {"Locale.US.toLanguageTag()", "en-US"}),
    constructor<with_language>({"new Locale('DE').toString()", "de"}),
    constructor<with_country>({"new Locale('de', 'ch').toString()", "de_CH"}),
    constructor<with_variant>({"new Locale('de', 'CH', '1996').toLanguageTag()", "de-CH-1996"}),
    static_method<for_tag>("forLanguageTag",
                           {"Locale.forLanguageTag('zh-hant-tw').toString()", "zh_TW_#Hant"}),
    static_method<get_default>("getDefault", {"Locale.getDefault().getLanguage()", "en"}),
    method<same>("clone", {"Locale.US.clone() == new Locale('en', 'US')", "true"}),
    method<get<&Parts::country>>("getCountry", {"Locale.UK.getCountry()", "GB"}),
    method<display<LocalePart::country>>("getDisplayCountry", {"Locale.JAPAN.getDisplayCountry()", "Japan"}),
    method<display_for<LocalePart::country>>("getDisplayCountry",
                                             {"Locale.UK.getDisplayCountry(Locale.FRENCH)", "Royaume-Uni"}),
    method<display<LocalePart::language>>("getDisplayLanguage",
                                          {"Locale.JAPAN.getDisplayLanguage()", "Japanese"}),
    method<display_for<LocalePart::language>>("getDisplayLanguage",
                                              {"Locale.UK.getDisplayLanguage(Locale.GERMAN)", "Englisch"}),
    method<display<LocalePart::script>>("getDisplayScript",
                                        {"Locale.forLanguageTag('sr-Cyrl').getDisplayScript()", "Cyrillic"}),
    method<display_for<LocalePart::script>>(
        "getDisplayScript",
        {"Locale.forLanguageTag('sr-Cyrl').getDisplayScript(Locale.GERMAN)", "Kyrillisch"}),
    method<code<LocalePart::country>>("getISO3Country", {"Locale.GERMANY.getISO3Country()", "DEU"}),
    method<code<LocalePart::language>>("getISO3Language", {"Locale.GERMANY.getISO3Language()", "deu"}),
    method<get<&Parts::language>>("getLanguage", {"new Locale('iw').getLanguage()", "he"}),
    method<get<&Parts::script>>("getScript", {"Locale.forLanguageTag('sr-cyrl').getScript()", "Cyrl"}),
    method<get<&Parts::variant>>("getVariant", {"Locale.forLanguageTag('de-CH-1996').getVariant()", "1996"}),
    method<has_extensions>("hasExtensions", {"Locale.US.hasExtensions()", "false"}),
    method<same>("stripExtensions", {"Locale.US.stripExtensions().toString()", "en_US"}),
    method<tag_of>("toLanguageTag", {"new Locale('', 'us').toLanguageTag()", "und-US"}),
};

}  // namespace

extern constexpr Class locale_class{.name = "java.util.Locale", .members = members};

}  // namespace sluice::painless
