#include "mustache/lookup.hpp"

#include "document/java.hpp"
#include "document/list.hpp"
#include "document/object.hpp"
#include "document/text.hpp"

namespace sluice::mustache {
namespace {

/// Nothing where the search should go on in the next frame.
using Found = std::optional<Result<Value>>;

/// Any of a script's collections counts as a list or a map.
Value as_collection(Arena& arena, Value value) {
  if (!value.is_object() || value.as_object().type().is_scalar) return value;
  const Value stored = value.as_object().stored_form(arena);
  return stored.is_list() || stored.is_map() ? stored : value;
}

Found member_of_list(const List& list, const Name::Part& part, const Name& name) {
  if (part.key.text() == "size") return Value::narrowest(static_cast<std::int64_t>(list.size()));
  if (!part.index) return std::nullopt;
  const auto index = static_cast<std::size_t>(*part.index);
  if (index < list.size()) return list[index].is_null() ? Found() : list[index];
  Arena& arena = list.arena();
  const Status cause = *part.index < 0 ? fail(arena, errors::illegal_argument, "position >= 0")
                                       : fail(arena, errors::index_out_of_bounds, "{}", index);
  return fail_because(cause, arena, render_error, "Failed to get value for {}", name.text());
}

/// Follows the name's parts from `first` on.
Found descend(Arena& arena, Value value, const Name& name, std::size_t first) {
  for (std::size_t at = first; at < name.parts.size() && !value.is_null(); ++at) {
    const Name::Part& part = name.parts[at];
    value = as_collection(arena, value);
    if (const Value* member = value.is_map() ? value.as_map().find(part.key) : nullptr) {
      value = *member;
      continue;
    }
    const Found item = value.is_list() ? member_of_list(value.as_list(), part, name) : Found();
    if (!item) return at > 0 && at + 1 == name.parts.size() ? Found(Value{}) : Found();
    if (!*item) return item;
    value = **item;
  }
  return as_collection(arena, value);
}

Found search(Arena& arena, Value item, const Name& name) {
  const Value* whole = item.is_map() ? item.as_map().find(name.whole) : nullptr;
  return whole != nullptr ? as_collection(arena, *whole) : descend(arena, item, name, 0);
}

[[gnu::noinline]] Result<Value> look_beyond_maps(Arena& arena, Value value, const Name& name,
                                                 std::size_t first) {
  const Found found = descend(arena, value, name, first);
  return found ? *found : Value{};
}

/// `.` where there is no current item: the record that Elasticsearch looks names up in.
[[gnu::noinline]] Value spell_scope(const Scope& scope) {
  Arena& arena = scope.source.arena();
  const std::string_view source = java::to_string(arena, &scope.source);
  Text text(arena);
  for (const std::string_view part : std::initializer_list<std::string_view>{
           "DelegatingMapView[primary=", source, ", overrides={_source=", source, ", _ingest="})
    text.append(part);
  java::append(text, scope.ingest);
  text.append("}]");
  return text.finish();
}

}  // namespace

Result<Value> look_up(const Name& name, const Scope& scope) {
  const std::size_t count = name.parts.size();
  if (count == 0) [[unlikely]]
    return spell_scope(scope);
  Value value = name.start == Name::Start::ingest ? scope.ingest : &scope.source;
  std::size_t at = name.start == Name::Start::field ? 0 : 1;
  if (const Value* whole = at == 0 && count > 1 ? scope.source.find(name.whole) : nullptr) {
    value = *whole;
    at = count;
  }
  for (; at < count && value.is_map(); ++at) value = value.as_map().get(name.parts[at].key);
  if (value.is_list() || value.is_object()) return look_beyond_maps(scope.source.arena(), value, name, at);
  return at == count ? value : Value{};
}

Result<Value> look_up(const Name& name, const Frame* frame, const Scope& scope) {
  for (; frame != nullptr; frame = frame->outer) {
    if (const Found found = search(scope.source.arena(), frame->item, name)) return *found;
  }
  return look_up(name, scope);
}

}  // namespace sluice::mustache
