#include "user_agent/rule.hpp"

#include "document/text.hpp"

namespace sluice::user_agent {
namespace {

constexpr std::string_view replacement_keys[3][5] = {
    {"family_replacement", "v1_replacement", "v2_replacement", "v3_replacement", "v4_replacement"},
    {"os_replacement", "os_v1_replacement", "os_v2_replacement", "os_v3_replacement", "os_v4_replacement"},
    {"device_replacement"},
};

/// Elasticsearch fills in the first `$1` of a name. Every other reference, such as `$2`, stays as written.
std::string_view fill_in(Arena& arena, std::string_view name, std::optional<std::string_view> first_group) {
  const std::size_t at = name.find("$1");
  if (at == std::string_view::npos || !first_group) return name;
  Text filled(arena);
  filled.append(name.substr(0, at));
  filled.append(*first_group);
  filled.append(name.substr(at + 2));
  return filled.finish();
}

}  // namespace

void Rule::set(std::string_view key, std::string_view value) {
  if (key == "regex_flag" && value == "i") flags_ = regex::flag::case_insensitive;
  for (std::size_t index = 0; index < replacements_.size(); ++index) {
    if (key == replacement_keys[subject_][index]) replacements_[index] = value;
  }
}

const regex::Regex& Rule::regex() const {
  std::call_once(read_, [this] { regex_.emplace(pattern_, regex::Syntax{.flags = flags_}); });
  return *regex_;
}

std::optional<Product> Rule::product(Arena& arena, std::string_view text, const regex::Match& match) const {
  const auto group = [&](std::size_t number) -> std::optional<std::string_view> {
    if (number >= match.groups.size() || !match.groups[number].matched()) return std::nullopt;
    return match.groups[number].in(text);
  };
  const auto name = replacements_[0] ? fill_in(arena, *replacements_[0], group(1)) : group(1);
  if (!name) return std::nullopt;

  Text version(arena);
  for (std::size_t index = 1; index < replacements_.size() && subject_ != device; ++index) {
    const std::string_view part = replacements_[index].value_or(group(index + 1).value_or(""));
    if (part.empty()) break;
    if (index > 1) version.append('.');
    version.append(part);
  }
  return Product{*name, version.finish()};
}

}  // namespace sluice::user_agent
