// Formatter::print.

#include <algorithm>

#include "datetime/digits.hpp"
#include "datetime/formatter.hpp"
#include "datetime/zone_names.hpp"
#include "document/utf8.hpp"

namespace sluice::datetime {
namespace {

using Kind = Element::Kind;

class Printer {
 public:
  Printer(Checks& checks, const Formatter& formatter, const Temporal& value, Text& out)
      : checks_(checks), locale_(formatter.locale), value_(value), zone_(formatter.zone), out_(out) {
    if (zone_ && value.has(Shape::instant)) value_ = value.seen_in(checks, *zone_);
    if (value_.shape == Shape::zoned) zone_ = value_.zone;
  }

  void sequence(std::span<const Element> elements) {
    for (std::size_t i = 0; i < elements.size(); i += 1 + elements[i].span) {
      const Element& element = elements[i];
      if (element.kind != Kind::literal) {
        step(element, elements.subspan(i + 1, element.span));
      } else if (element.text.size() == 1) {
        out_.append(element.text[0]);
      } else {
        out_.append(element.text);
      }
    }
  }

 private:
  void step(const Element& element, std::span<const Element> section) {
    switch (element.kind) {
      case Kind::number: return number(element, get(element));
      case Kind::reduced: return reduced(element, get(element));
      case Kind::fraction: return fraction(element, get(element));
      case Kind::text: return name(element, get(element));
      case Kind::day_period: return day_period(element, get(element));
      case Kind::localized_offset: out_.append("GMT"); [[fallthrough]];
      case Kind::offset:
        return append_offset(out_, static_cast<std::int32_t>(get(element)), element.offset, element.text);
      case Kind::instant:
        return append_instant(out_, value_.get(checks_, Field::instant_seconds), value_.nano(),
                              static_cast<int>(element.value));
      case Kind::pad: return padded(element, section);
      case Kind::optional: return can_print(section) ? sequence(section) : void();
      default: return is_zone(element) ? zone(element) : void();
    }
  }

  std::int64_t get(const Element& element) { return value_.get(checks_, {element.field, locale_.weeks}); }

  static bool is_zone(const Element& element) {
    return element.kind >= Kind::zone_id && element.kind <= Kind::generic_zone_name;
  }

  [[nodiscard]] std::optional<Zone> zone_for(const Element& element) const {
    if (element.kind == Kind::zone_or_offset && !zone_ && value_.has(Shape::offset)) return value_.zone;
    return element.kind == Kind::zone_region && zone_ && zone_->is_offset() ? std::nullopt : zone_;
  }

  [[nodiscard]] bool can_print(std::span<const Element> section) const {
    for (std::size_t i = 0; i < section.size();
         i += section[i].kind == Kind::optional ? 1 + section[i].span : 1) {
      const Element& element = section[i];
      if (is_zone(element) && !zone_for(element)) return false;
      if (element.kind == Kind::instant && !value_.has(Shape::instant)) return false;
      if (element.kind >= Kind::number && element.kind <= Kind::offset && !value_.supports(element.field))
        return false;
    }
    return true;
  }

  void number(const Element& element, std::int64_t value) {
    const auto refuse = [&](std::string_view why) {
      checks_.fail(errors::date_time, "Field {} cannot be printed as the value {} {}",
                   RuledField(element.field, locale_.weeks).name(), value, std::string(why));
    };
    const auto exceeds = [&](int width) {
      return width < 19 && magnitude(value) >= magnitude(power_of_ten(width));
    };
    if (exceeds(element.max_width))
      refuse("exceeds the maximum print width of " + std::to_string(element.max_width));
    if (value < 0) {
      if (element.sign == SignStyle::not_negative) refuse("cannot be negative according to the SignStyle");
      if (element.sign != SignStyle::never) out_.append('-');
    } else if (element.sign == SignStyle::always ||
               (element.sign == SignStyle::exceeds_pad && exceeds(element.min_width))) {
      out_.append('+');
    }
    append_digits(out_, magnitude(value), element.min_width);
  }

  void reduced(const Element& element, std::int64_t value) {
    const bool near_base = value >= element.value && value < element.value + power_of_ten(element.min_width);
    append_digits(out_, magnitude(value % power_of_ten(near_base ? element.min_width : element.max_width)),
                  element.min_width);
  }

  void fraction(const Element& element, std::int64_t value) {
    if (element.field != Field::nano_of_second) {
      const Range& range = facts(element.field).range;
      value =
          static_cast<std::int64_t>(Wide{value - range.min} * nanos_per_second / (range.max - range.min + 1));
    }
    append_fraction(out_, value, element.min_width, element.max_width, element.decimal_point);
  }

  void name(const Element& element, std::int64_t value) {
    const Names::List& names = locale_.names->of(element.field, element.style);
    names.empty() ? append_signed(out_, value) : out_.append(names[value - facts(element.field).range.min]);
  }

  void day_period(const Element& element, std::int64_t minute) {
    if (!locale_.names->source.starts_with("en"))
      checks_.fail(errors::unsupported_operation, "The pattern letter B is supported in English only");
    const DayPeriod& period =
        *std::ranges::find_if(day_periods, [&](const DayPeriod& one) { return one.includes(minute); });
    out_.append(element.style == TextStyle::narrow ? period.narrow_name : period.name);
  }

  void zone(const Element& element) {
    const std::optional<Zone> zone = zone_for(element);
    if (!zone)
      return checks_.fail(errors::date_time, "Unable to extract ZoneId from temporal {}",
                          value_.text(checks_.arena()));
    if (element.kind < Kind::zone_name) return zone->append_id(out_);
    const std::int64_t second = value_.has(Shape::instant)
                                    ? value_.epoch_second()
                                    : Temporal::in_zone(value_.date, value_.time, *zone).epoch_second();
    const bool generic = element.kind == Kind::generic_zone_name || !value_.has(Shape::local_date_time);
    if (!append_zone_name(out_, *zone, second, *locale_.names, element.style == TextStyle::full, generic))
      checks_.needs_icu("zzzz");
  }

  void padded(const Element& pad, std::span<const Element> section) {
    const std::size_t start = out_.size();
    sequence(section);
    const std::string_view printed = checks_.arena().copy(out_.view().substr(start));
    const auto length = static_cast<std::int64_t>(utf8::utf16_length(printed));
    if (length > pad.value)
      checks_.fail(errors::date_time, "Cannot print as output of {} characters exceeds pad width of {}",
                   length, pad.value);
    out_.truncate(start);
    for (std::int64_t i = length; i < pad.value; ++i) out_.append(pad.text);
    out_.append(printed);
  }

  Checks& checks_;
  Locale locale_;
  Temporal value_;
  std::optional<Zone> zone_;
  Text& out_;
};

}  // namespace

void Formatter::print(Checks& checks, const Temporal& value, Text& out) const {
  Printer(checks, *this, value, out).sequence(elements);
}

}  // namespace sluice::datetime
