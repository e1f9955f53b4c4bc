#include "dissect/key.hpp"

#include <format>
#include <limits>

#include "document/ascii.hpp"
#include "document/numbers.hpp"
#include "document/syntax_error.hpp"

namespace sluice::dissect {
namespace {

constexpr std::string_view modifiers = "+*&?/";
constexpr std::size_t none = std::string_view::npos;

PatternKey::Role role_of(char modifier) {
  if (modifier == '+') return PatternKey::Role::appended;
  if (modifier == '*') return PatternKey::Role::field_name;
  return modifier == '&' ? PatternKey::Role::field_value : PatternKey::Role::skipped;
}

}  // namespace

PatternKey PatternKey::parse(std::string_view text, std::size_t offset) {
  const auto fault = [&](std::string_view reason) {
    return SyntaxError(std::format("Unable to parse key: {} Reason: {}", text, reason), offset);
  };
  constexpr std::string_view nameless = "The key name could not be determined";

  PatternKey key{.name = text, .offset = offset, .skips_padding = text.ends_with("->")};
  if (key.skips_padding) key.name.remove_suffix(2);
  const std::size_t first = key.name.find_first_of(modifiers);
  if (first == none) {
    if (key.name.empty()) key.role = Role::skipped;
    return key;
  }
  const char modifier = key.name[first];
  key.role = role_of(modifier);
  key.name.remove_prefix(first + 1);

  if (const std::size_t second = key.name.find_first_of(modifiers); second != none) {
    const std::string_view digits = key.name.substr(second + 1);
    if (modifier != '+' || key.name[second] != '/' || digits.find_first_of(modifiers) != none)
      throw fault("multiple modifiers are not allowed.");
    const std::optional<std::int64_t> order = read_long(digits);
    if (!order || !ascii::digits.contains_all(digits) || *order > std::numeric_limits<std::int16_t>::max())
      throw fault(nameless);
    key.order = static_cast<std::int32_t>(*order);
    key.name = key.name.substr(0, second);
  }
  if (modifier == '/' || (key.name.empty() && key.role != Role::skipped)) throw fault(nameless);
  return key;
}

}  // namespace sluice::dissect
