#include "datetime/parser.hpp"

#include <algorithm>

#include "datetime/builder.hpp"
#include "datetime/day_period.hpp"
#include "datetime/digits.hpp"
#include "datetime/zone_names.hpp"
#include "document/bytes.hpp"
#include "document/utf8.hpp"

namespace sluice::datetime {
namespace {

using Kind = Element::Kind;

/// Whether Java reads past the end of what follows `GMT`. It takes two digits at a time, and then checks
/// them.
bool is_cut_short(std::string_view offset, OffsetStyle style) {
  if (!style.padded_hour) return offset.size() == 1;
  const std::size_t units = utf8::utf16_length(offset);
  if (units < 3) return true;
  return is_digit(offset[1]) && is_digit(offset[2]) && units < 6 && (units == 3 || offset[3] == ':');
}

/// Each step either matches and moves `at_` past its text, or fails with `at_` where Java reports the fault.
class Parser {
 public:
  Parser(const Names& names, std::string_view text, Parsed& parsed)
      : names_(names), text_(text), parsed_(parsed) {}

  Stop run(std::span<const Element> elements) {
    const bool matched = sequence(elements);
    if (overrun_end_ != 0) return {overrun_end_, Stop::Reason::past_end};
    if (offset_out_of_range_) return {at_, Stop::Reason::offset_out_of_range};
    return {at_, matched ? Stop::Reason::matched : Stop::Reason::mismatch};
  }

 private:
  [[nodiscard]] std::string_view rest() const { return {text_.data() + at_, text_.size() - at_}; }
  [[nodiscard]] bool next_is(char c) const { return at_ < text_.size() && text_[at_] == c; }

  [[nodiscard]] std::size_t count_digits(std::size_t most) const {
    const std::size_t end = std::min(text_.size(), at_ + most);
    std::size_t position = at_;
    while (position < end && is_digit(text_[position])) ++position;
    return position - at_;
  }

  [[nodiscard]] std::uint64_t value_of_digits(std::size_t count) const {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < count; ++i)
      value = value * 10 + static_cast<std::uint64_t>(text_[at_ + i] - '0');
    return value;
  }

  /// A field that is given twice must be the same both times.
  bool store(Field field, std::int64_t value, std::size_t size) {
    if (parsed_.fields.has(field) && parsed_.fields[field] != value) return false;
    parsed_.fields.set(field, value);
    at_ += size;
    return true;
  }

  bool sequence(std::span<const Element> elements) {
    for (const Element *element = elements.data(), *end = element + elements.size();;
         element += 1 + element->span) {
      element = skim(element, end);
      if (element == end) return true;
      if (!step(element)) return false;
    }
  }

  /// Reads single bytes, plain numbers and brief months, as most of most dates are, up to the first element
  /// that is anything else or does not match.
  const Element* skim(const Element* element, const Element* end) {
    const char* at = text_.data() + at_;
    const char* const text_end = text_.data() + text_.size();
    Fields& fields = parsed_.fields;
    for (; element != end && at != text_end; ++element) {
      if (element->byte != '\0') {
        if (*at != element->byte) break;
        ++at;
        continue;
      }
      const std::string_view text(at, text_end);
      const Plain found = element->plain ? plain_number(*element, text) : brief_month(*element, text);
      if (found.value < 0 || fields.has(element->field)) break;
      fields.set(element->field, found.value);
      at += found.size;
    }
    at_ = static_cast<std::size_t>(at - text_.data());
    return element;
  }

  struct Plain {
    int value = -1;
    std::size_t size = 0;
  };

  static Plain plain_number(const Element& element, std::string_view text) {
    const std::size_t width = element.min_width == 4 ? 4 : 2;
    if (text.size() < width) return {};
    if (element.max_width != width && text.size() != width && is_digit(text[width])) return {};
    const int high = read_two_digits(text.data());
    if (width == 2) return {high, width};
    const int low = read_two_digits(&text[2]);
    return {(high | low) >= 0 ? high * 100 + low : -1, width};
  }

  [[nodiscard]] Plain brief_month(const Element& element, std::string_view text) const {
    const bool applies = element.kind == Kind::text && element.field == Field::month_of_year &&
                         element.style == TextStyle::brief && !element.lenient;
    if (!applies || text.size() < 3 || names_.month_words[0] == 0) return {};
    const auto word = static_cast<std::uint32_t>(bytes::load_short(text.data(), 3));
    int month = 0;
    for (int index = 0; index < 12; ++index) month += names_.month_words[index] == word ? index + 1 : 0;
    return {month != 0 ? month : -1, 3};
  }

