#include "suite/data.hpp"

#include <algorithm>

#include "api/access.hpp"
#include "document/json.hpp"
#include "document/nesting.hpp"
#include "document/syntax_error.hpp"
#include "document/utf8.hpp"
#include "sluice/definition_files.hpp"

namespace sluice::suite {
namespace {

Result<Value> parse(Arena& arena, std::string_view json) {
  return json::read(arena, json, {.nesting = Nesting::deepest_document, .duplicate_keys = true});
}

void append_sorted(std::string& out, View value, std::size_t indent, std::size_t depth) {
  if (value.size() == 0) {
    out += value.json();
    return;
  }
  const bool is_map = value.type() == View::Type::map;
  std::vector<View::Member> members;
  for (const View::Member member : value) members.push_back(member);
  if (is_map) std::ranges::sort(members, {}, &View::Member::key);
  char lead = is_map ? '{' : '[';
  for (const View::Member& member : members) {
    out.append(1, std::exchange(lead, ',')).append(1, '\n').append(indent * (depth + 1), ' ');
    if (is_map)
      out.append(detail::Access::view(detail::Access::arena(value), member.key).json()).append(": ");
    append_sorted(out, member.value, indent, depth + 1);
  }
  out.append(1, '\n').append(indent * depth, ' ').append(1, is_map ? '}' : ']');
}

}  // namespace

Data Data::read(Arena& arena, const fs::path& file) {
  std::string text = read_file(file);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (file.extension() != ".json") text = yaml_to_json(text, file);
  Data data;
  data.file_ = file;
  const Result<Value> value = parse(arena, text);
  if (!value) data.refuse(java::to_string(arena, value.error().get()->message(arena)));
  data.view_ = detail::Access::view(arena, *value);
  return data;
}

Data Data::operator[](std::string_view key) const {
  require(View::Type::map, "a map");
  return child(key, view_[key]);
}

std::vector<Data> Data::members() const {
  require(View::Type::map, "a map");
  std::vector<Data> members;
  for (const View::Member member : view_) members.push_back(child(member.key, member.value));
  return members;
}

std::vector<Data> Data::items() const {
  require(View::Type::list, "a list");
  std::vector<Data> items;
  for (const View::Member item : view_) items.push_back(child(std::to_string(items.size()), item.value));
  return items;
}

std::string Data::text(std::string_view fallback) const {
  require(View::Type::string, "a string");
  return std::string(*this ? view_.as_string() : fallback);
}

std::vector<std::string> Data::texts() const {
  if (view_.type() == View::Type::string) return {text()};
  std::vector<std::string> texts;
  for (const Data& item : items()) texts.push_back(item.text());
  return texts;
}

void Data::allow_only(const std::vector<std::string_view>& keys) const {
  for (const Data& member : members()) {
    if (std::ranges::find(keys, member.key()) == keys.end())
      member.refuse("is no known key" + did_you_mean(member.key(), keys));
  }
}

void Data::require_known_version() const {
  const Data version = (*this)["version"];
  if (version && version.view().json() != "1")
    version.refuse("is " + std::string(version.view().json()) + ", and this release of sluice reads only 1");
}

void Data::refuse(std::string_view reason) const {
  suite::refuse(file_, (place_.empty() ? "" : "[" + place_ + "] ") + std::string(reason));
}

Data Data::child(std::string_view key, View value) const {
  Data child = *this;
  child.view_ = value;
  child.key_ = key;
  child.place_.append(place_.empty() ? "" : ".").append(key);
  return child;
}

void Data::require(View::Type type, std::string_view name) const {
  if (*this && view_.type() != type) refuse("must be " + std::string(name));
}

View parse_own_json(Arena& arena, std::string_view json) {
  const Result<Value> value = parse(arena, json);
  if (!value)
    throw std::runtime_error(std::string(java::to_string(arena, value.error().get()->message(arena))));
  return detail::Access::view(arena, *value);
}

std::string json_string(std::string_view text) {
  Arena arena;
  return std::string(detail::Access::view(arena, utf8::repair(arena, text)).json());
}

std::string sorted_json(View value, std::size_t indent) {
  std::string out;
  append_sorted(out, value, indent, 0);
  return out += '\n';
}

}  // namespace sluice::suite
