#include "processors/support/metadata.hpp"

#include <array>

#include "api/access.hpp"

namespace sluice {
namespace {

template <class T>
struct Member {
  std::string_view name;
  std::optional<T> Metadata::* field;
};

constexpr std::array<Member<std::string>, 4> texts{{
    {"_index", &Metadata::index},
    {"_id", &Metadata::id},
    {"_routing", &Metadata::routing},
    {"_version_type", &Metadata::version_type},
}};

constexpr std::array<Member<std::int64_t>, 3> numbers{{
    {"_version", &Metadata::version},
    {"_if_seq_no", &Metadata::if_seq_no},
    {"_if_primary_term", &Metadata::if_primary_term},
}};

void read_member(Arena& arena, std::string_view name, Value value, Metadata& out) {
  for (const auto& member : texts) {
    if (member.name == name && value.is_string()) (out.*member.field).emplace(value.as_string());
  }
  for (const auto& member : numbers) {
    if (member.name != name) continue;
    if (value.is_integral()) out.*member.field = value.as_integer();
    if (value.is_floating() && metadata::check(arena, name, value))
      out.*member.field = static_cast<std::int64_t>(value.as_double());
  }
  if (out.version == metadata::any_version) out.version.reset();
  if (name != "_dynamic_templates" || !value.is_map()) return;
  for (const Map::Entry& entry : value.as_map())
    out.dynamic_templates.emplace(java::to_string(arena, entry.key.value()),
                                  java::to_string(arena, entry.value));
}

}  // namespace

Metadata Document::metadata() const {
  const Map& top = state_->input != State::Input::read && state_->early_metadata != nullptr
                       ? *state_->early_metadata
                       : state_->top();
  Metadata metadata;
  for (const Key& key : sluice::metadata::keys()) {
    if (const Value* value = top.find(key)) read_member(state_->arena, key.text(), *value, metadata);
  }
  return metadata;
}

Document& Document::set_metadata(const Metadata& metadata) {
  Arena& arena = state_->arena;
  const auto set = [&](std::string_view name, Value value) {
    if (state_->input == State::Input::read) return state_->top().set(name, value);
    if (state_->early_metadata == nullptr) state_->early_metadata = Map::make(arena);
    state_->early_metadata->set(name, value);
  };
  for (const auto& member : texts) {
    if (const auto& text = metadata.*member.field) set(member.name, state_->copy_text(*text));
  }
  for (const auto& member : numbers) {
    if (const auto& number = metadata.*member.field) set(member.name, *number);
  }
  if (!metadata.dynamic_templates.empty()) {
    Map* templates = Map::make(arena);
    for (const auto& [path, name] : metadata.dynamic_templates)
      templates->add(state_->copy_text(path), state_->copy_text(name));
    set("_dynamic_templates", templates);
  }
  return *this;
}

}  // namespace sluice
