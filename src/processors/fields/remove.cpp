#include <algorithm>

#include "document/nesting.hpp"
#include "processors/built_in.hpp"
#include "processors/support/metadata.hpp"

namespace sluice {
namespace {

class Remove final : public Processor {
 public:
  Remove(const Option& fields, bool ignore_missing) : ignore_missing_(ignore_missing) {
    for (const Option& field : fields.one_or_more()) fields_.push_back(field.as<FieldTemplate>());
  }

  Status apply(IngestDocument& doc) const override {
    for (const FieldTemplate& field : fields_) {
      const Result<const Path*> path = ignore_missing_ ? field.resolve_unless_empty(doc) : field.resolve(doc);
      if (!path) return path.error();
      if (*path == nullptr) continue;
      if (const Status allowed = metadata::check_removal(doc.arena(), **path); !allowed) return allowed;
      if (ignore_missing_) {
        doc.take(**path);
      } else if (const Status removed = doc.remove(**path); !removed) {
        return removed;
      }
    }
    return {};
  }

  [[nodiscard]] const Path* skipped_without() const override {
    return ignore_missing_ && fields_.size() == 1 ? fields_.front().fixed() : nullptr;
  }

 private:
  std::vector<FieldTemplate> fields_;
  bool ignore_missing_;
};

/// The names to keep form a tree of maps, in which `true` stands for a field with all that it holds.
void add_to_tree(Map& tree, std::string_view name) {
  Map* branch = &tree;
  for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.')) {
    const Key key(name.substr(0, dot));
    const Value* known = branch->find(key);
    const Value next = known != nullptr ? *known : branch->add(key, Map::make(tree.arena()));
    if (!next.is_map()) return;
    branch = &next.as_map();
    name.remove_prefix(dot + 1);
  }
  branch->set(name, true);
}

/// What the tree says of a key that may hold dots: a branch, `true`, or null.
Value follow(Value tree, std::string_view name) {
  for (std::size_t at = 0; tree.is_map() && at <= name.size();) {
    const std::string_view part = name.substr(at, name.find('.', at) - at);
    tree = tree.as_map().get(part);
    at += part.size() + 1;
  }
  return tree;
}

/// Removes all fields but the listed ones, their ancestors and descendants, and the metadata.
class Keep final : public Processor {
 public:
  explicit Keep(const Option& fields) : flexible_(fields.loading().access == Access::flexible) {
    for (const Option& field : fields.one_or_more()) names_.push_back(field.as<mustache::Template>());
    if (!std::ranges::all_of(names_, &mustache::Template::is_literal)) return;
    fixed_tree_ = Map::make(fields.loading().arena);
    for (const mustache::Template& name : names_) add_to_tree(*fixed_tree_, name.text());
  }

  Status apply(IngestDocument& doc) const override {
    Map* tree = fixed_tree_;
    if (tree == nullptr) {
      tree = Map::make(doc.arena());
      for (const mustache::Template& name : names_) {
        const Result<std::string_view> text = doc.render(name);
        if (!text) return text.error();
        add_to_tree(*tree, *text);
      }
    }
    prune(doc, doc.source(), tree, true);
    return {};
  }

 private:
  void prune(IngestDocument& doc, Map& map, Map* tree, bool is_top) const {
    const Nesting nesting;
    doc.spend(map.entries_and_gaps().size() / 8);
    for (Map::Entry& entry : map) {
      if (!entry.key.value().is_string() || (is_top && metadata::is_key(entry.key))) continue;
      const bool dotted = entry.key.text().contains('.');
      if (dotted && !flexible_) continue;  // no classic path leads to it
      const Value kept = dotted ? follow(tree, entry.key.text()) : tree->get(entry.key);
      if (kept.is_null()) {
        map.erase(entry);
      } else if (kept.is_map() && entry.value.is_map()) {
        prune(doc, entry.value.as_map(), &kept.as_map(), false);
      }
    }
  }

  std::vector<mustache::Template> names_;
  Map* fixed_tree_ = nullptr;
  bool flexible_;
};

/// An empty list counts as absent.
std::optional<Option> find_names(Options& options, std::string_view key) {
  std::optional<Option> names = options.find(key);
  return names && names->value().is_list() && names->value().as_list().empty() ? std::nullopt : names;
}

}  // namespace

ProcessorPtr make_remove(Options& options) {
  const std::optional<Option> fields = find_names(options, "field");
  const std::optional<Option> keep = find_names(options, "keep");
  const bool ignore_missing = options.get_or("ignore_missing", false);
  if (fields && keep) options.refuse("keep", "and [field] cannot both be used in the same processor");
  if (fields) return std::make_unique<Remove>(*fields, ignore_missing);
  if (!keep) options.refuse("keep", "or [field] must be specified");
  return std::make_unique<Keep>(*keep);
}

}  // namespace sluice
