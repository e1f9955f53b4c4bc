#include "dissect/pattern.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <utility>

#include "document/map.hpp"
#include "document/syntax_error.hpp"
#include "document/text.hpp"
#include "regex/find_literal.hpp"

namespace sluice::dissect {
namespace {

using Role = PatternKey::Role;

constexpr std::size_t none = std::string_view::npos;

bool is_reference(Role role) { return role == Role::field_name || role == Role::field_value; }

SyntaxError fault(std::string_view pattern, std::string_view reason, std::size_t offset) {
  return SyntaxError(std::format("Unable to parse pattern: {} Reason: {}", pattern, reason), offset);
}

bool lies_at(std::string_view text, std::size_t at, std::string_view part) {
  return text.size() - at >= part.size() && bytes::equal(text.data() + at, part.data(), part.size());
}

/// Most keys take a few bytes, which a loop passes sooner than a call would.
std::size_t find_delimiter(std::string_view text, std::size_t at, std::string_view delimiter) {
  for (const std::size_t near = std::min(at + 8, text.size()); at < near; ++at) {
    if (text[at] == delimiter.front() && lies_at(text, at, delimiter)) return at;
  }
  return delimiter.size() == 1 ? text.find(delimiter.front(), at) : regex::find_literal(text, delimiter, at);
}

}  // namespace

Pattern::Pattern(std::string_view text, std::string_view append_separator)
    : text_(text), append_separator_(append_separator) {
  read_steps();
  gather_fields();
  if (fields_.empty()) throw fault(text_, "Unable to find any keys or delimiters.", 0);
  plan_writes();
}

void Pattern::read_steps() {
  std::size_t open = text_.find("%{");
  // Elasticsearch overlooks a prefix that spans lines.
  if (text_.find_first_of("\r\n") >= open) prefix_ = text_.substr(0, open);
  while (open != none) {
    const std::size_t close = text_.find('}', open);
    if (close == none) break;
    // A delimiter has at least one character, even if that starts what looks like a key.
    const std::size_t next = text_.find("%{", close + 2);
    steps_.push_back({PatternKey::parse(text_.substr(open + 2, close - open - 2), open),
                      text_.substr(close + 1, next - close - 1)});
    open = next;
  }
}

void Pattern::gather_fields() {
  std::map<std::pair<std::string_view, bool>, std::size_t> group_by_name;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const PatternKey& key = steps_[index].key;
    if (key.role == Role::skipped) continue;
    has_references_ = has_references_ || is_reference(key.role);
    const auto [group, is_new] = group_by_name.try_emplace({key.name, is_reference(key.role)}, groups.size());
    if (is_new) groups.emplace_back();
    groups[group->second].push_back(index);
  }
  for (std::vector<std::size_t>& keys : groups) fields_.push_back(make_field(std::move(keys)));
}

Pattern::Field Pattern::make_field(std::vector<std::size_t> keys) const {
  const auto role_of = [this](std::size_t index) { return steps_[index].key.role; };
  const PatternKey& first = steps_[keys.front()].key;
  if (is_reference(first.role)) {
    if (keys.size() != 2 || role_of(keys[1]) == first.role) {
      throw fault(text_,
                  std::format("Found invalid key/reference associations: '{}' Please ensure each '*<key>' is "
                              "matched with a matching '&<key>",
                              first.name),
                  first.offset);
    }
    if (first.role == Role::field_value) std::swap(keys[0], keys[1]);
    return {.name = first.name, .named_by = keys[0], .parts = {keys[1]}};
  }
  if (!std::ranges::contains(keys, Role::appended, role_of))
    return {.name = first.name, .parts = {keys.back()}};
  std::ranges::sort(keys, {},
                    [this](std::size_t index) { return std::pair(steps_[index].key.order, index); });
  return {.name = first.name, .parts = std::move(keys)};
}

bool Pattern::starts_right(std::string_view text) const {
  return text.size() > prefix_.size() && lies_at(text, 0, prefix_);
}

Pattern::Progress Pattern::split(std::string_view text, std::span<std::string_view> captures) const {
  std::size_t at = prefix_.size();
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    const std::string_view delimiter = steps_[step].delimiter;
    const std::size_t end = delimiter.empty() ? text.size() : find_delimiter(text, at, delimiter);
    if (end == none) return {step, at};
    captures[step] = {text.data() + at, end - at};
    at = end + delimiter.size();
    // Each repeat of the delimiter is padding, or else leaves the next key empty, whatever that key's own is.
    for (; !delimiter.empty() && lies_at(text, at, delimiter) && step + 1 < steps_.size();
         at += delimiter.size()) {
      if (!steps_[step].key.skips_padding) captures[++step] = "";
    }
  }
  return {steps_.size(), at};
}

bool Pattern::has_distinct_names(Arena& arena, Captures captures) const {
  Map names(arena, fields_.size());
  for (const Field& field : fields_) names.set(field.name_in(captures), {});
  return names.size() == fields_.size();
}

Pattern::Captures Pattern::match(Arena& arena, std::string_view text) const {
  if (!starts_right(text)) return {};
  const std::span captures(arena.allocate_array<std::string_view>(steps_.size()), steps_.size());
  if (split(text, captures).steps < steps_.size()) return {};
  return !has_references_ || has_distinct_names(arena, captures) ? captures : Captures{};
}

std::string_view Pattern::join(const Field& field, Captures captures, Arena& arena) const {
  Text joined(arena);
  for (std::string_view before; const std::size_t part : field.parts) {
    joined.append(std::exchange(before, append_separator_));
    joined.append(captures[part]);
  }
  return joined.finish();
}

std::optional<Mismatch> Pattern::explain(std::string_view text) const {
  Mismatch mismatch{.pattern = std::string(text_), .part_size = prefix_.size(), .text = std::string(text)};
  if (!lies_at(text, 0, prefix_)) return mismatch;
  std::vector<std::string_view> captures(steps_.size());
  const Progress progress = starts_right(text) ? split(text, captures) : Progress{0, text.size()};
  if (progress.steps == steps_.size()) return std::nullopt;
  const Step& stuck = steps_[progress.steps];
  mismatch.part_offset = stuck.key.offset;
  mismatch.part_size = text_.find('}', stuck.key.offset) + 1 + stuck.delimiter.size() - stuck.key.offset;
  mismatch.text_offset = progress.offset;
  return mismatch;
}

}  // namespace sluice::dissect
