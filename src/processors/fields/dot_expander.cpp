#include "document/text.hpp"
#include "processors/built_in.hpp"
#include "processors/fields/appending.hpp"

namespace sluice {
namespace {

bool has_inner_dot(const Key& key) {
  const std::size_t dot = key.value().is_string() ? key.text().find('.') : 0;
  return dot != 0 && dot != std::string_view::npos;
}

/// Says better than the write did why a path cannot be made. `otherwise` stands if no part of it is a value.
Status explain_obstacle(IngestDocument& doc, const Path& path, Status otherwise) {
  Value parent = path.in_ingest() ? &doc.ingest() : &doc.source();
  for (const Path::Segment& segment : path.segments().first(path.segments().size() - 1)) {
    const Value* child = parent.as_map().find(segment.key);
    if (child == nullptr) break;
    parent = *child;
    if (parent.is_map()) continue;
    const std::string_view name = segment.key.text();
    return doc.fail("cannot expand [{}], because [{}] is not an object field, but a value field", path.text(),
                    std::string_view(path.text().data(), name.data() + name.size()));
  }
  return otherwise;
}

/// Turns a key with dots in it into nested maps. Every dot descends, whatever the pipeline's access pattern.
class DotExpander final : public Processor {
 public:
  explicit DotExpander(Options& options)
      : field_(options.required<std::string_view>("field")),
        parent_(options.optional<Path>("path")),
        overwrite_(options.get_or("override", false)) {
    const std::string_view name = field_.text();
    if (name == "*") return;
    if (!name.contains('.')) options.refuse("field", "field does not contain a dot and is not a wildcard");
    if (name.starts_with('.') || name.ends_with('.'))
      options.refuse("field", "Field can't start or end with a dot");
    if (name.contains("..")) options.refuse("field", "No space between dots");
    const Result<Path> path = expanded(options.arena(), name);
    if (!path) options.refuse("path", "must not end with a dot");
    fixed_ = *path;
  }

  Status apply(IngestDocument& doc) const override {
    const Result<Value> parent = parent_ ? doc.get(*parent_) : &doc.source();
    if (!parent) return parent.error();
    if (parent->is_null())
      return fail(doc.arena(), errors::null_pointer, "field [{}] is null, cannot expand it.",
                  parent_->text());
    if (!parent->is_map()) return doc.wrong_type(*parent_, *parent, "java.util.Map");
    return fixed_ ? expand(doc, parent->as_map(), field_, *fixed_) : expand_all(doc, parent->as_map());
  }

 private:
  Result<Path> expanded(Arena& arena, std::string_view key) const {
    if (!parent_) return Path::parse(arena, key);
    Text text(arena, parent_->text().size() + 1 + key.size());
    text.append(parent_->text());
    text.append('.');
    text.append(key);
    return Path::parse(arena, text.view());
  }

  Status expand_all(IngestDocument& doc, Map& map) const {
    doc.spend(map.entries_and_gaps().size() / 4);
    // Java's order decides between keys that collide, such as `a.b` and `a.b.c`.
    List keys(doc.arena(), 0);
    for (const Map::Entry* entry : map.in_java_order(doc.arena())) {
      if (has_inner_dot(entry->key)) keys.push_back(entry->key.value());
    }
    for (const Value key : keys) {
      const Result<Path> path = expanded(doc.arena(), key.as_string());
      if (const Status done = path ? expand(doc, map, Key(key), *path) : path.error(); !done) return done;
    }
    return {};
  }

  Status expand(IngestDocument& doc, Map& map, const Key& key, const Path& path) const {
    Map::Entry* entry = map.find_entry(key);
    if (entry == nullptr) return {};
    const Value value = entry->value;
    map.erase(*entry);
    if (!overwrite_ && doc.find(path) != nullptr) return append_to_field(doc, path, value);
    const Status written = doc.set(path, value);
    return written ? written : explain_obstacle(doc, path, written);
  }

  Key field_;
  std::optional<Path> parent_;
  std::optional<Path> fixed_;  // none for `*`
  bool overwrite_;
};

}  // namespace

ProcessorPtr make_dot_expander(Options& options) { return std::make_unique<DotExpander>(options); }

}  // namespace sluice
