#include "datetime/locale.hpp"

#include <algorithm>

#include "datetime/digits.hpp"
#include "datetime/icu_names.hpp"
#include "datetime/recent.hpp"
#include "document/bytes.hpp"

namespace sluice::datetime {
namespace {

using List = Names::List;

Names::Styles styles(const List& full, const List& brief, const List& narrow) {
  return {full, full, brief, brief, narrow, narrow};
}

/// Short names are the first three letters, narrow ones the first.
Names::Styles cut_to_styles(const List& full) {
  List brief;
  List narrow;
  for (const std::string& name : full) {
    brief.push_back(name.substr(0, 3));
    narrow.push_back(name.substr(0, 1));
  }
  return styles(full, brief, narrow);
}

List numbers_up_to(int last) {
  List numbers;
  for (int number = 1; number <= last; ++number) numbers.push_back(std::to_string(number));
  return numbers;
}

Names english_names() {
  Names names{
      .source = "en",
      .months = cut_to_styles({"January", "February", "March", "April", "May", "June", "July", "August",
                               "September", "October", "November", "December"}),
      .weekdays =
          cut_to_styles({"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}),
      .quarters = styles({"1st quarter", "2nd quarter", "3rd quarter", "4th quarter"},
                         {"Q1", "Q2", "Q3", "Q4"}, numbers_up_to(4)),
      .eras = styles({"Before Christ", "Anno Domini"}, {"BC", "AD"}, {"B", "A"}),
      .half_days = styles({"AM", "PM"}, {"AM", "PM"}, {"a", "p"}),
  };
  std::ranges::transform(
      names.of(Field::month_of_year, TextStyle::brief), names.month_words.begin(),
      [](const std::string& name) { return static_cast<std::uint32_t>(bytes::load_short(name.data(), 3)); });
  return names;
}

Names root_names() {
  Names names = english_names();
  names.source = "root";
  for (Names::Styles* field : {&names.months, &names.weekdays, &names.quarters}) {
    (*field)[0] = (*field)[1] = (*field)[static_cast<std::size_t>(TextStyle::brief)];
  }
  names.months[4] = names.months[5] = numbers_up_to(12);
  names.eras.fill({"BCE", "CE"});
  names.half_days.fill({"AM", "PM"});
  return names;
}

}  // namespace

const List& Names::of(Field field, TextStyle style) const {
  const auto index = static_cast<std::size_t>(style);
  switch (field) {
    case Field::month_of_year: return months[index];
    case Field::day_of_week: return weekdays[index];
    case Field::quarter_of_year: return quarters[index];
    case Field::era: return eras[index];
    case Field::ampm_of_day: return half_days[index];
    default: break;
  }
  static const List none;
  return none;
}

Locale Locale::english() {
  static const Names names = english_names();
  return {&names, sunday_weeks};
}

Locale Locale::root() {
  static const Names names = root_names();
  return {&names, sunday_weeks};
}

Locale Locale::of_tag(std::string_view tag) {
  const auto is = [&](std::string_view name) {
    return tag.size() == name.size() && has_prefix(tag, name, true);
  };
  if (is("en") || is("en-US") || is("en_US")) return english();
  if (tag.empty() || is("und") || is("root")) return root();
  thread_local Recent<Locale> recent;
  return recent.get(tag, [&] { return icu_names::locale(tag); });
}

}  // namespace sluice::datetime
