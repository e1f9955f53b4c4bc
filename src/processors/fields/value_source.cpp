#include "processors/fields/value_source.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "mustache/syntax.hpp"

namespace sluice {
namespace {

mustache::Escape read_media_type(Options& options) {
  const std::string_view type = options.get_or("media_type", "application/json");
  if (type == "application/json") return mustache::Escape::json;
  if (type == "text/plain") return mustache::Escape::none;
  if (type == "application/x-www-form-urlencoded") return mustache::Escape::url;
  options.refuse("media_type", std::format("property does not contain a supported media type [{}]", type));
}

/// Whether a field whose name ends in this word usually holds quotes or backslashes.
bool is_free_text(const mustache::Name& name) {
  constexpr std::array<std::string_view, 17> words{
      "message", "msg",  "original",  "raw",      "text",       "body",    "json",    "description", "query",
      "trace",   "path", "directory", "filename", "executable", "command", "cmdline", "line"};
  const std::string_view last_word = name.text().substr(name.text().find_last_of("._") + 1);
  return name.start != mustache::Name::Start::ingest && std::ranges::find(words, last_word) != words.end();
}

/// `{{x}}` is mostly meant as a copy of x, but gains backslashes. A template with quotes may well build JSON.
void warn_of_escaping(const Option& option) {
  const std::string_view text = option.value().as_string();
  if (text.contains('"')) return;
  for (const mustache::Node& node : mustache::parse(text, option.loading().limits.definition_nesting)) {
    if (node.type != mustache::Node::Type::escaped || !is_free_text(node.name)) continue;
    option.warn("escaped-template",
                std::format("{{{{{0}}}}} puts a backslash before each quote and backslash; to copy the text "
                            "unchanged, write {{{{{{{0}}}}}}}",
                            node.name.text()),
                text.rfind("{{", text.find(node.name.text(), text.find("{{"))));
    return;
  }
}

}  // namespace

ValueTemplate::ValueTemplate(const Option& option, mustache::Escape escape) : constant_(option.value()) {
  if (constant_.is_string()) {
    text_ = option.as_template(escape);
    if (text_.is_literal()) return;
    shape_ = Shape::text;
    if (option.loading().wants_warnings && escape == mustache::Escape::json) warn_of_escaping(option);
    return;
  }
  if (constant_.is_list()) {
    for (const Option& item : option.items()) parts_.emplace_back(item, escape);
  } else if (constant_.is_map()) {
    for (const Option& member : option.members()) {
      parts_.emplace_back(Option(option.loading(), member.name(), option.name(), member.place()), escape);
      parts_.emplace_back(member, escape);
    }
  } else {
    return;
  }
  const bool constant = std::ranges::all_of(parts_, [](const ValueTemplate& part) {
    return part.shape_ == Shape::scalar || part.shape_ == Shape::constant_container;
  });
  shape_ = constant ? Shape::constant_container : constant_.is_list() ? Shape::list : Shape::map;
  if (constant) parts_ = {};
}

Result<Value> ValueTemplate::build(IngestDocument& doc) const {
  if (shape_ == Shape::constant_container) return deep_copy(doc.arena(), constant_);
  List* values = List::make(doc.arena(), parts_.size());
  for (const ValueTemplate& part : parts_) {
    const Result<Value> value = part.resolve(doc);
    if (!value) return value;
    values->push_back(*value);
  }
  if (shape_ == Shape::list) return values;
  Map* map = Map::make(doc.arena(), values->size() / 2);
  for (std::size_t at = 0; at < values->size(); at += 2)
    map->set((*values)[at].as_string(), (*values)[at + 1]);
  return map;
}

ValueSource::ValueSource(Options& options) : copy_from_(options.optional<Path>("copy_from")) {
  const mustache::Escape escape = read_media_type(options);
  if (!copy_from_) {
    value_ = ValueTemplate(options.required("value"), escape);
  } else if (options.find("value")) {
    options.refuse("copy_from", "cannot set `copy_from` while also setting `value`");
  }
}

}  // namespace sluice
