#include "regex/replace.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "document/ascii.hpp"

namespace sluice::regex {
namespace {

using GroupOrError = std::variant<std::size_t, ReplaceError>;

ReplaceError illegal(std::string message) {
  return {ReplaceError::Kind::illegal_argument, std::move(message)};
}

bool starts_with_digit(std::string_view text) { return !text.empty() && ascii::is_digit(text[0]); }

/// After "${".
GroupOrError take_group_name(const Regex& regex, std::string_view& rest) {
  constexpr std::string_view name_bytes = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const std::string_view name = rest.substr(0, rest.find_first_not_of(name_bytes));
  rest.remove_prefix(name.size());
  if (name.empty()) return illegal("named capturing group has 0 length name");
  if (!rest.starts_with('}')) return illegal("named capturing group is missing trailing '}'");
  rest.remove_prefix(1);
  if (starts_with_digit(name)) {
    return illegal("capturing group name {" + std::string(name) + "} starts with digit character");
  }
  if (const auto number = regex.group_number(name)) return *number;
  return illegal("No group with name {" + std::string(name) + "}");
}

/// After "$". Further digits belong to the number only while it names a group.
GroupOrError take_group(const Regex& regex, std::string_view& rest) {
  if (rest.empty()) return illegal("Illegal group reference: group index is missing");
  if (rest[0] == '{') return take_group_name(regex, rest = rest.substr(1));
  if (!starts_with_digit(rest)) return illegal("Illegal group reference");
  std::size_t number = 0;
  do {
    number = number * 10 + (rest[0] - '0');
    rest.remove_prefix(1);
  } while (starts_with_digit(rest) && number * 10 + (rest[0] - '0') <= regex.group_count());
  if (number <= regex.group_count()) return number;
  return ReplaceError{ReplaceError::Kind::index_out_of_bounds, "No group " + std::to_string(number)};
}

}  // namespace

std::optional<ReplaceError> expand(const Regex& regex, std::string_view text, std::span<const Span> groups,
                                   const Replacement& replacement, std::string& out) {
  for (std::string_view rest = replacement.text; out.size() <= replacement.max_output;) {
    const auto special = std::ranges::find_if(rest, [](char byte) { return byte == '\\' || byte == '$'; });
    out.append(rest.begin(), special);
    if (special == rest.end()) {
      if (out.size() > replacement.max_output) break;
      return std::nullopt;
    }
    rest = {special + 1, rest.end()};
    if (*special == '\\') {
      if (rest.empty()) return illegal("character to be escaped is missing");
      out += rest[0];
      rest.remove_prefix(1);
      continue;
    }
    GroupOrError group = take_group(regex, rest);
    if (auto* error = std::get_if<ReplaceError>(&group)) return std::move(*error);
    if (const Span span = groups[std::get<std::size_t>(group)]; span.matched()) out += span.in(text);
  }
  return ReplaceError{ReplaceError::Kind::too_long};
}

std::optional<ReplaceError> replace(const Regex& regex, std::string_view text, const Replacement& replacement,
                                    Budget& budget, std::string& out) {
  std::size_t copied = 0;
  Span found;
  for (std::size_t matches = 0; matches < replacement.max_matches; ++matches) {
    const Match match = regex.find_next(text, found, budget);
    if (match.out_of_budget()) return ReplaceError{ReplaceError::Kind::out_of_budget};
    if (!match) break;
    found = match.groups[0];
    out += text.substr(copied, found.begin - copied);
    if (auto error = expand(regex, text, match.groups, replacement, out)) return error;
    // A long template of empty groups writes nothing, yet takes time.
    budget.steps -= std::min(budget.steps, replacement.text.size() / 4);
    if (budget.steps == 0) return ReplaceError{ReplaceError::Kind::out_of_budget};
    copied = found.end;
  }
  out += text.substr(copied);
  return std::nullopt;
}

}  // namespace sluice::regex
