#include "datetime/builder.hpp"

#include "document/syntax_error.hpp"

namespace sluice::datetime {
namespace {

using Kind = Element::Kind;

// Parsing and printing recurse into sections, and a script may build a pattern from a document.
constexpr std::size_t max_elements = 1000;
constexpr std::size_t max_nesting = 64;
constexpr int max_pad = 1000;

void check_width(std::string_view name, int width, int least, int most) {
  if (width >= least && width <= most) return;
  throw SyntaxError(std::string(name) + " width must be from " + std::to_string(least) + " to " +
                    std::to_string(most) + " inclusive but was " + std::to_string(width));
}

Element with_widths(Kind kind, Field field, int min_width, int max_width, int most) {
  const bool fraction = kind == Kind::fraction;
  check_width(fraction ? "Minimum" : "The minimum", min_width, fraction ? 0 : 1, most);
  check_width(fraction ? "Maximum" : "The maximum", max_width, 1, most);
  if (max_width < min_width) {
    throw SyntaxError(std::string(fraction ? "Maximum" : "The maximum") +
                      " width must exceed or equal the minimum width but " + std::to_string(max_width) +
                      " < " + std::to_string(min_width));
  }
  return {.kind = kind,
          .field = field,
          .min_width = static_cast<std::uint8_t>(min_width),
          .max_width = static_cast<std::uint8_t>(max_width)};
}

bool has_one_width(const Element& number) {
  return number.min_width == number.max_width && number.sign == SignStyle::not_negative;
}

void check_nesting(const Elements& elements) {
  std::vector<std::size_t> ends;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    while (!ends.empty() && ends.back() < i) ends.pop_back();
    if (elements[i].span > 0) ends.push_back(i + elements[i].span);
    if (ends.size() > max_nesting)
      throw SyntaxError("Pattern nests more than " + std::to_string(max_nesting) + " sections");
  }
}

}  // namespace

void Builder::start(std::size_t span) {
  if (elements_.size() + span > max_elements)
    throw SyntaxError("Pattern has more than " + std::to_string(max_elements) + " parts");
  leading_number_.reset();
  if (!pad_) return;
  pad_->span = static_cast<std::uint32_t>(span);
  elements_.push_back(std::move(*pad_));
  pad_.reset();
}

Builder& Builder::add(const Element& element) { return append({&element, 1}); }

Builder& Builder::append(std::span<const Element> elements) {
  start(elements.size());
  for (const Element& element : elements) bytes_ += sizeof(Element) + element.text.size();
  elements_.insert(elements_.end(), elements.begin(), elements.end());
  return *this;
}

Builder& Builder::add_number(Element element) {
  const std::optional<std::size_t> leader = leading_number_;
  const bool follows = leader && has_one_width(element);
  if (follows) {
    elements_[*leader].reserved += element.max_width;
    elements_[*leader].fixed_width = has_one_width(elements_[*leader]);
    element.fixed_width = true;
  } else if (leader) {
    elements_[*leader].reserved = 0;
    elements_[*leader].fixed_width = true;
  }
  add(element);
  leading_number_ = follows ? *leader : elements_.size() - 1;
  return *this;
}

Builder& Builder::literal(std::string_view text) {
  return text.empty() ? *this : add({.text = std::string(text)});
}

Builder& Builder::number(Field field, int min_width, int max_width, SignStyle sign) {
  Element element = with_widths(Kind::number, field, min_width, max_width, 19);
  element.sign = sign;
  return add_number(std::move(element));
}

Builder& Builder::reduced(Field field, int min_width, int max_width, std::int64_t base) {
  Element element = with_widths(Kind::reduced, field, min_width, max_width, 10);
  if (!facts(field).range.contains(base))
    throw SyntaxError("The base value must be within the range of the field");
  element.value = base;
  return add_number(std::move(element));
}

Builder& Builder::fraction(Field field, int min_width, int max_width, bool decimal_point) {
  if (!facts(field).range.is_fixed())
    throw SyntaxError("Field must have a fixed set of values: " + std::string(facts(field).name));
  Element element = with_widths(Kind::fraction, field, min_width, max_width, 9);
  element.decimal_point = decimal_point;
  return min_width == max_width && !decimal_point ? add_number(std::move(element)) : add(element);
}

Builder& Builder::text(Field field, TextStyle style) {
  return add({.kind = Kind::text, .field = field, .style = style});
}

Builder& Builder::offset(std::string_view pattern, std::string_view zero) {
  const std::optional<OffsetStyle> style = OffsetStyle::of(pattern);
  if (!style) throw SyntaxError("Invalid zone offset pattern: " + std::string(pattern));
  return add(
      {.kind = Kind::offset, .field = Field::offset_seconds, .offset = *style, .text = std::string(zero)});
}

Builder& Builder::localized_offset(bool full) {
  const OffsetStyle style{.padded_hour = full,
                          .minutes = full ? OffsetStyle::Part::always : OffsetStyle::Part::if_not_zero};
  return add({.kind = Kind::localized_offset, .field = Field::offset_seconds, .offset = style});
}

Builder& Builder::pad_next(int width, std::string_view with) {
  if (width < 1) throw SyntaxError("The pad width must be at least one but was " + std::to_string(width));
  check_width("The pad", width, 1, max_pad);
  pad_ = Element{.kind = Kind::pad, .value = width, .text = std::string(with)};
  leading_number_.reset();
  return *this;
}

Builder& Builder::open_optional() {
  open_.push_back(elements_.size());
  return add({.kind = Kind::optional});
}

Builder& Builder::close_optional() {
  if (open_.empty())
    throw SyntaxError("Cannot call optionalEnd() as there was no previous call to optionalStart()");
  for (std::size_t i = open_.back();; ++i) {
    elements_[i].span = static_cast<std::uint32_t>(elements_.size() - i - 1);
    if (elements_[i].kind == Kind::optional) break;
  }
  open_.pop_back();
  leading_number_.reset();
  pad_.reset();
  return *this;
}

Elements Builder::finish() const {
  Builder closed = *this;
  while (closed.in_optional()) closed.close_optional();
  check_nesting(closed.elements_);
  bool ignore_case = false;
  bool lenient = false;
  for (Element& element : closed.elements_) {
    if (element.kind == Kind::case_setting) ignore_case = element.value != 0;
    if (element.kind == Kind::lenient_setting) lenient = element.value != 0;
    element.ignore_case = ignore_case;
    element.lenient = lenient;
    element.byte = element.kind == Kind::literal && element.text.size() == 1 ? element.text[0] : '\0';
    const bool pairs = element.min_width == 4 || (element.min_width <= 2 && element.max_width >= 2);
    const bool needs_plus = element.sign == SignStyle::always ||
                            (element.sign == SignStyle::exceeds_pad && element.min_width == 1);
    element.plain = element.kind == Kind::number && pairs && !needs_plus && !lenient &&
                    (element.reserved == 0 || element.fixed_width);
  }
  return std::move(closed.elements_);
}

}  // namespace sluice::datetime
