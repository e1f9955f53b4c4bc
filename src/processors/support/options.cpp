#include "processors/support/options.hpp"

#include <algorithm>
#include <format>

#include "document/numbers.hpp"
#include "document/utf8.hpp"

namespace sluice {
namespace {

std::string member_place(const std::string& parent, std::string_view key) {
  return parent.empty() ? std::string(key) : (parent + '.').append(key);
}

}  // namespace

void Option::require(Kind kind, std::string_view article_and_name) const {
  if (value_.kind() != kind)
    refuse(std::format("property isn't {}, but of type [{}]", article_and_name, java::class_name(value_)));
}

std::string_view Option::text() const {
  require(Kind::string, "a string");
  return value_.as_string();
}

template <>
bool Option::as() const {
  require(Kind::boolean, "a boolean");
  return value_.as_boolean();
}

template <>
std::int32_t Option::as() const {
  const std::string_view digits = java::to_string(loading_->arena, value_);
  const Result<std::int32_t> number = parse_int(loading_->arena, digits);
  if (!number) refuse(std::format("property cannot be converted to an int [{}]", digits));
  return *number;
}

template <>
const Map* Option::as() const {
  require(Kind::map, "a map");
  return &value_.as_map();
}

template <>
Path Option::as() const {
  const Result<Path> path = Path::compile(loading_->arena, text(), loading_->access);
  if (!path) refuse(path.error().get()->message(loading_->arena).as_string());
  return *path;
}

mustache::Template Option::as_template(mustache::Escape escape) const {
  return compile([&](std::string_view source) {
    return mustache::Template::compile(source, escape, loading_->limits.definition_nesting);
  });
}

template <>
mustache::Template Option::as() const {
  return as_template(mustache::Escape::json);
}

template <>
FieldTemplate Option::as() const {
  auto name = as<mustache::Template>();
  const Result<Path> path = Path::compile(loading_->arena, name.text(), loading_->access);
  const bool fixed = name.is_literal() && path;
  return {std::move(name), fixed ? std::optional(*path) : std::nullopt};
}

template <>
std::vector<std::string_view> Option::as() const {
  std::vector<std::string_view> texts;
  for (const Option& item : items()) texts.push_back(item.text());
  return texts;
}

std::vector<Option> Option::items() const {
  require(Kind::list, "a list");
  std::vector<Option> items;
  items.reserve(value_.as_list().size());
  for (const Value item : value_.as_list())
    items.emplace_back(*loading_, item, name_, std::format("{}[{}]", place_, items.size()));
  return items;
}

std::vector<Option> Option::one_or_more() const { return value_.is_list() ? items() : std::vector{*this}; }

std::vector<Option> Option::members() const {
  std::vector<Option> members;
  for (const Map::Entry& entry : *as<const Map*>()) {
    members.emplace_back(*loading_, entry.value, entry.key.text(), member_place(place_, entry.key.text()));
  }
  return members;
}

void Option::report(Problem::Kind kind, std::string message, std::optional<std::size_t> offset) const {
  // An engine may quote one byte of a longer character.
  if (!utf8::is_valid(message)) message = std::string(utf8::repair(loading_->arena, message));
  const bool inside = offset && value_.is_string();
  loading_->problems.push_back(
      {.kind = kind,
       .message = std::move(message),
       .pipeline = std::string(loading_->pipeline),
       .place = place_,
       .text = std::string(inside ? text() : ""),
       .offset = inside ? std::optional(std::min(*offset, text().size())) : std::nullopt});
}

void Option::refuse(std::string_view message, std::optional<std::size_t> offset) const {
  report(Problem::Kind::error, name_.empty() ? std::string(message) : std::format("[{}] {}", name_, message),
         offset);
  throw Refused();
}

void Option::warn(std::string_view rule, std::string_view message, std::optional<std::size_t> offset) const {
  if (!loading_->wants_warnings) return;
  report(Problem::Kind::warning, std::string(message), offset);
  loading_->problems.back().rule = rule;
}

Options::Options(Option whole) : whole_(std::move(whole)) {
  static_cast<void>(whole_.as<const Map*>());
  asked_.reserve(16);
}

Option Options::at(std::string_view key, Value value) const {
  return {whole_.loading(), value, key, member_place(whole_.place(), key)};
}

std::optional<Option> Options::find(std::string_view key) {
  const Map::Entry* entry = whole_.value().as_map().find_entry(key);
  asked_.push_back(entry != nullptr ? entry->key.text() : arena().copy(key));
  if (entry == nullptr || entry->value.is_null()) return std::nullopt;
  return at(entry->key.text(), entry->value);
}

Path Options::path(std::string_view text) const {
  return Option(whole_.loading(), arena().copy(text), {}, whole_.place()).as<Path>();
}

void Options::refuse(std::string_view key, std::string_view message) const {
  (has(key) ? at(key, {}) : Option(whole_.loading(), {}, key, whole_.place())).refuse(message);
}

void Options::refuse_unsupported(std::string message) const {
  whole_.report(Problem::Kind::unsupported, std::move(message));
  throw Refused();
}

void Options::refuse_unbuilt(std::string_view feature, std::string_view build_option) const {
  refuse_unsupported(std::format("{} needs a build of sluice with -D{}=ON", feature, build_option));
}

void Options::refuse_missing(std::string_view key) const {
  for (const std::string_view typed : unread()) {
    if (!did_you_mean(typed, {&key, 1}).empty() && typed.size() <= key.size() + 2) {
      refuse(key, std::format("required property is missing; did you mean [{}] by [{}]?", key, typed));
    }
  }
  refuse(key, "required property is missing");
}

std::vector<std::string_view> Options::unread() const {
  std::vector<std::string_view> keys;
  for (const Map::Entry& entry : whole_.value().as_map()) {
    if (std::ranges::find(asked_, entry.key.text()) == asked_.end()) keys.push_back(entry.key.text());
  }
  return keys;
}

void Options::report_unread(std::string_view owner) const {
  for (const std::string_view key : unread()) {
    at(key, {}).report(Problem::Kind::error,
                       std::format("{} doesn't support one or more provided configuration parameters [{}]{}",
                                   owner, key, did_you_mean(key, asked_)));
  }
}

}  // namespace sluice
