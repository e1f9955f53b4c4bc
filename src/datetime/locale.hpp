#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "datetime/field.hpp"

namespace sluice::datetime {

/// Java's TextStyle, in its order.
enum class TextStyle : std::uint8_t {
  full,
  full_standalone,
  brief,
  brief_standalone,
  narrow,
  narrow_standalone
};

/// A language's names for the values of the fields that have names.
struct Names {
  using List = std::vector<std::string>;
  using Styles = std::array<List, 6>;

  /// The names of a field's values, from its least value up; empty for a field without names.
  [[nodiscard]] const List& of(Field field, TextStyle style) const;

  /// The ICU locale that gives the names of zones.
  std::string source;
  Styles months, weekdays, quarters, eras, half_days;
  /// The brief months as words, where each has three bytes; otherwise zeros.
  std::array<std::uint32_t, 12> month_words{};
};

/// What dates need of a locale. The names live until the process ends.
struct Locale {
  const Names* names;
  WeekRule weeks;

  static Locale english();
  /// Java's Locale.ROOT, whose full names are English's short ones.
  static Locale root();
  /// The locale of a tag such as `fr`, `en-GB` or `pt_BR`. Its names are null if it needs ICU and the build
  /// lacks it.
  static Locale of_tag(std::string_view tag);

  friend bool operator==(const Locale&, const Locale&) = default;
};

}  // namespace sluice::datetime