  [[gnu::noinline]] bool step(const Element* first) {
    const Element& element = *first;
    switch (element.kind) {
      case Kind::literal: return skip(element.text, element.ignore_case);
      case Kind::number:
      case Kind::reduced: return number(element);
      case Kind::fraction: return fraction(element);
      case Kind::text: return name(element);
      case Kind::day_period: return day_period(element);
      case Kind::localized_offset: return localized_offset(element);
      case Kind::offset: return offset(element);
      case Kind::zone_id:
      case Kind::zone_region:
      case Kind::zone_or_offset: return zone(read_zone_id(rest(), element.ignore_case));
      case Kind::zone_name:
      case Kind::generic_zone_name:
        return zone(read_zone_name(rest(), names_, element.style == TextStyle::full, element.ignore_case));
      case Kind::instant: return instant(element);
      case Kind::optional: return optional({first + 1, element.span});
      case Kind::pad: return padded(element, {first + 1, element.span});
      case Kind::fallback: return parsed_.fields.has(element.field) || store(element.field, element.value, 0);
      case Kind::case_setting:
      case Kind::lenient_setting: break;
    }
    return true;
  }

  bool skip(std::string_view expected, bool ignore_case) {
    if (!has_prefix(rest(), expected, ignore_case)) return false;
    at_ += expected.size();
    return true;
  }

  static bool allows_sign(const Element& element, bool positive) {
    switch (element.sign) {
      case SignStyle::normal: return !positive || element.lenient;
      case SignStyle::always:
      case SignStyle::exceeds_pad: return true;
      default: return element.lenient && element.min_width != element.max_width;
    }
  }

  [[gnu::noinline]] bool number(const Element& element) {
    const bool strict = !element.lenient;
    const bool positive = next_is('+');
    const bool negative = next_is('-');
    if (positive || negative) {
      if (!allows_sign(element, positive)) return false;
      ++at_;
    } else if (strict && element.sign == SignStyle::always) {
      return false;
    }

    const bool keeps_widths = strict || (element.fixed_width && element.kind != Kind::reduced);
    const std::size_t min_width = keeps_widths ? element.min_width : 1;
    std::size_t size = count_digits((keeps_widths ? element.max_width : 9) + element.reserved);
    if (size < min_width) return false;
    size = size > min_width + element.reserved ? size - element.reserved : min_width;
    std::uint64_t digits = value_of_digits(size);

    if (strict &&
        (negative ? digits == 0 : positive && element.sign == SignStyle::exceeds_pad && size <= min_width)) {
      --at_;
      return false;
    }
    if (strict && element.sign == SignStyle::exceeds_pad && !positive && !negative && size > min_width)
      return false;
    if (digits > INT64_MAX) digits = value_of_digits(--size);

    auto value = negative ? -static_cast<std::int64_t>(digits) : static_cast<std::int64_t>(digits);
    if (element.kind == Kind::reduced && size == element.min_width && value >= 0) {
      value = element.value + floor_mod(value - element.value, power_of_ten(element.min_width));
    }
    return store(element.field, value, size);
  }

  bool fraction(const Element& element) {
    const std::size_t min_width = element.lenient ? 0 : element.min_width;
    if (at_ == text_.size() || (element.decimal_point && !skip(".", false))) return min_width == 0;
    const std::size_t size = count_digits(element.lenient ? 9 : element.max_width);
    if (size < min_width) return false;
    auto value = static_cast<std::int64_t>(value_of_digits(size)) * power_of_ten(9 - static_cast<int>(size));
    if (element.field != Field::nano_of_second) {
      const Range& range = facts(element.field).range;
      value = range.min + static_cast<std::int64_t>(static_cast<long double>(value) *
                                                    (range.max - range.min + 1) / nanos_per_second);
    }
    return store(element.field, value, size);
  }

  struct NameMatch {
    std::size_t size = 0;
    std::int64_t index = 0;
  };

  void find_longest(const Names::List& names, bool ignore_case, NameMatch& best) const {
    const std::string_view text = rest();
    for (const std::string& name : names) {
      if ((name[0] == text[0] || ignore_case) && name.size() >= best.size &&
          has_prefix(text, name, ignore_case)) {
        best = {name.size(), &name - names.data()};
      }
    }
  }

  bool name(const Element& element) {
    if (at_ == text_.size()) return false;
    const Names::List& names = names_.of(element.field, element.style);
    NameMatch best;
    find_longest(names, element.ignore_case, best);
    for (int style = 0; element.lenient && style <= static_cast<int>(TextStyle::brief_standalone); ++style) {
      find_longest(names_.of(element.field, static_cast<TextStyle>(style)), element.ignore_case, best);
    }
    if (best.size > 0) return store(element.field, facts(element.field).range.min + best.index, best.size);
    if (!element.lenient && !names.empty()) return false;
    return number({.field = element.field,
                   .min_width = 1,
                   .max_width = 19,
                   .sign = SignStyle::normal,
                   .lenient = element.lenient});
  }

  bool day_period(const Element& element) {
    for (const DayPeriod& period : day_periods) {
      if (!skip(element.style == TextStyle::narrow ? period.narrow_name : period.name, element.ignore_case))
        continue;
      parsed_.day_period = &period;
      return true;
    }
    return false;
  }

