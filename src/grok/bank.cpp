#include "grok/bank.hpp"

#include <algorithm>
#include <utility>

#include "document/syntax_error.hpp"
#include "grok/reference.hpp"

namespace sluice::grok {

std::vector<std::string_view> Expansion::references_at(std::size_t offset) const {
  std::vector<std::string_view> references;
  for (const Origin& origin : origins) {
    if (origin.begin <= offset && offset < origin.end) references.push_back(origin.text);
  }
  return references;
}

std::size_t Expansion::offset_in_pattern(std::size_t offset) const {
  std::size_t passed_in_regex = 0;
  std::size_t passed_in_pattern = 0;
  for (const Origin& origin : origins) {
    if (origin.begin > offset) break;
    if (origin.begin < passed_in_regex) continue;
    if (offset < origin.end) return origin.offset;
    passed_in_regex = origin.end;
    passed_in_pattern = origin.offset + origin.text.size();
  }
  return passed_in_pattern + offset - passed_in_regex;
}

Bank::Bank(PatternSet set, Definitions custom, const Limits& limits)
    : standard_(&standard_patterns(set)),
      custom_(std::move(custom)),
      max_nesting_(limits.definition_nesting),
      max_expansion_(limits.grok_expansion) {
  Walk is_finished;
  std::vector<std::string_view> path;
  for (const auto& definition : custom_) forbid_circles(definition.first, path, is_finished);
}

const std::string* Bank::find(std::string_view name) const {
  for (const Definitions* definitions : {&custom_, standard_}) {
    if (const auto found = definitions->find(name); found != definitions->end()) return &found->second;
  }
  return nullptr;
}

void Bank::forbid_circles(std::string_view name, std::vector<std::string_view>& path,
                          Walk& is_finished) const {
  const std::string* definition = find(name);
  if (definition == nullptr) return;
  const auto [visit, is_new] = is_finished.emplace(name, false);
  if (visit->second) return;
  if (!is_new) {
    std::string message = "circular reference detected: ";
    for (auto step = std::ranges::find(path, name); step != path.end(); ++step)
      message.append(*step).append("->");
    throw SyntaxError(message.append(name));
  }
  path.push_back(name);
  check_depth(path.size());
  for (auto reference = find_reference(*definition, 0); reference;
       reference = find_reference(*definition, reference->end())) {
    forbid_circles(reference->name, path, is_finished);
  }
  path.pop_back();
  visit->second = true;
}

Expansion Bank::expand(std::string_view pattern) const {
  Expansion expansion;
  append(pattern, 0, 0, expansion);
  return expansion;
}

/// `place` is where the outermost reference lies in the user's pattern.
void Bank::append(std::string_view pattern, std::size_t depth, std::size_t place,
                  Expansion& expansion) const {
  check_depth(depth);
  std::string& regex = expansion.regex;
  std::size_t copied = 0;
  while (const auto reference = find_reference(pattern, copied)) {
    if (depth == 0) place = reference->offset;
    const std::string* definition = find(reference->name);
    if (definition == nullptr) refuse_unknown(reference->name, place);

    regex += pattern.substr(copied, reference->offset - copied);
    const std::size_t index = expansion.origins.size();
    expansion.origins.push_back({regex.size(), 0, reference->offset, reference->text});
    reference->captures() ? regex.append("(?<").append(reference->label).append(">") : regex.append("(?:");
    append(*definition, depth + 1, place, expansion);
    regex += ')';
    expansion.origins[index].end = regex.size();
    copied = reference->end();
  }
  regex += pattern.substr(copied);
  if (regex.size() > max_expansion_) {
    throw SyntaxError("the pattern expands to more than [" + std::to_string(max_expansion_) + "] bytes",
                      place);
  }
}

void Bank::check_depth(std::size_t depth) const {
  if (depth <= max_nesting_) return;
  throw SyntaxError("patterns are nested more than [" + std::to_string(max_nesting_) + "] levels deep");
}

void Bank::refuse_unknown(std::string_view name, std::size_t place) const {
  std::vector<std::string_view> names;
  for (const Definitions* definitions : {&custom_, standard_}) {
    for (const auto& definition : *definitions) names.push_back(definition.first);
  }
  throw SyntaxError("Unable to find pattern [" + std::string(name) + "] in Grok's pattern dictionary" +
                        did_you_mean(name, names),
                    place);
}

}  // namespace sluice::grok
