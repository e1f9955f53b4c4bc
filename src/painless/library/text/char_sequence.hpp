#pragma once

#include "painless/library/text/chars.hpp"
#include "painless/library/text/checks.hpp"
#include "painless/library/text/string_builder.hpp"

namespace sluice::painless {

/// A String, StringBuilder or StringBuffer, as a parameter that is read by index.
struct CharSequence {
  Value value;

  [[nodiscard]] Chars chars(Context& context) const {
    if (value.is_string()) return {context, value.as_string()};
    return Chars(Binding<StringBuilder>::from(value).units());
  }
};

template <>
struct Binding<CharSequence> {
  static constexpr JavaType type{"java.lang.CharSequence", kinds_of(Kind::string),
                                 Binding<StringBuilder>::accepts};
  static CharSequence from(Value value) { return {value}; }
};

// These are methods of strings and builders, and static methods of Character.
Result<std::int32_t> code_point_at(Context& context, CharSequence text, std::int32_t index);
Result<std::int32_t> code_point_before(Context& context, CharSequence text, std::int32_t index);
Result<std::int32_t> code_point_count(Context& context, CharSequence text, std::int32_t begin,
                                      std::int32_t end);
Result<std::int32_t> offset_by_code_points(Context& context, CharSequence text, std::int32_t index,
                                           std::int32_t count);

/// For a search that, at its worst, compares all of the pattern at each place of the text.
inline void charge_naive_search(Context& context, std::size_t text_size, std::size_t pattern_size) {
  context.work(text_size + text_size * pattern_size / 16);
}

}  // namespace sluice::painless
