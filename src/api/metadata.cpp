#include "processors/support/metadata.hpp"

#include <array>

#include "api/access.hpp"

namespace sluice {
namespace {

template <class T>
struct Member {
  std::string_view name;
  std::optional<T> Metadata::*field;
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

}  // namespace

Metadata Document::metadata() const {
  const Map& top = state_->input != State::Input::read && state_->early_metadata != nullptr
                       ? *state_->early_metadata
                       : state_->top();
  Metadata metadata;
  for (const auto& member : texts) {
    if (const Value value = top.get(member.name); value.is_string())
      metadata.*member.field = value.as_string();
  }
  for (const auto& member : numbers) {
    const Value value = top.get(member.name);
    if (value.is_integral()) metadata.*member.field = value.as_integer();
    if (value.is_floating() && sluice::metadata::check(state_->arena, member.name, value)) {
      metadata.*member.field = static_cast<std::int64_t>(value.as_double());
    }
  }
  if (metadata.version == sluice::metadata::any_version) metadata.version.reset();
  if (const Value templates = top.get("_dynamic_templates"); templates.is_map()) {
    for (const Map::Entry& entry : templates.as_map()) {
      metadata.dynamic_templates.emplace(java::to_string(state_->arena, entry.key.value()),
                                         java::to_string(state_->arena, entry.value));
    }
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
