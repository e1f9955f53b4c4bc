#include "regex/char_set.hpp"

#include <algorithm>

#include "regex/unicode_class.hpp"

namespace sluice::regex {
namespace {

constexpr char32_t first_wide = 0x80;
constexpr char32_t last_wide = 0x10FFFF;

std::string escaped(char32_t character) {
  std::string digits;
  for (; character != 0; character >>= 4U) digits.insert(digits.begin(), "0123456789abcdef"[character & 15U]);
  return "\\x{" + digits + "}";
}

bool is_surrogate(char32_t character) { return character >= 0xD800 && character <= 0xDFFF; }

}  // namespace

CharSet CharSet::range(char32_t first, char32_t last) {
  CharSet set;
  for (char32_t character = first; character <= last && character < first_wide; ++character) {
    set.ascii_.set(character);
  }
  // No text holds a surrogate, and PCRE2 refuses one as a bound.
  first = is_surrogate(first) ? 0xE000 : std::max(first, first_wide);
  if (is_surrogate(last)) last = 0xD7FF;
  if (first == first_wide && last == last_wide) {
    set.wide_ = Wide::all;
  } else if (first <= last) {
    set.wide_ = Wide::some;
    set.wide_pattern_ = "[" + escaped(first) + (first == last ? "" : "-" + escaped(last)) + "]";
  }
  return set;
}

CharSet CharSet::of(std::string_view ascii_bounds, std::string_view wide_class) {
  CharSet set;
  for (std::size_t index = 0; index + 1 < ascii_bounds.size(); index += 2) {
    set |= range(static_cast<char32_t>(ascii_bounds[index]), static_cast<char32_t>(ascii_bounds[index + 1]));
  }
  if (!wide_class.empty()) {
    set.wide_ = Wide::some;
    set.wide_pattern_ = "[" + std::string(wide_class) + "]";
  }
  return set;
}

std::optional<CharSet> CharSet::of_unicode_class(std::string_view members) {
  CharSet set = of("", members);
  const UnicodeClass unicode(set.wide_pattern_);
  if (!unicode.is_valid()) return std::nullopt;
  for (std::size_t code = 0; code < set.ascii_.size(); ++code) {
    const auto character = static_cast<char>(code);
    set.ascii_[code] = unicode.matches({&character, 1});
  }
  return set;
}

CharSet& CharSet::operator|=(const CharSet& other) {
  ascii_ |= other.ascii_;
  if (wide_ != Wide::some || other.wide_ != Wide::some) {
    if (other.wide_ > wide_) copy_wide(other);
  } else if (wide_is_plain_class() && other.wide_is_plain_class()) {
    wide_pattern_.pop_back();
    wide_pattern_.append(other.wide_pattern_, 1);
  } else {
    wide_pattern_ += "|" + other.wide_pattern_;
  }
  return *this;
}

CharSet& CharSet::operator&=(const CharSet& other) {
  ascii_ &= other.ascii_;
  if (wide_ == Wide::some && other.wide_ == Wide::some) {
    wide_pattern_ = "(?=" + wide_pattern_ + ")(?:" + other.wide_pattern_ + ")";
  } else if (other.wide_ < wide_) {
    copy_wide(other);
  }
  return *this;
}

CharSet CharSet::operator~() const {
  CharSet set;
  set.ascii_ = ~ascii_;
  if (wide_ == Wide::none) set.wide_ = Wide::all;
  if (wide_ == Wide::some) {
    set.wide_ = Wide::some;
    set.wide_pattern_ = "(?!" + wide_pattern_ + ")(?s:.)";
  }
  return set;
}

CharSet CharSet::with_other_cases(bool beyond_ascii) const {
  CharSet set = *this;
  for (std::size_t upper = 'A', lower = 'a'; upper <= 'Z'; ++upper, ++lower) {
    set.ascii_[upper] = set.ascii_[lower] = ascii_[upper] || ascii_[lower];
  }
  if (beyond_ascii && wide_ == Wide::some) set.wide_pattern_ = "(?i:" + wide_pattern_ + ")";
  return set;
}

bool CharSet::wide_is_plain_class() const {
  return wide_pattern_.front() == '[' && wide_pattern_[1] != '^' &&
         wide_pattern_.find(']') == wide_pattern_.size() - 1;
}

void CharSet::copy_wide(const CharSet& other) {
  wide_ = other.wide_;
  wide_pattern_ = other.wide_pattern_;
}

}  // namespace sluice::regex
