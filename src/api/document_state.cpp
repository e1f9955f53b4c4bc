#include "api/document_state.hpp"

#include <algorithm>
#include <stdexcept>

#include "document/json.hpp"
#include "document/utf8.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

Status unexpected_metadata(const Map& source) {
  Map::Iterator entry = source.begin();
  while (!metadata::is_key(entry->key)) ++entry;
  return fail(source.arena(), errors::illegal_argument, "unexpected metadata [{}:{}] in source",
              entry->key.text(), entry->value);
}

}  // namespace

void Document::State::restart(Input kind, std::string_view text) {
  // The text may be this document's own result, as in fill_json(json()).
  const std::string rescued(arena.holds(text.data()) ? text : "");
  arena.reset(text.size());
  arena.set_limit(Arena::unlimited);
  if (std::ranges::any_of(kept, &Kept::used)) std::erase_if(kept, [](const Kept& one) { return !one.used; });
  for (Kept& one : kept) one.used = false;

  input = kind;
  given = kind == Input::value ? Value(Map::make(arena)) : Value{};
  source = early_metadata = nullptr;
  unchecked = lacks_metadata = false;
  original = {};
  input_size = text.size();
  if (text.size() < Arena::largest_block / 2) {
    original = json::padded_copy(arena, rescued.empty() ? text : rescued);
  } else {
    input = Input::value;
    given = fail(arena, errors::limit_exceeded, "document of [{}] bytes is larger than any limit allows",
                 text.size());
  }
}

bool Document::State::is_kept(const void* owner) {
  for (Kept& one : kept) {
    if (one.owner.get() == owner) return one.used = true;
  }
  return false;
}

Result<Value> Document::State::parse(const Limits& limits) {
  if (input == Input::value) return given;
  if (input == Input::json)
    return json::read_padded(arena, original, {.nesting = limits.document_nesting, .top_capacity = 32});
  if (!utf8::is_valid(original))
    return fail(arena, errors::illegal_argument, "Invalid UTF-8 at byte {}",
                utf8::valid_prefix(original) + 1);
  Map* map = Map::make(arena, 16);
  map->add("message", original);
  return map;
}

Status Document::State::read(const Limits& limits) {
  if (input_size > limits.document_size) {
    return fail(arena, errors::limit_exceeded,
                "document of [{}] bytes is larger than [{}] bytes (limit document_size)", input_size,
                limits.document_size);
  }
  if (input == Input::read) return {};
  const Result<Value> parsed = parse(limits);
  if (!parsed) return parsed.error();
  if (!parsed->is_map()) {
    return fail(arena, errors::illegal_argument, "a document must be a JSON object, not of type [{}]",
                java::class_name(*parsed));
  }
  if (metadata::has_any(parsed->as_map())) return unexpected_metadata(parsed->as_map());
  source = &parsed->as_map();
  input = Input::read;
  if (early_metadata != nullptr) {
    for (const Map::Entry& entry : *early_metadata) source->add(entry.key, entry.value);
  }
  return {};
}

std::string_view Document::State::copy_text(std::string_view text) {
  if (!utf8::is_valid(text)) throw std::invalid_argument("text is not UTF-8");
  return arena.copy(text);
}

Map& Document::State::top() {
  lacks_metadata = false;
  if (running != nullptr) return running->source();
  if (source == nullptr) {
    unchecked = true;
    if (!read({})) source = Map::make(arena);
  }
  return *source;
}

Map& Document::State::source_alone() {
  if (lacks_metadata) return running != nullptr ? running->source() : *source;
  Map& all = top();
  if (!metadata::has_any(all)) return all;
  Map* alone = Map::make(arena, all.size());
  for (const Map::Entry& entry : all) {
    if (!metadata::is_key(entry.key)) alone->add(entry.key, entry.value);
  }
  return *alone;
}

}  // namespace sluice