  bool offset(const Element& element) {
    const std::string& zero = element.text;
    if (!zero.empty() && has_prefix(rest(), zero, element.ignore_case))
      return store(element.field, 0, zero.size());
    const OffsetMatch match = read_offset(rest(), element.offset, element.lenient);
    if (std::abs(match.seconds) >= seconds_per_day) offset_out_of_range_ = true;
    return (match.size > 0 || zero.empty()) && store(element.field, match.seconds, match.size);
  }

  bool localized_offset(const Element& element) {
    if (!has_prefix(rest(), "GMT", element.ignore_case)) return false;
    const std::string_view after = rest().substr(3);
    if (!after.starts_with('+') && !after.starts_with('-')) return store(element.field, 0, 3);
    const OffsetMatch match = read_offset(after, element.offset, false, 99);
    if (match.size == 0 && overrun_end_ == 0 && is_cut_short(after, element.offset))
      overrun_end_ = text_.size();
    return match.size > 0 && store(element.field, match.seconds, 3 + match.size);
  }

  bool zone(const std::optional<ZoneMatch>& match) {
    if (!match) return false;
    const std::int32_t offset = match->zone.rules() == nullptr ? std::abs(match->zone.offset_at(0)) : 0;
    if (offset >= seconds_per_day) offset_out_of_range_ = true;
    if (offset > max_offset) return false;
    parsed_.zone = match->zone;
    parsed_.zone_name_kind = match->kind;
    at_ += match->size;
    return true;
  }

  bool optional(std::span<const Element> section) {
    const std::size_t start = at_;
    const std::uint64_t present = parsed_.fields.present();
    const std::optional<Zone> zone = parsed_.zone;
    if (start == text_.size() && !section.empty() && section[0].kind == Kind::literal) return true;
    if (sequence(section)) return true;
    at_ = start;
    parsed_.fields.keep_only(present);
    parsed_.zone = zone;
    return true;
  }

  bool padded(const Element& pad, std::span<const Element> section) {
    const std::string_view whole = text_;
    const std::size_t start = at_;
    const std::size_t end = start + static_cast<std::size_t>(pad.value);
    if (start == whole.size() || (end > whole.size() && !pad.lenient)) return false;
    text_ = whole.substr(0, end);
    while (skip(pad.text, pad.ignore_case)) {
    }
    const std::size_t first = at_;
    const bool matched = sequence(section);
    text_ = whole;
    if (pad.lenient || (matched && at_ == end)) return matched;
    at_ = start + first;  // Java reports this sum.
    return false;
  }

  [[gnu::noinline]] bool instant(const Element& element) {
    static const std::array<Elements, 2> layouts = [] {
      Builder builder;
      builder.number(Field::year, 4, 10, SignStyle::exceeds_pad).pattern("-MM-dd'T'HH:mm:ss");
      builder.fraction(Field::nano_of_second, 0, 9, true).pattern("XXXXX");
      return std::array{
          builder.finish(),
          Builder().add({.kind = Kind::case_setting, .value = 1}).append(builder.finish()).finish()};
    }();
    Parsed local;
    const Stop stop = read_fields(layouts[element.ignore_case ? 1 : 0], names_, rest(), local);
    if (!stop) {
      at_ += stop.position;
      return false;
    }
    const Fields& fields = local.fields;
    const std::int64_t nanos = fields.get_or(Field::nano_of_second, 0);
    std::int64_t second = fields[Field::hour_of_day] * 3600 + fields[Field::minute_of_hour] * 60 +
                          fields[Field::second_of_minute];
    // Both 24:00:00 and 23:59:60 are allowed.
    const bool day_end = second == seconds_per_day && fields[Field::minute_of_hour] < 60;
    const bool leap = day_end && fields[Field::second_of_minute] == 60;
    const bool valid_time =
        day_end ? leap || nanos == 0
                : fields.in_range(Field::hour_of_day, Field::minute_of_hour, Field::second_of_minute);
    const std::int64_t year = fields[Field::year];
    if (!valid_time || !fields.in_range(Field::offset_seconds) ||
        !is_valid_date(year % 400, fields[Field::month_of_year], fields[Field::day_of_month]))
      return false;
    const std::int64_t day =
        Date::of(year % 400, fields[Field::month_of_year], fields[Field::day_of_month]).epoch_day() +
        year / 400 * days_per_400_years;
    second += day * seconds_per_day - fields[Field::offset_seconds] - (leap ? 1 : 0);
    parsed_.leap_second = leap;
    return store(Field::instant_seconds, second, 0) && store(Field::nano_of_second, nanos, stop.position);
  }

  const Names& names_;
  std::string_view text_;
  Parsed& parsed_;
  std::size_t at_ = 0;
  std::size_t overrun_end_ = 0;
  bool offset_out_of_range_ = false;
};

}  // namespace

Stop read_fields(std::span<const Element> elements, const Names& names, std::string_view text,
                 Parsed& parsed) {
  return Parser(names, text, parsed).run(elements);
}

}  // namespace sluice::datetime
