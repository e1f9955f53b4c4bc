#include "pipeline/catalog.hpp"

#include "text/wildcard.hpp"

namespace sluice {
namespace {

/// Whether a star stands as a whole part between dots, as in a tag pattern.
bool is_tag_pattern(std::string_view pattern) {
  return pattern.contains("**") || pattern.starts_with("*.") || pattern.ends_with(".*") ||
         pattern.contains(".*.");
}

/// A dotted name, from some part on.
struct Parts {
  std::string_view rest;
  bool ended = false;

  std::string_view take() {
    const std::string_view part = rest.substr(0, rest.find('.'));
    ended = part.size() == rest.size();
    rest.remove_prefix(part.size() + (ended ? 0 : 1));
    return part;
  }
};

/// Part against part, where `**` is any number of parts. On a mismatch the last `**` takes one more.
bool matches_tag(Parts pattern, Parts tag) {
  std::optional<Parts> after_stars;
  Parts taken_to;
  while (!pattern.ended || !tag.ended) {
    const bool has_part = !pattern.ended;
    const std::string_view part = pattern.take();
    if (part == "**") {
      after_stars = pattern;
      taken_to = tag;
    } else if (!has_part || tag.ended || !matches_wildcard(part, tag.take())) {
      if (!after_stars || taken_to.ended) return false;
      taken_to.take();
      pattern = *after_stars;
      tag = taken_to;
    }
  }
  return true;
}

}  // namespace

Catalog::Catalog(Contents contents) : contents_(std::move(contents)) {
  if (contents_.pipelines.empty()) return;
  index_ = Map::make(arena_, contents_.pipelines.size());
  for (const auto& [id, entry] : contents_.pipelines) {
    index_->add(Key::interned(id), static_cast<std::int64_t>(listed_.size()));
    listed_.push_back(entry.pipeline.get());
  }
}

const Binding* Catalog::binding_of(std::string_view index) const {
  for (const Binding& binding : contents_.bindings) {
    const std::string_view pattern = binding.pattern;
    if (pattern.front() != '*' && !index.starts_with(pattern.front())) continue;
    if (is_tag_pattern(pattern) ? matches_tag({pattern}, {index}) : matches_wildcard(pattern, index))
      return &binding;
  }
  return nullptr;
}

}  // namespace sluice
