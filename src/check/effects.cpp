#include "check/effects.hpp"

#include <algorithm>
#include <array>

#include <utility>

#include "check/conditions.hpp"
#include "document/list.hpp"
#include "document/syntax_error.hpp"

namespace sluice::checking {
namespace {

using painless::Form;
using painless::Syntax;

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> default_targets{
    {{"date", "@timestamp"}, {"uri_parts", "url"}, {"user_agent", "user_agent"}}};

/// The strings of an option that is one string, or a list or a map of them.
std::vector<std::string_view> texts_of(Value option) {
  std::vector<std::string_view> texts;
  const auto add = [&](Value value) {
    if (value.is_string()) texts.push_back(value.as_string());
  };
  add(option);
  if (option.is_list()) std::ranges::for_each(option.as_list(), add);
  if (option.is_map()) {
    for (const Map::Entry& entry : option.as_map()) add(entry.value);
  }
  return texts;
}

/// The names in grok's `%{PATTERN:name}` and `(?<name>`, or in dissect's `%{name}`.
void add_captures(std::string_view pattern, bool is_grok, Fields& fields) {
  for (std::size_t at = 0; at + 2 < pattern.size(); ++at) {
    const std::string_view opening = pattern.substr(at, 2);
    if (opening != "%{" && (opening != "?<" || !is_grok)) continue;
    const std::size_t end = std::min(pattern.find_first_of("}>", at), pattern.size());
    std::string_view name = pattern.substr(at + 2, end - at - 2);
    if (is_grok && opening == "%{") name.remove_prefix(std::min(name.find(':'), name.size() - 1) + 1);
    if (name.starts_with('+')) name.remove_prefix(1);
    if (name.ends_with('-')) name.remove_suffix(1);
    fields.add(name.substr(0, name.find_first_of(":/")));
    at = end;
  }
}

void add_assigned(const Syntax& tree, Fields& fields) {
  if (tree.form == Form::assignment) fields.add(field_of(tree[0]).value_or(""));
  if (tree.form == Form::method_call && tree.text.starts_with("put") && tree.children.size() == 3) {
    const Syntax element{.form = Form::index, .children = {tree[0], tree[1]}};
    fields.add(field_of(element).value_or(""));
  }
  for (const Syntax& child : tree.children) add_assigned(child, fields);
}

/// What a pattern may capture, or a script assign, counts as there: following their branches would be
/// guesswork.
void add_written_inside(const Written& processor, const Limits& limits, Fields& fields) {
  for (const char* key : {"patterns", "pattern_definitions", "pattern"}) {
    for (const std::string_view pattern : texts_of(processor.option(key)))
      add_captures(pattern, processor.type == "grok", fields);
  }
  for (const std::string_view target : texts_of(processor.option("target_fields"))) fields.add(target);
  if (processor.type != "script") return;
  const std::string_view source =
      processor.options.is_string() ? processor.options.as_string() : processor.text("source");
  if (const std::optional<Syntax> script = parse_script(source, limits)) add_assigned(*script, fields);
}

}  // namespace

Fields fields_after(const Written& processor, const Known& before, const Limits& limits) {
  Fields fields;
  if (processor.type == "remove") return fields;
  const std::string_view field = processor.text("field");
  const bool sets = processor.type == "set" || processor.type == "append";
  const bool needs_input = !processor.is_on("ignore_missing") && !processor.is_on("ignore_empty_value") &&
                           !processor.survives_failure();
  const bool has_input = sets ? !processor.is_on("ignore_empty_value") && processor.text("copy_from").empty()
                              : before.has(field);
  if (!needs_input && !has_input) return fields;

  fields.add(field);
  fields.add(processor.text("target_field"));
  for (const auto& [type, target] : default_targets) {
    if (type == processor.type && processor.text("target_field").empty()) fields.add(target);
  }
  add_written_inside(processor, limits, fields);
  return fields;
}

void forget_removed(const Written& processor, Fields& fields) {
  if (processor.type != "remove" && processor.type != "rename") return;
  const std::string_view target = processor.text("target_field");
  for (const std::string_view field : texts_of(processor.option("field"))) {
    if (!target.starts_with(std::string(field) + '.')) fields.remove(field);
  }
}

std::optional<Syntax> parse_script(std::string_view source, const Limits& limits) {
  try {
    return painless::parse(source, limits.definition_nesting);
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
}

}  // namespace sluice::checking
