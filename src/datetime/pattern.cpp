// Java's pattern letters.

#include <algorithm>

#include "datetime/builder.hpp"
#include "datetime/digits.hpp"
#include "document/syntax_error.hpp"

namespace sluice::datetime {
namespace {

using Kind = Element::Kind;

/// A run of one letter, such as `MMM`.
struct Run {
  Builder& builder;
  char letter;
  int count;

  [[noreturn]] void refuse(std::string_view why) const {
    throw SyntaxError(std::string(why) + ": " + letter);
  }

  void at_most(int most) const {
    if (count > most) refuse("Too many pattern letters");
  }

  void require(bool allowed, std::string_view otherwise = "Wrong number of pattern letters") const {
    if (!allowed) refuse(otherwise);
  }

  [[nodiscard]] TextStyle style(bool standalone = false) const {
    at_most(5);
    if (count == 4) return standalone ? TextStyle::full_standalone : TextStyle::full;
    if (count == 5) return standalone ? TextStyle::narrow_standalone : TextStyle::narrow;
    return standalone ? TextStyle::brief_standalone : TextStyle::brief;
  }

  Builder& small_number(Field field, int most = 2) const {
    at_most(most);
    return count == 1 ? builder.number(field) : builder.number(field, count, most, SignStyle::not_negative);
  }

  Builder& year(Field field) const {
    if (count == 2) return builder.reduced(field, 2, 2, 2000);
    return builder.number(field, count, 19, count < 4 ? SignStyle::normal : SignStyle::exceeds_pad);
  }

  Builder& number_or_text(Field field, bool standalone) const {
    return count <= 2 ? small_number(field) : builder.text(field, style(standalone));
  }

  Builder& local_weekday(bool standalone) const {
    if (standalone && count == 2) throw SyntaxError("Invalid pattern \"cc\"");
    return count <= 2 ? builder.digits(Field::local_day_of_week, count)
                      : builder.text(Field::day_of_week, style(standalone));
  }

  Builder& zone_name(Kind kind) const {
    require(count < 4 || SLUICE_WITH_ICU != 0, "Full zone names need a build with SLUICE_WITH_ICU");
    return builder.add({.kind = kind, .style = style()});
  }

  Builder& offset(bool z_for_zero) const {
    at_most(5);
    constexpr std::array patterns{"+HHmm", "+HHMM", "+HH:MM", "+HHMMss", "+HH:MM:ss"};
    constexpr std::array zeros{"+00", "+0000", "+00:00", "+0000", "+00:00"};
    return builder.offset(patterns[count - 1], z_for_zero ? "Z" : zeros[count - 1]);
  }

