#include "processors/support/metadata.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace sluice::metadata {
namespace {

enum class Holds : std::uint8_t { text, number, map };

struct Field {
  std::string_view name;
  Holds holds;
};

constexpr std::array fields{
    Field{"_index", Holds::text},
    Field{"_version", Holds::number},
    Field{"_id", Holds::text},
    Field{"_routing", Holds::text},
    Field{"_version_type", Holds::text},
    Field{"_if_seq_no", Holds::number},
    Field{"_if_primary_term", Holds::number},
    Field{"_dynamic_templates", Holds::map},
};

const Field* find(std::string_view name) {
  const auto* field = std::ranges::find(fields, name, &Field::name);
  return field != fields.end() ? field : nullptr;
}

[[gnu::always_inline]] inline bool has_any_but_version(const Map& source) {
  const std::span all = keys();
#pragma GCC unroll 8
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (index != version_index && source.contains(all[index])) return true;
  }
  return false;
}

Status wrong_type(Arena& arena, std::string_view name, Value value, std::string_view wanted) {
  return fail(arena, errors::illegal_argument, "{} [{}] is wrong type, expected assignable to [{}], not [{}]",
              name, value, wanted, java::class_name(value));
}

Status check_text(Arena& arena, std::string_view name, Value value) {
  if (!value.is_string()) return wrong_type(arena, name, value, "java.lang.String");
  constexpr std::array<std::string_view, 3> version_types{"internal", "external", "external_gte"};
  if (name != "_version_type" || std::ranges::contains(version_types, value.as_string())) return {};
  return fail(arena, errors::illegal_argument,
              "{} must be a null or one of [internal, external, external_gte] but was [{}] with type [{}]",
              name, value, java::class_name(value));
}

Status check_number(Arena& arena, std::string_view name, Value value) {
  if (value.is_integral()) return {};
  if (!value.is_floating() && value.kind() != Kind::big_integer)
    return wrong_type(arena, name, value, "java.lang.Number");
  if (value.is_floating() && std::abs(value.as_double()) < 0x1p63 &&
      std::trunc(value.as_double()) == value.as_double())
    return {};
  return fail(arena, errors::illegal_argument,
              "{} may only be set to an int or a long but was [{}] with type [{}]", name, value,
              java::class_name(value));
}

}  // namespace

std::span<const Key, fields.size()> keys() {
  static const auto keys =
      std::apply([](const auto&... field) { return std::array{Key::interned(field.name)...}; }, fields);
  return keys;
}

bool is_name(std::string_view name) { return find(name) != nullptr; }

[[gnu::flatten]] bool has_any(const Map& source) {
  return has_any_but_version(source) || source.contains(version_key());
}

Status check(Arena& arena, std::string_view name, Value value) {
  const Field* field = find(name);
  if (field == nullptr) return {};
  if (value.is_null())
    return name == "_version" ? fail(arena, errors::illegal_argument, "{} cannot be null", name) : Status{};
  if (field->holds == Holds::text) return check_text(arena, name, value);
  if (field->holds == Holds::number) return check_number(arena, name, value);
  return value.is_map() ? Status{} : wrong_type(arena, name, value, "java.util.Map");
}

Status check_all(const Map& source) {
  const Value* version = source.find(version_key());
  if ((version == nullptr || version->is_integral()) && !has_any_but_version(source)) return {};
  for (const Key& key : keys()) {
    const Value* value = source.find(key);
    if (value == nullptr) continue;
    if (const Status allowed = check(source.arena(), key.text(), *value); !allowed) return allowed;
  }
  return {};
}

}  // namespace sluice::metadata
