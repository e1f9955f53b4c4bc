#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sluice::regex {

/// A set of characters. The ASCII ones are bits. The others, the "wide" ones, are described by a PCRE2
/// pattern, so that Unicode's tables are consulted only when a text holds such a character.
class CharSet {
 public:
  enum class Wide : std::uint8_t { none, some, all };
  using Ascii = std::bitset<128>;

  static CharSet range(char32_t first, char32_t last);
  /// From the inside of a PCRE2 class for the wide characters, and pairs of ASCII bounds such as "09az__".
  static CharSet of(std::string_view ascii_bounds, std::string_view wide_class = {});
  /// From the inside of a PCRE2 class, such as \p{Lu}; nothing if PCRE2 does not know it.
  static std::optional<CharSet> of_unicode_class(std::string_view members);

  CharSet& operator|=(const CharSet& other);
  CharSet& operator&=(const CharSet& other);
  CharSet operator~() const;
  [[nodiscard]] CharSet with_other_cases(bool beyond_ascii) const;

  [[nodiscard]] const Ascii& ascii() const { return ascii_; }
  [[nodiscard]] Wide wide() const { return wide_; }
  /// For Wide::some, a PCRE2 pattern that matches the wide members.
  [[nodiscard]] const std::string& wide_pattern() const { return wide_pattern_; }

 private:
  [[nodiscard]] bool wide_is_plain_class() const;
  void copy_wide(const CharSet& other);

  Ascii ascii_;
  Wide wide_ = Wide::none;
  std::string wide_pattern_;
};

}  // namespace sluice::regex
