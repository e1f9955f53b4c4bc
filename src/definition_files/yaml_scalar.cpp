#include <algorithm>
#include <optional>

#include "definition_files/formats.hpp"
#include "document/ascii.hpp"
#include "document/syntax_error.hpp"

namespace sluice {
namespace {

/// Changing a number's base takes quadratic time.
constexpr std::size_t most_digits_in_another_base = 1000;

bool take(std::string_view& text, std::string_view any_of) {
  const bool there = !text.empty() && any_of.contains(text.front());
  if (there) text.remove_prefix(1);
  return there;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

std::optional<std::string> in_decimal(std::string_view digits, int base, std::size_t offset) {
  const std::string_view known = base == 8 ? "01234567" : "0123456789abcdefABCDEF";
  if (digits.empty() || digits.find_first_not_of(known) != std::string_view::npos) return std::nullopt;
  if (digits.size() > most_digits_in_another_base)
    throw SyntaxError("this number has over 1000 digits", offset);
  std::string reversed = "0";
  for (const char digit : digits) {
    int carry = static_cast<int>(known.find(ascii::to_lower(digit)));
    for (std::size_t place = 0; place < reversed.size() || carry > 0; ++place, carry /= 10) {
      if (place == reversed.size()) reversed += '0';
      carry += (reversed[place] - '0') * base;
      reversed[place] = static_cast<char>('0' + carry % 10);
    }
  }
  return std::string(reversed.rbegin(), reversed.rend());
}

/// YAML allows `+1`, `007`, `.5` and `5.`, which JSON does not.
std::optional<std::string> decimal_number(std::string_view text) {
  std::string json = text.starts_with('-') ? "-" : "";
  take(text, "+-");
  const std::string_view whole = take_digits(text);
  const bool has_point = take(text, ".");
  const std::string_view fraction = take_digits(text);
  if (whole.empty() && fraction.empty()) return std::nullopt;
  const std::string_view exponent = text;
  if (take(text, "eE")) {
    take(text, "+-");
    if (take_digits(text).empty()) return std::nullopt;
  }
  if (!text.empty()) return std::nullopt;
  json += whole.empty() ? "0" : whole.substr(std::min(whole.find_first_not_of('0'), whole.size() - 1));
  if (has_point) json.append(".").append(fraction.empty() ? "0" : fraction);
  return json.append(exponent);
}

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, text) != spellings.end();
}

}  // namespace

std::string plain_scalar_as_json(std::string_view scalar, std::size_t offset) {
  if (is_any_of(scalar, {"", "~", "null", "Null", "NULL"})) return "null";
  if (is_any_of(scalar, {"true", "True", "TRUE"})) return "true";
  if (is_any_of(scalar, {"false", "False", "FALSE"})) return "false";
  std::string_view unsigned_part = scalar;
  take(unsigned_part, "+-");
  if (is_any_of(unsigned_part, {".inf", ".Inf", ".INF"}) || is_any_of(scalar, {".nan", ".NaN", ".NAN"}))
    throw SyntaxError("JSON has no such number; put it in quotes to make it text", offset);

  std::optional<std::string> number = scalar.starts_with("0x")   ? in_decimal(scalar.substr(2), 16, offset)
                                      : scalar.starts_with("0o") ? in_decimal(scalar.substr(2), 8, offset)
                                                                 : decimal_number(scalar);
  return number ? *std::move(number) : json_string(scalar);
}

}  // namespace sluice