  Builder& add() const {
    switch (letter) {
      case 'G': return builder.text(Field::era, style());
      case 'u': return year(Field::year);
      case 'y': return year(Field::year_of_era);
      case 'Y': return year(Field::local_week_based_year);
      case 'Q':
      case 'q': return number_or_text(Field::quarter_of_year, letter == 'q');
      case 'M':
      case 'L': return number_or_text(Field::month_of_year, letter == 'L');
      case 'w': at_most(2); return builder.number(Field::local_week, count, 2, SignStyle::not_negative);
      case 'W': at_most(1); return builder.digits(Field::week_of_month, 1);
      case 'F': return small_number(Field::aligned_week_of_month, 1);
      case 'D': return small_number(Field::day_of_year, 3);
      case 'd': return small_number(Field::day_of_month);
      case 'g': return builder.number(Field::modified_julian_day, count);
      case 'E': return builder.text(Field::day_of_week, style());
      case 'e':
      case 'c': return local_weekday(letter == 'c');
      case 'a': at_most(1); return builder.text(Field::ampm_of_day, style());
      case 'B':
        require(count == 1 || count == 4 || count == 5);
        return builder.add({.kind = Kind::day_period, .field = Field::minute_of_day, .style = style()});
      case 'H': return small_number(Field::hour_of_day);
      case 'k': return small_number(Field::clock_hour_of_day);
      case 'K': return small_number(Field::hour_of_ampm);
      case 'h': return small_number(Field::clock_hour_of_ampm);
      case 'm': return small_number(Field::minute_of_hour);
      case 's': return small_number(Field::second_of_minute);
      case 'S': return builder.fraction(Field::nano_of_second, count, count, false);
      case 'A': return builder.number(Field::milli_of_day, count, 19, SignStyle::not_negative);
      case 'n': return builder.number(Field::nano_of_second, count, 19, SignStyle::not_negative);
      case 'N': return builder.number(Field::nano_of_day, count, 19, SignStyle::not_negative);
      case 'V':
        require(count == 2, "Pattern letter count must be 2");
        return builder.add({.kind = Kind::zone_id});
      case 'z': at_most(4); return zone_name(Kind::zone_name);
      case 'v': require(count == 1 || count == 4); return zone_name(Kind::generic_zone_name);
      case 'O':
        require(count == 1 || count == 4, "Pattern letter count must be 1 or 4");
        return builder.localized_offset(count == 4);
      case 'X':
      case 'x': return offset(letter == 'X');
      case 'Z':
        if (count < 4) return builder.offset("+HHMM", "+0000");
        return count == 4 ? builder.localized_offset(true) : offset(true);
      default: refuse("Unknown pattern letter");
    }
  }
};

class PatternReader {
 public:
  PatternReader(Builder& builder, std::string_view pattern) : builder_(builder), pattern_(pattern) {}

  void read() {
    while (at_ < pattern_.size()) {
      const std::size_t start = at_;
      try {
        read_part();
      } catch (const SyntaxError& error) {
        throw SyntaxError(error.what(), start);
      }
    }
  }

 private:
  void read_part() {
    const char next = pattern_[at_];
    if (is_letter(next)) return read_letters();
    if (next == '\'') return read_quoted();
    if (next == '{' || next == '}' || next == '#')
      throw SyntaxError(std::string("Pattern includes reserved character: '") + next + '\'');
    if (next == ']' && !builder_.in_optional())
      throw SyntaxError("Pattern invalid as it contains ] without previous [");
    const std::size_t start = at_++;
    if (next == '[') {
      builder_.open_optional();
    } else if (next == ']') {
      builder_.close_optional();
    } else {
      while (at_ < pattern_.size() && (static_cast<unsigned char>(pattern_[at_]) & 0xC0U) == 0x80U) ++at_;
      builder_.literal(pattern_.substr(start, at_ - start));
    }
  }

  Run next_run() {
    const std::size_t start = at_;
    at_ = std::min(pattern_.find_first_not_of(pattern_[start], start), pattern_.size());
    return {builder_, pattern_[start], static_cast<int>(std::min<std::size_t>(at_ - start, INT32_MAX))};
  }

  void read_letters() {
    if (pattern_[at_] == 'p') {
      builder_.pad_next(next_run().count);
      if (at_ == pattern_.size() || !is_letter(pattern_[at_])) {
        throw SyntaxError("Pad letter 'p' must be followed by valid pad pattern: " + std::string(pattern_));
      }
    }
    next_run().add();
  }

  void read_quoted() {
    std::string text;
    for (++at_;; ++at_) {
      if (at_ == pattern_.size())
        throw SyntaxError("Pattern ends with an incomplete string literal: " + std::string(pattern_));
      if (pattern_[at_] == '\'' && !pattern_.substr(++at_).starts_with('\'')) break;
      text += pattern_[at_];
    }
    builder_.literal(text.empty() ? "'" : text);
  }

  Builder& builder_;
  std::string_view pattern_;
  std::size_t at_ = 0;
};

}  // namespace

Builder& Builder::pattern(std::string_view letters) {
  PatternReader(*this, letters).read();
  return *this;
}

}  // namespace sluice::datetime
