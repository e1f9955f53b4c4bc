#include "painless/library/time/legacy_pattern.hpp"

#include <algorithm>

#include "datetime/builder.hpp"
#include "document/ascii.hpp"
#include "document/syntax_error.hpp"

namespace sluice::painless::java_time {
namespace {

using datetime::Builder;
using datetime::Element;
using datetime::Field;
using datetime::SignStyle;
using datetime::TextStyle;

constexpr std::string_view field_letters = "GyYMLwWDdFEuaHkKhmsS";
constexpr std::array<Field, field_letters.size()> letter_fields{Field::era,
                                                                Field::year_of_era,
                                                                Field::local_week_based_year,
                                                                Field::month_of_year,
                                                                Field::month_of_year,
                                                                Field::local_week,
                                                                Field::week_of_month,
                                                                Field::day_of_year,
                                                                Field::day_of_month,
                                                                Field::aligned_week_of_month,
                                                                Field::day_of_week,
                                                                Field::day_of_week,
                                                                Field::ampm_of_day,
                                                                Field::hour_of_day,
                                                                Field::clock_hour_of_day,
                                                                Field::hour_of_ampm,
                                                                Field::clock_hour_of_ampm,
                                                                Field::minute_of_hour,
                                                                Field::second_of_minute,
                                                                Field::milli_of_second};

struct Translator {
  std::int32_t first_year;
  Builder printer{};
  Builder parser{};
  bool needs_zone = false;

  void literal(std::string_view text) {
    printer.literal(text);
    parser.literal(text);
  }

  void zone(char letter, int count) {
    needs_zone = true;
    if (letter == 'X') {
      if (count > 3) throw SyntaxError("invalid ISO 8601 format: length=" + std::to_string(count));
      for (Builder* builder : {&printer, &parser})
        builder->offset(std::array{"+HH", "+HHMM", "+HH:MM"}[count - 1], "Z");
      return;
    }
    printer.pattern(letter == 'Z' ? "Z" : count < 4 ? "z" : "zzzz");
    parser.pattern(letter == 'z' && count >= 4 ? "[Z][zzzz][z]" : "[Z][z]");
  }

  void name(Field field, int count) {
    printer.text(field, count >= 4 && field != Field::era ? TextStyle::full : TextStyle::brief);
    const auto loosen = [&](int value) {
      parser.add({.kind = Element::Kind::case_setting, .value = value})
          .add({.kind = Element::Kind::lenient_setting, .value = value});
    };
    loosen(1);
    parser.text(field, TextStyle::full);
    loosen(0);
  }

  /// A number has its pattern's width only where another follows at once.
  void number(Field field, int count, bool touches_next) {
    const bool is_year = datetime::facts(field).range_unit == datetime::Unit::forever;
    is_year&& count == 2 ? printer.reduced(field, 2, 2, 2000) : printer.number(field, count, 19);
    Element element{.kind = Element::Kind::number,
                    .field = field,
                    .min_width = 1,
                    .max_width = static_cast<std::uint8_t>(touches_next ? count : 9),
                    .sign = SignStyle::normal};
    if (is_year && count <= 2) {
      element.kind = Element::Kind::reduced;
      element.min_width = 2;
      element.value = first_year;
    }
    parser.add(element);
  }

  void run(char letter, int count, bool touches_next) {
    parser.pattern("[ ][ ]");
    if (letter == 'z' || letter == 'Z' || letter == 'X') return zone(letter, count);
    const std::size_t index = field_letters.find(letter);
    if (index == std::string_view::npos)
      throw SyntaxError(std::string("Illegal pattern character '") + letter + '\'');
    const Field field = letter_fields[index];
    const bool is_name =
        letter == 'G' || letter == 'E' || letter == 'a' || (field == Field::month_of_year && count >= 3);
    is_name ? name(field, count) : number(field, count, touches_next);
  }
};

}  // namespace

LegacyPattern LegacyPattern::compile(std::string_view pattern, std::int32_t first_year) {
  Translator translator{first_year};
  bool quoted = false;
  for (std::size_t size = 1; !pattern.empty(); pattern.remove_prefix(size)) {
    size = pattern.starts_with("''") ? 2 : 1;
    if (pattern[0] == '\'' && size == 1) {
      quoted = !quoted;
    } else if (quoted || !ascii::is_letter(pattern[0])) {
      translator.literal(pattern.substr(0, 1));
    } else {
      size = std::min(pattern.find_first_not_of(pattern[0]), pattern.size());
      const bool touches_next = size < pattern.size() && ascii::is_letter(pattern[size]);
      translator.run(pattern[0], static_cast<int>(std::min<std::size_t>(size, 19)), touches_next);
    }
  }
  if (quoted) throw SyntaxError("Unterminated quote");
  return {translator.printer.finish(), translator.parser.finish(), translator.needs_zone};
}

}  // namespace sluice::painless::java_time
