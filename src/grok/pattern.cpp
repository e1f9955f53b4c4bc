#include "grok/pattern.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "document/syntax_error.hpp"

namespace sluice::grok {
namespace {

regex::Regex compile(std::string_view text, const Bank& bank) {
  const Expansion expansion = bank.expand(text);
  try {
    return regex::Regex(expansion.regex,
                        {.dialect = regex::Dialect::ruby, .max_nesting = bank.max_nesting()});
  } catch (const SyntaxError& error) {
    const std::size_t offset = error.offset().value_or(0);
    const std::vector<std::string_view> references = expansion.references_at(offset);
    throw SyntaxError(error.what() + (references.empty() ? "" : ", in " + std::string(references.back())),
                      expansion.offset_in_pattern(offset));
  }
}

CaptureType type_named(std::string_view suffix) {
  if (suffix == "int") return CaptureType::int32;
  if (suffix == "long") return CaptureType::int64;
  if (suffix == "float") return CaptureType::float32;
  if (suffix == "double") return CaptureType::float64;
  return suffix == "boolean" ? CaptureType::boolean : CaptureType::string;
}

/// A group is named `field`, `PATTERN:field` or `PATTERN:field:type`.
std::pair<std::string_view, CaptureType> field_of(std::string_view label) {
  label = label.substr(0, label.find_last_not_of(':') + 1);
  label.remove_prefix(label.find(':') + 1);
  const std::size_t colon = label.find(':');
  if (colon == std::string_view::npos) return {label, CaptureType::string};
  return {label.substr(0, colon), type_named(label.substr(colon + 1))};
}

std::vector<Field> fields_of(std::span<const regex::NamedGroup> groups) {
  // Elasticsearch lists the values of one label together, before those of the next that names the same field.
  std::unordered_map<std::string_view, std::uint32_t> first_of_label;
  for (const regex::NamedGroup& group : groups) first_of_label.emplace(group.name, group.number);

  std::vector<Field> fields;
  std::unordered_map<std::string_view, std::size_t> indexes;
  for (const regex::NamedGroup& group : groups) {
    const auto [name, type] = field_of(group.name);
    const auto [entry, is_new] = indexes.emplace(name, fields.size());
    if (is_new) fields.push_back({std::string(name), {}});
    fields[entry->second].captures.push_back({group.number, type});
  }
  for (Field& field : fields) {
    std::ranges::stable_sort(field.captures, {}, [&](const Capture& capture) {
      return first_of_label[groups[capture.group - 1].name];
    });
  }
  return fields;
}

}  // namespace

Pattern::Pattern(std::string_view text, const Bank& bank)
    : text_(text), regex_(compile(text, bank)), fields_(fields_of(regex_.named_groups())) {}

ListMatch find_first(std::span<const Pattern> patterns, std::string_view text, regex::Budget& budget) {
  if (patterns.size() == 1) return {patterns[0].regex().find(text, 0, budget)};

  // Most lines match from their first byte, which is quick to try.
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    const regex::Match match = patterns[index].regex().looking_at(text, budget);
    if (match.verdict != regex::Verdict::no_match) return {match, index};
  }

  thread_local std::vector<regex::Span> leftmost;
  ListMatch best;
  regex::Window window{.first_start = 1};
  const bool has_lines = text.contains('\n');
  for (std::size_t index = 0; index < patterns.size() && window.last_start > 0; ++index) {
    if (!has_lines && patterns[index].regex().starts_lines()) continue;
    const regex::Match match = patterns[index].regex().search(text, window, budget);
    if (match.out_of_budget()) return {match, index};
    if (!match) continue;
    leftmost.assign(match.groups.begin(), match.groups.end());
    best = {{match.verdict, leftmost}, index};
    window.last_start = leftmost[0].begin - 1;
  }
  return best;
}

}  // namespace sluice::grok
