#pragma once

#include <cstdint>
#include <string_view>

#include "document/java.hpp"
#include "document/object.hpp"
#include "document/text.hpp"
#include "painless/binding/work.hpp"

namespace sluice::painless {

/// java.util.Locale. It never changes.
class Locale final : public Holder {
 public:
  static constexpr ObjectType object_type{"java.util.Locale"};

  struct Parts {
    std::string_view language{};
    std::string_view country{};
    std::string_view script{};
    std::string_view variant{};

    bool operator==(const Parts&) const = default;
  };

  constexpr Locale(std::string_view language_tag, Parts locale_parts)
      : Holder(object_type), tag(language_tag), parts(locale_parts) {}

  void append_to(Text& text) const override {
    const auto append_part = [&](std::string_view before, std::string_view part) {
      text.append(before);
      text.append(part);
    };
    text.append(parts.language);
    if (parts.language.empty() && parts.country.empty()) return;
    if (parts != Parts{parts.language}) append_part("_", parts.country);
    if (!parts.variant.empty()) append_part("_", parts.variant);
    if (!parts.script.empty()) append_part("_#", parts.script);
  }
  [[nodiscard]] bool equals(Value other) const override {
    const Locale* locale = object_cast<Locale>(other);
    return locale != nullptr && locale->parts == parts;
  }
  [[nodiscard]] std::int32_t hash_code() const override {
    std::uint32_t hash = 0;
    for (const std::string_view part : {parts.language, parts.script, parts.country, parts.variant})
      hash = 31 * hash + static_cast<std::uint32_t>(java::hash_code(part));
    return static_cast<std::int32_t>(hash);
  }
  void count_contents(Context& context) const override {
    for (const std::string_view part : {parts.language, parts.script, parts.country, parts.variant})
      count_whole(context, part);
  }

  /// As toLanguageTag gives it: "en-US", or "und" for the root.
  const std::string_view tag;
  const Parts parts;
};

/// What scripts get where they name no locale, whatever the process's own is.
inline constexpr Locale default_locale{"en-US", {"en", "US"}};

}  // namespace sluice::painless
