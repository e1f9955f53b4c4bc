#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "datetime/element.hpp"

namespace sluice::datetime {

/// Assembles elements, as Java's DateTimeFormatterBuilder does. Each step throws SyntaxError for what Java
/// refuses.
class Builder {
 public:
  /// Java's pattern letters.
  Builder& pattern(std::string_view letters);

  Builder& literal(std::string_view text);
  Builder& number(Field field, int min_width = 1, int max_width = 19, SignStyle sign = SignStyle::normal);
  Builder& digits(Field field, int width) { return number(field, width, width, SignStyle::not_negative); }
  Builder& reduced(Field field, int min_width, int max_width, std::int64_t base);
  Builder& fraction(Field field, int min_width, int max_width, bool decimal_point);
  Builder& text(Field field, TextStyle style);
  Builder& offset(std::string_view pattern, std::string_view zero);
  /// As in GMT+8, or GMT+08:00 if `full`.
  Builder& localized_offset(bool full);
  /// Any element that needs no check.
  Builder& add(const Element& element);
  /// The elements of another formatter, as one.
  Builder& append(std::span<const Element> elements);

  Builder& pad_next(int width, std::string_view with = " ");
  Builder& open_optional();
  Builder& close_optional();
  [[nodiscard]] bool in_optional() const { return !open_.empty(); }

  /// About how much memory the elements take.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Closes what is open, and settles each element's case and leniency.
  [[nodiscard]] Elements finish() const;

 private:
  Builder& add_number(Element element);
  /// Adds a pad if one is due, for the next `span` elements.
  void start(std::size_t span);

  Elements elements_;
  std::size_t bytes_ = 0;
  /// Where the open optional sections, or the pads before them, start.
  std::vector<std::size_t> open_;
  /// The number that the next would touch.
  std::optional<std::size_t> leading_number_;
  std::optional<Element> pad_;
};

}  // namespace sluice::datetime
